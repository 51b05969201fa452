import { mistake, type Place } from "@spotkick/notation";

/** A column, or an expression such as `log(age)`. */
export interface Operand {
  text: string;
  isExpression: boolean;
  at: Place;
}

/**
 * A variable of a formula. If it is written twice, both uses share one object, which has the first
 * position.
 */
export interface Variable extends Operand {
  /** `size` is a polynomial's degree, or how many columns a spline has with the intercept. */
  call?: { name: "factor" | "scale" | "poly" | "powers" | "s"; operand: Operand; size: number };
}

const MAX = { degree: 10, splineSize: 30 };
/** The default size of a spline, as in R's mgcv. */
const SPLINE_SIZE = 10;
export const EXAMPLE = "goal ~ shootout + (1|taker) + (1|keeper)";
const NAME = /[\p{L}_][\p{L}\p{N}_.]*|`([^`]+)`/uy;
const QUOTED = /"(?:[^"\\]|\\.)*"|'[^']*'|`[^`]*`/y;

/** Creates a reader that steps through a formula's operators and variables. */
export function formulaReader(text: string) {
  const variables = new Map<string, Variable>();
  let index = 0;

  function place(): Place {
    while (/\s/.test(text[index] ?? "")) index++;
    return {
      line: `The formula "${text.length > 120 ? `${text.slice(0, 117)}...` : text}"`,
      column: index + 1,
    };
  }
  const fail = (message: string, at = place()) => mistake(at, message, "usage");
  function takes(sign: string): boolean {
    place();
    const found = text.startsWith(sign, index);
    if (found) index += sign.length;
    return found;
  }
  function match(pattern: RegExp) {
    pattern.lastIndex = index;
    const found = pattern.exec(text);
    if (found) index = pattern.lastIndex;
    return found;
  }
  function close(): void {
    if (!takes(")")) throw fail("a closing bracket ) must come here.");
  }
  /** The next character, which is undefined at the end. */
  const peek = () => text[place().column - 1];

  /** Steps over arithmetic, up to a comma or a closing bracket that is not its own. */
  function skipArithmetic(at: Place): void {
    for (let open = 0; open > 0 || !",)".includes(text[index] ?? "("); ) {
      if (index >= text.length) throw fail("this bracket is never closed. Add a ).", at);
      if (!match(QUOTED)) open += { "(": 1, ")": -1 }[text[index++]!] ?? 0;
    }
  }

  function operand(): Operand {
    const at = place();
    const found = match(NAME);
    if (found && /^\s*[,)]/.test(text.slice(index)))
      return { text: found[1] ?? found[0], isExpression: false, at };
    index = at.column - 1;
    skipArithmetic(at);
    return { text: text.slice(at.column - 1, index).trim(), isExpression: true, at };
  }

  function wholeNumber(what: string, least: number, most: number): number {
    const at = place();
    const value = Number(match(/[\d.]+/y)?.[0]);
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    throw fail(`${what} must be a whole number from ${least} to ${most}.`, at);
  }

  function splineCall(): Variable["call"] {
    const x = operand();
    const size = match(/\s*,\s*k\s*=/y) ? wholeNumber("k", 3, MAX.splineSize) : SPLINE_SIZE;
    if (takes(","))
      throw fail(
        "s() takes one column and, optionally, its size k. Write s(x) or s(x, k = 5), or s(x):group for a curve in each group.",
      );
    return { name: "s", operand: x, size };
  }

  function polyCall(): Variable["call"] {
    const x = operand();
    const size = match(/\s*,(\s*degree\s*=)?/y) ? wholeNumber("the degree", 1, MAX.degree) : 1;
    const isRaw = match(/\s*,\s*raw\s*=\s*(TRUE|T|FALSE|F)/y)?.[1]?.startsWith("T");
    return { name: isRaw ? "powers" : "poly", operand: x, size };
  }

  /** The arguments of a call that makes its own columns. */
  function callOf(name: string): Variable["call"] {
    if (name === "s") return splineCall();
    if (name === "poly") return polyCall();
    if (name === "scale") return { name, operand: operand(), size: 1 };
    const isFactor = name === "factor" || name === "as.factor";
    return isFactor ? { name: "factor", operand: operand(), size: 1 } : undefined;
  }

  function variable(): Variable {
    const at = place();
    const found = match(NAME);
    if (!found) throw fail(`the name of a column must come here, as in ${EXAMPLE}.`);
    let read: Variable = { text: found[1] ?? found[0], isExpression: false, at };
    if (match(/\s*\(/y)) {
      const call = callOf(found[0]);
      if (!call)
        do skipArithmetic(at);
        while (takes(","));
      close();
      read = { text: text.slice(at.column - 1, index), isExpression: true, at, call };
    }
    if (!variables.has(read.text)) variables.set(read.text, read);
    return variables.get(read.text)!;
  }

  return { place, peek, fail, takes, match, close, operand, wholeNumber, variable };
}
