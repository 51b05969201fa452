import { mistake, type Place } from "@spotkick/notation";

/** A column, or an expression such as `log(age)`. */
export interface Variable {
  text: string;
  isExpression: boolean;
  at: Place;
}

/** Variables that interact. None is the intercept. */
export type Term = Variable[];

/** `(slope|group)`. */
export interface GroupTerm {
  slope: Term;
  group: Term;
}

export interface Formula {
  response: "goal" | "scored";
  /** In R's order: the intercept, then single variables, then pairs and so on. */
  fixed: Term[];
  groups: GroupTerm[];
}

const MOST_TERMS = 200;
const MOST_NESTING = 20;
const EXAMPLE = "goal ~ shootout + (1|taker) + (1|keeper)";
const NAME = /[\p{L}_][\p{L}\p{N}_.]*|`([^`]+)`/uy;

export const keyOf = (term: Term) => JSON.stringify(term.map(({ text }) => text).sort());

const distinct = <T>(items: T[], key: (item: T) => string) =>
  items.filter((item, k) => items.findIndex((other) => key(other) === key(item)) === k);

const join = (a: Term, b: Term): Term => distinct([...a, ...b], ({ text }) => text);

/** Reads a formula in the style of R's lme4. */
export function parseFormula(text: string): Formula {
  const groups: GroupTerm[] = [];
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
  function limited(terms: Term[]): Term[] {
    if (terms.length <= MOST_TERMS) return distinct(terms, keyOf);
    throw mistake(place(), `a formula has at most ${MOST_TERMS} terms. Make it smaller.`, "limit");
  }
  const cross = (left: Term[], right: Term[]) =>
    limited(left.flatMap((a) => right.map((b) => join(a, b))));

  function variable(): Variable {
    const at = place();
    NAME.lastIndex = index;
    const found = NAME.exec(text);
    if (!found) throw fail(`a column must come here, as in ${EXAMPLE}.`);
    index = NAME.lastIndex;
    if (text[index] !== "(") return { text: found[1] ?? found[0], isExpression: false, at };
    for (let open = 0; index < text.length; ) {
      open += { "(": 1, ")": -1 }[text[index++]!] ?? 0;
      if (open === 0) return { text: text.slice(at.column - 1, index), isExpression: true, at };
    }
    throw fail("this bracket is never closed. Add a ).", at);
  }

  function bracket(depth: number): Term[] {
    const at = place();
    if (depth > MOST_NESTING)
      throw mistake(at, `brackets nest at most ${MOST_NESTING} deep. Remove some.`, "limit");
    const { terms, intercept } = sum(depth);
    const independent = takes("||");
    const isGroup = independent || takes("|");
    if (isGroup) {
      const slopes = intercept ? [[], ...terms] : terms;
      if (slopes.length > 1 && !independent)
        throw fail("correlated effects are not offered. Write || for independent ones.", at);
      if (slopes.length === 0) throw fail("nothing varies here. Write (1|taker), say.", at);
      for (const group of sum(depth).terms)
        groups.push(...slopes.map((slope) => ({ slope, group })));
    }
    if (!takes(")")) throw fail("a ) must come here.");
    return isGroup ? [] : terms;
  }

  function factor(depth: number): Term[] {
    return takes("(") ? bracket(depth + 1) : [[variable()]];
  }

  function interaction(depth: number): Term[] {
    let terms = factor(depth);
    while (takes(":")) terms = combine(terms, factor(depth), (a, b) => cross(a, b));
    return terms;
  }

  function combine(left: Term[], right: Term[], how: (left: Term[], right: Term[]) => Term[]) {
    if (left.length > 0 && right.length > 0) return limited(how(left, right));
    throw fail("a term such as (1|taker) can only be added. Join it with +.");
  }

  function product(depth: number): Term[] {
    let terms = interaction(depth);
    for (;;) {
      if (takes("*"))
        terms = combine(terms, interaction(depth), (a, b) => [...a, ...b, ...cross(a, b)]);
      else if (takes("/"))
        terms = combine(terms, interaction(depth), (a, b) => [...a, ...cross([a.reduce(join)], b)]);
      else return terms;
    }
  }

  function sum(depth: number): { terms: Term[]; intercept: boolean } {
    let terms: Term[] = [];
    let intercept = true;
    for (let adds = !takes("-"); ; adds = text[index - 1] === "+") {
      if (takes("1")) intercept = adds;
      else if (takes("0")) intercept = !adds;
      else {
        const named = product(depth);
        const keys = named.map(keyOf);
        terms = adds
          ? limited([...terms, ...named])
          : terms.filter((term) => !keys.includes(keyOf(term)));
      }
      if (!takes("+") && !takes("-")) return { terms, intercept };
    }
  }

  const response = (["goal", "scored"] as const).find(takes);
  // As brms writes it, and for short.
  if (response === "scored" && takes("|") && !takes("trials(taken)") && !takes("taken")) index = 0;
  if (!response || !takes("~"))
    throw fail(`a formula starts with goal ~, as in ${EXAMPLE}.`, { ...place(), column: 1 });
  const { terms, intercept } = sum(0);
  if (place().column <= text.length) {
    const remedy = {
      "^": "For a power write I(age^2), and for an interaction a*b.",
      "|": "Put it in brackets, as in (1|taker).",
    }[text[index]!];
    throw fail(
      `"${text[index]}" is not expected here. ${remedy ?? "Join terms with +, and put a name with spaces in backticks."}`,
    );
  }
  return {
    response,
    fixed: [...(intercept ? [[]] : []), ...terms].sort((a, b) => a.length - b.length),
    groups: distinct(groups, ({ slope, group }) => keyOf(slope) + keyOf(group)),
  };
}
