import { mistake } from "@spotkick/notation";
import { group as groupBy } from "d3-array";
import { EXAMPLE, formulaReader, type Operand, type Variable } from "./reader.ts";

/** A term is a list of variables that interact. The empty list is the intercept. */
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

const MAX = { terms: 200, nesting: 20, interacting: 8 };
const ONLY_ADDED =
  "a term such as (1|taker), offset(x) or rw(season) can only be added to the formula. Join it to the other terms with +.";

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
  const { place, peek, fail, takes, match, close, operand, wholeNumber, variable } =
    formulaReader(text);
  const [offsets, groups, paths]: [Operand[], GroupTerm[], PathTerm[]] = [[], [], []];
  /** Whether the list of terms being read has an intercept. Undefined until a 0 or a 1 is read. */
  let intercept: boolean | undefined;

  function limited(terms: Term[]): Term[] {
    const kept = distinct(terms, keyOf);
    const excess =
      kept.length > MAX.terms
        ? `a formula can have at most ${MAX.terms} terms`
        : kept.some(({ length }) => length > MAX.interacting) &&
          `an interaction can have at most ${MAX.interacting} columns`;
    if (excess) throw mistake(place(), `${excess}. Remove some.`, "limit");
    return kept;
  }
  const cross = (left: Term[], right: Term[]) =>
    limited(left.flatMap((a) => right.map((b) => join(a, b))));

  /** Reads a nested list of terms, whose 0 or 1 applies to that list alone. */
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
      throw fail(
        "a spline, an offset or another group term cannot vary by group. Before the |, use only columns or poly(x, 2).",
        at,
      );
    const slopes = inOrder(list.terms, list.intercept);
    if (slopes.length === 0)
      throw fail(
        "this group term has neither an intercept nor a slope before the |. Write a term such as (1|taker).",
        at,
      );
    for (const group of groupsAfterBar(depth)) groups.push({ slopes, group, isCorrelated });
    return [];
  }

  /**
   * Reads one term. A term such as (1|taker) or offset(x) is stored in its own list, and no terms
   * are returned for it.
   */
  function single(depth: number): Term[] {
    const at = place();
    const opening = match(/(offset|rw|ar1|)\s*\(/y)?.[1];
    if (opening === undefined) return [[variable()]];
    if (depth >= MAX.nesting)
      throw mistake(
        at,
        `brackets can be nested at most ${MAX.nesting} deep. Remove some.`,
        "limit",
      );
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
    const isBracket = peek() === "(";
    const terms = single(depth);
    const at = place();
    if (!takes("^") && !takes("**")) return terms;
    if (terms.length === 0) throw fail(ONLY_ADDED);
    // R reads age^2 as age, which no one means.
    if (!isBracket)
      throw fail(
        "in a formula, ^ makes interactions and not powers: (a + b)^2 means a * b. For a power, write I(age^2).",
        at,
      );
    let crossed = terms;
    for (let left = wholeNumber("this power", 1, MAX.terms); left > 1; left--)
      crossed = cross(terms, crossed);
    return crossed;
  }

  function interaction(depth: number): Term[] {
    let terms = power(depth);
    while (takes(":")) terms = combine(terms, power(depth), cross);
    return terms;
  }

  function nested(depth: number): Term[] {
    let terms = interaction(depth);
    while (takes("%in%"))
      terms = combine(terms, interaction(depth), (a, b) => cross(a, [b.reduce(join)]));
    return terms;
  }

  function product(depth: number): Term[] {
    let terms = nested(depth);
    for (;;) {
      if (takes("*")) terms = combine(terms, nested(depth), (a, b) => [...a, ...b, ...cross(a, b)]);
      else if (takes("/"))
        terms = combine(terms, nested(depth), (a, b) => [...a, ...cross([a.reduce(join)], b)]);
      else return terms;
    }
  }

  function sum(depth: number): Term[] {
    let terms: Term[] = [];
    for (let adds = !takes("-"); ; ) {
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
      adds = takes("+");
      if (!adds && !takes("-")) return terms;
    }
  }

  const response = (["goal", "scored"] as const).find(takes);
  // Accepts brms's `scored | trials(taken)`, and the shorter `scored | taken`.
  if (response === "scored") match(/\s*\|\s*(trials\(taken\)|taken)/y);
  if (!response || !takes("~"))
    throw fail(`a formula starts with goal ~, as in ${EXAMPLE}.`, { ...place(), column: 1 });
  const terms = sum(0);
  if (peek()) {
    const remedy =
      peek() === "|"
        ? "Put it in brackets, as in (1|taker)."
        : "Join terms with +, and put a name with spaces in backticks.";
    throw fail(`"${peek()}" is not expected here. ${remedy}`);
  }
  return {
    response,
    fixed: inOrder(terms, intercept),
    offsets: distinct(offsets, ({ text }) => text),
    groups: distinct(groups, ({ slopes, group }) => `${slopes.map(keyOf)}|${keyOf(group)}`),
    paths: distinct(paths, ({ kind, time, group }) => kind + time.text + keyOf(group)),
  };
}
