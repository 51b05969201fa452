// Whether a kick in one file could be a kick in another, given that they share their taker.
import {
  areSpellings,
  cellAt,
  type KickColumn,
  type Kicks,
  type Labels,
  Outcome,
  seasonsOf,
} from "@spotkick/core";
import type { Batch } from "./stack.ts";

export interface KickBatch extends Batch {
  /** The name of the file that the kicks first came from, without its folder. */
  name: string;
  /** Files with the same header come from one source, and so spell and number things alike. */
  header: string;
  columns: Omit<Kicks, "columns"> & { kickId?: Labels };
  further: Record<string, KickColumn>;
}

/** The players' names. `sameAs` maps each taker to the taker that they probably duplicate. */
export interface Roster {
  sameAs: Int32Array;
  takers: readonly string[];
  keepers: readonly string[];
}

/**
 * How two kicks compare. `alike` kicks differ only in details that sources often record
 * differently. `corrected` kicks differ only in the outcome.
 */
export type Likeness = "same" | "alike" | "corrected" | "different";

export const labelAt = (labels: Labels | undefined, row: number) =>
  labels?.values[labels.index[row]!];

type Column = KickColumn | undefined;
type Judge = (ours: string, theirs: string) => Likeness;
type Test = (i: number, j: number) => Likeness;

/** Whether two kicks have one taker, whose name the later file may have corrected. */
export function haveOneTaker(a: KickBatch, b: KickBatch, { sameAs, takers }: Roster) {
  const inLater = new Set(b.kept.map((row) => b.columns.taker[row]!));
  return (i: number, j: number): boolean => {
    const [p, q] = [a.columns.taker[i]!, b.columns.taker[j]!];
    return sameAs[p] === sameAs[q] || (!inLater.has(p) && areSpellings(takers[p]!, takers[q]!));
  };
}

export function comparer(a: KickBatch, b: KickBatch, { keepers }: Roster, haveIds: boolean): Test {
  const isOneSource = a.header === b.header;
  const [x, y] = [a.columns, b.columns];
  /**
   * Compares a column of each file. Blank or equal cells are the same, and `judge` decides the
   * rest.
   */
  function where(ours: Column, theirs: Column, judge: Judge): Test[] {
    if (!ours || !theirs) return [];
    const test: Test = (i, j) => {
      const [p, q] = [cellAt(ours, i), cellAt(theirs, j)];
      return p === undefined || q === undefined || p === q ? "same" : judge(String(p), String(q));
    };
    return [test];
  }
  function names(ours: Labels | undefined, theirs: Labels | undefined): Test[] {
    const used = (labels: Labels | undefined, { kept }: KickBatch) =>
      new Set(Array.from(kept, (row) => labelAt(labels, row)));
    const [inA, inB] = [used(ours, a), used(theirs, b)];
    return where(ours, theirs, (p, q) => {
      if (areSpellings(p, q)) return "same";
      // A file that uses both names means two things by them.
      return inA.has(q) || inB.has(p) ? "different" : isOneSource ? "alike" : "same";
    });
  }
  const keeperOf = ({ keeper }: KickBatch["columns"]) =>
    keeper && { index: keeper, values: keepers };
  const facts = (): Likeness => (isOneSource ? "different" : "alike");
  const tests: Test[] = [
    ...(haveIds ? where(x.kickId, y.kickId, () => "different") : []),
    ...(isOneSource ? where(x.match, y.match, facts) : []),
    ...(["team", "opponent"] as const).flatMap((name) => names(x[name], y[name])),
    ...(isOneSource ? names(x.competition, y.competition) : []),
    ...names(keeperOf(x), keeperOf(y)),
    // Sources divide the year differently, so dates overrule seasons.
    ...where(seasonsOf(x), seasonsOf(y), facts).map(
      (test): Test =>
        (i, j) =>
          x.date?.[i] && y.date?.[j] ? "same" : test(i, j),
    ),
    ...where(x.kick, y.kick, facts),
    ...Object.keys(a.further).flatMap((name) =>
      Object.hasOwn(b.further, name) ? where(a.further[name], b.further[name], facts) : [],
    ),
    (i, j) =>
      (x.shootout?.[i] ?? 0) === (y.shootout?.[j] ?? 0)
        ? "same"
        : x.shootout && y.shootout
          ? "different"
          : "alike",
  ];
  return (i, j) => {
    let isAlike = false;
    for (const test of tests) {
      const likeness = test(i, j);
      if (likeness === "different") return likeness;
      isAlike ||= likeness === "alike";
    }
    if ((x.outcome[i] === Outcome.goal) !== (y.outcome[j] === Outcome.goal))
      return isAlike ? "different" : "corrected";
    // One file may know that a kick was saved where the other knows only that it failed.
    const outcomes = [x.outcome[i], y.outcome[j]];
    isAlike ||= outcomes.includes(Outcome.saved) && outcomes.includes(Outcome.missed);
    return isAlike ? "alike" : "same";
  };
}
