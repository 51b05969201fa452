/**
 * For each operator, JavaScript for its value from operands A and B, and then for its derivative by
 * each. V is the value.
 */
export const OPERATORS = {
  "+": ["A + B", "1", "1"],
  "-": ["A - B", "1", "-1"],
  "*": ["A * B", "B", "A"],
  "/": ["A / B", "1 / B", "-V / B"],
  "^": ["A ** B", "B * A ** (B - 1)", "V === 0 ? 0 : V * Math.log(A)"],
  "==": ["+(A === B)", "0", "0"],
  "!=": ["+(A !== B)", "0", "0"],
  "<": ["+(A < B)", "0", "0"],
  "<=": ["+(A <= B)", "0", "0"],
  ">": ["+(A > B)", "0", "0"],
  ">=": ["+(A >= B)", "0", "0"],
  exp: ["exp(A)", "V"],
  log: ["Math.log(A)", "1 / A"],
  log1p: ["Math.log1p(A)", "1 / (1 + A)"],
  sqrt: ["Math.sqrt(A)", "V === 0 ? 0 : 0.5 / V"],
  sin: ["Math.sin(A)", "Math.cos(A)"],
  cos: ["Math.cos(A)", "-Math.sin(A)"],
  logistic: ["1 / (1 + exp(-A))", "V * (1 - V)"],
  logit: ["Math.log(A / (1 - A))", "1 / (A * (1 - A))"],
  lgamma: ["logGamma(A)", "digamma(A)"],
} as const;

export type Operator = keyof typeof OPERATORS;

export const FUNCTIONS = Object.keys(OPERATORS).filter((name) => /^\w/.test(name));

export const COMPARISONS: readonly string[] = ["==", "!=", "<", "<=", ">", ">="];
