import { mistake, type Place } from "@spotkick/notation";
import { group as groupBy } from "d3-array";

/** A column, or an expression such as `log(age)`. */
export interface Operand {
  text: string;
  isExpression: boolean;
  at: Place;
}

/** One that is written twice in a formula is one object, with the place where it first stands. */
export interface Variable extends Operand {
  /** `size` is a polynomial's degree, or how many columns a spline has with the intercept. */
  call?: { name: "factor" | "poly" | "s"; operand: Operand; size: number };
}

/** Variables that interact. None is the intercept. */
export type Term = Variable[];

/** `(slopes|group)`, or with `||` slopes that are not correlated. */
export interface GroupTerm {
  slopes: Term[];
  group: Term;
  isCorrelated: boolean;
}

/** `rw(time)` or `ar1(time|group)`. */
export interface PathTerm {
  kind: "rw" | "ar1";
  time: Variable;
  group: Term;
}

export interface Formula {
  response: "goal" | "scored";
  /** In R's order: the intercept, then single variables, then pairs and so on. */
  fixed: Term[];
  offsets: Operand[];
  groups: GroupTerm[];
  paths: PathTerm[];
}

const MOST = { terms: 200, nesting: 20, interacting: 8, degree: 10, splineSize: 30 };
/** As in R's mgcv. */
const SPLINE_SIZE = 10;
const EXAMPLE = "goal ~ shootout + (1|taker) + (1|keeper)";
const NAME = /[\p{L}_][\p{L}\p{N}_.]*|`([^`]+)`/uy;
const QUOTED = /"(?:[^"\\]|\\.)*"|'[^']*'|`[^`]*`/y;
const ONLY_ADDED =
  "a term such as (1|taker), offset(x) or rw(season) can only be added. Join it with +.";

export const keyOf = (term: Term) => JSON.stringify(term.map(({ text }) => text).sort());

export const spelled = (term: Term) => term.map(({ text }) => text).join(":");

/** The first of the items with each key. */
const distinct = <T>(items: T[], key: (item: T) => string) =>
  Array.from(groupBy(items, key).values(), ([first]) => first!);

const inOrder = (terms: Term[], intercept = true) =>
  [...(intercept ? [[]] : []), ...terms].sort((a, b) => a.length - b.length);

const join = (a: Term, b: Term): Term => [...new Set([...a, ...b])];

/** Reads a formula in the style of R's lme4. */
export function parseFormula(text: string): Formula {
  const variables = new Map<string, Variable>();
  const [offsets, groups, paths]: [Operand[], GroupTerm[], PathTerm[]] = [[], [], []];
  let index = 0;
  /** Whether the list of terms that is being read has an intercept, once it has said so. */
  let intercept: boolean | undefined;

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
    if (!takes(")")) throw fail("a ) must come here.");
  }
  function limited(terms: Term[]): Term[] {
    const kept = distinct(terms, keyOf);
    const excess =
      kept.length > MOST.terms
        ? `a formula has at most ${MOST.terms} terms`
        : kept.some(({ length }) => length > MOST.interacting) &&
          `at most ${MOST.interacting} columns can interact`;
    if (excess) throw mistake(place(), `${excess}. Make it smaller.`, "limit");
    return kept;
  }
  const cross = (left: Term[], right: Term[]) =>
    limited(left.flatMap((a) => right.map((b) => join(a, b))));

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

  /** The arguments of a call that makes its own columns. */
  function callOf(name: string): Variable["call"] {
    if (name === "factor" || name === "as.factor")
      return { name: "factor", operand: operand(), size: 0 };
    if (name !== "poly" && name !== "s") return undefined;
    const [x, setting] = [operand(), name === "s" ? /,\s*k\s*=/y : /,(\s*degree\s*=)?/y];
    place();
    let size = name === "s" ? SPLINE_SIZE : 1;
    if (match(setting))
      size =
        name === "s"
          ? wholeNumber("k", 3, MOST.splineSize)
          : wholeNumber("the degree", 1, MOST.degree);
    if (takes(","))
      throw fail(
        `${name} takes no such setting. Write ${name === "s" ? "s(x), or s(x):group for a curve in each group" : "poly(x, 2), or x + I(x^2) for plain powers"}.`,
      );
    return { name, operand: x, size };
  }

  function variable(): Variable {
    const at = place();
    const found = match(NAME);
    if (!found) throw fail(`a column must come here, as in ${EXAMPLE}.`);
    let read: Variable = { text: found[1] ?? found[0], isExpression: false, at };
    if (match(/\(/y)) {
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

  /** A list of terms that has an intercept of its own, if any. */
  function ownList(depth: number) {
    const outer = intercept;
    intercept = undefined;
    const list = { terms: sum(depth), intercept: intercept as boolean | undefined };
    intercept = outer;
    return list;
  }

  function groupsAfterBar(depth: number): Term[] {
    const at = place();
    const { terms } = ownList(depth);
    if (terms.length === 0) throw fail("a column must come after the |, as in (1|taker).", at);
    return terms;
  }

  function bracket(depth: number): Term[] {
    const at = place();
    const added = () => offsets.length + groups.length + paths.length;
    const before = added();
    const list = ownList(depth);
    const isCorrelated = !takes("||");
    if (isCorrelated && !takes("|")) {
      intercept = list.intercept ?? intercept;
      return list.terms;
    }
    if (added() > before || list.terms.flat().some(({ call }) => call?.name === "s"))
      throw fail("this cannot vary by group. Use columns or poly(x, 2) before the |.", at);
    const slopes = inOrder(list.terms, list.intercept);
    if (slopes.length === 0) throw fail("nothing varies here. Write (1|taker), say.", at);
    for (const group of groupsAfterBar(depth)) groups.push({ slopes, group, isCorrelated });
    return [];
  }

  /** Returns no terms for what can only be added, such as (1|taker). */
  function single(depth: number): Term[] {
    const at = place();
    const opening = match(/(offset|rw|ar1|)\(/y)?.[1];
    if (opening === undefined) return [[variable()]];
    if (depth >= MOST.nesting)
      throw mistake(at, `brackets nest at most ${MOST.nesting} deep. Remove some.`, "limit");
    const terms = opening === "" ? bracket(depth + 1) : [];
    if (opening === "offset") offsets.push(operand());
    if (opening === "rw" || opening === "ar1") {
      const time = variable();
      for (const group of takes("|") ? groupsAfterBar(depth + 1) : [[]])
        paths.push({ kind: opening, time, group });
    }
    close();
    return terms;
  }

  function combine(left: Term[], right: Term[], how: (left: Term[], right: Term[]) => Term[]) {
    if (left.length > 0 && right.length > 0) return limited(how(left, right));
    throw fail(ONLY_ADDED);
  }

  function power(depth: number): Term[] {
    const isBracket = text[place().column - 1] === "(";
    const terms = single(depth);
    const at = place();
    if (!takes("^") && !takes("**")) return terms;
    if (terms.length === 0) throw fail(ONLY_ADDED);
    // R reads age^2 as age, which no one means.
    if (!isBracket)
      throw fail("in a formula, (a + b)^2 means a * b. For a power write I(age^2).", at);
    let crossed = terms;
    for (let left = wholeNumber("this power", 1, MOST.terms); left > 1; left--)
      crossed = cross(terms, crossed);
    return crossed;
  }

  function interaction(depth: number): Term[] {
    let terms = power(depth);
    while (takes(":")) terms = combine(terms, power(depth), cross);
    return terms;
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

  function sum(depth: number): Term[] {
    let terms: Term[] = [];
    for (let adds = !takes("-"); ; adds = text[index - 1] === "+") {
      if (takes("1")) intercept = adds;
      else if (takes("0")) intercept = !adds;
      else {
        const named = product(depth);
        if (!adds && named.length === 0) throw fail(ONLY_ADDED);
        const keys = named.map(keyOf);
        terms = adds
          ? limited([...terms, ...named])
          : terms.filter((term) => !keys.includes(keyOf(term)));
      }
      if (!takes("+") && !takes("-")) return terms;
    }
  }

  const response = (["goal", "scored"] as const).find(takes);
  // As brms writes it, and for short.
  if (response === "scored" && takes("|") && !takes("trials(taken)") && !takes("taken")) index = 0;
  if (!response || !takes("~"))
    throw fail(`a formula starts with goal ~, as in ${EXAMPLE}.`, { ...place(), column: 1 });
  const terms = sum(0);
  if (place().column <= text.length) {
    const remedy =
      text[index] === "|"
        ? "Put it in brackets, as in (1|taker)."
        : "Join terms with +, and put a name with spaces in backticks.";
    throw fail(`"${text[index]}" is not expected here. ${remedy}`);
  }
  return {
    response,
    fixed: inOrder(terms, intercept),
    offsets: distinct(offsets, ({ text }) => text),
    groups: distinct(groups, ({ slopes, group }) => `${slopes.map(keyOf)}|${keyOf(group)}`),
    paths: distinct(paths, ({ kind, time, group }) => kind + time.text + keyOf(group)),
  };
}
