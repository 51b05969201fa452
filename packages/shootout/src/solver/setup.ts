import { SpotkickError } from "@spotkick/core";
import { summarizeSample } from "@spotkick/core/math";
import type { Team } from "../rules/rule.ts";
import { type Conditions, createEngine, type Engine } from "./engine.ts";
import { type Graph, winnerAt } from "./graph.ts";

/** One taker's chance of scoring: a number, or posterior draws that are joint with everyone's. */
export type Rate = number | Float64Array;

export interface Shootout extends Conditions {
  /** A's rate, or its takers' rates in order. A list repeats. */
  a?: number | readonly Rate[];
  b?: number | readonly Rate[];
  /** The kicks so far, in the order taken: `"1101"`, or true for each goal. */
  kicks?: string | readonly boolean[];
}

/** The rate of a team for which none is given: about what is scored in shootouts. */
export const TYPICAL_RATE = 0.75;

/** A mean with its equal-tailed 95% interval. */
export interface Estimate {
  mean: number;
  lower: number;
  upper: number;
}

export function estimate(sample: ArrayLike<number>): Estimate {
  const { mean, lower, upper } = summarizeSample(sample);
  return { mean, lower, upper };
}

/** Checks a team's rates, and gives them as a list. */
function listOf(team: Team, given: Shootout["a"]): readonly Rate[] {
  const list = typeof given === "object" ? given : [given ?? TYPICAL_RATE];
  if (list.length === 0) throw new SpotkickError("usage", `Team ${team} needs at least one rate.`);
  for (const rate of list) {
    const values = typeof rate === "object" ? rate : [rate];
    for (let i = 0; i < values.length; i++) {
      if (values[i]! >= 0 && values[i]! <= 1) continue;
      throw new SpotkickError(
        "usage",
        `A rate must be from 0 to 1, and team ${team} has ${values[i]}. Write 75% as 0.75.`,
      );
    }
  }
  return list;
}

function countDraws(rates: readonly Rate[]): number {
  const counts = new Set(rates.flatMap((rate) => (typeof rate === "number" ? [] : rate.length)));
  if (counts.size > 1 || counts.has(0)) {
    throw new SpotkickError(
      "usage",
      "The takers' rates have different numbers of posterior draws. Give every taker the same number of draws, and at least one.",
    );
  }
  return [...counts][0] ?? 1;
}

function readKicks(kicks: Shootout["kicks"] = []): readonly boolean[] {
  if (typeof kicks !== "string") return kicks;
  const digits = kicks.replace(/[\s,]/g, "");
  if (/^[01]*$/.test(digits)) return [...digits].map((digit) => digit === "1");
  throw new SpotkickError(
    "usage",
    `Write the kicks in the order taken, 1 for a goal and 0 for a miss, as in 1101, not "${kicks}".`,
  );
}

/** Where the kicks so far have led. */
export interface Progress {
  /** A node, or the edge that ended the shootout. */
  at: number;
  goals: Record<Team, number>;
  taken: Record<Team, number>;
}

export function replay(graph: Graph, kicks: readonly boolean[]): Progress {
  const goals = { A: 0, B: 0 };
  const taken = { A: 0, B: 0 };
  let at = 0;
  kicks.forEach((goal, before) => {
    if (at < 0) {
      throw new SpotkickError(
        "input",
        `Kick ${before + 1} comes after the end: ${winnerAt(at)} had won at ${goals.A}-${goals.B} after kick ${before}. Check the kicks, the rule and the number of rounds.`,
      );
    }
    const { kick, onGoal, onMiss } = graph.node(at);
    taken[kick.team]++;
    goals[kick.team] += Number(goal);
    at = goal ? onGoal : onMiss;
  });
  return { at, goals, taken };
}

/** Drops any kicks that come after the shootout has ended under these conditions. */
export function kicksThatCount(conditions: Conditions, kicks: readonly boolean[]): boolean[] {
  const { graph } = createEngine(conditions, { A: 1, B: 1 }, false);
  const last = kicks.findIndex((_, index) => replay(graph, kicks.slice(0, index + 1)).at < 0);
  return kicks.slice(0, last < 0 ? undefined : last + 1);
}

export interface Setup extends Progress {
  engine: Engine;
  /** 1 when every rate is a number. */
  draws: number;
  /** Loads each joint draw into the engine in turn, and collects what `read` makes of it. */
  overDraws(read: () => number): Float64Array;
}

export function setUp(shootout: Shootout): Setup {
  const a = listOf("A", shootout.a);
  const b = listOf("B", shootout.b);
  const rated = shootout.a !== undefined || shootout.b !== undefined;
  const engine = createEngine(shootout, { A: a.length, B: b.length }, rated);
  const draws = countDraws([...a, ...b]);

  function load(from: readonly Rate[], into: Float64Array, draw: number): void {
    for (let taker = 0; taker < from.length; taker++) {
      const rate = from[taker]!;
      into[taker] = typeof rate === "number" ? rate : rate[draw]!;
    }
  }

  function overDraws(read: () => number): Float64Array {
    const values = new Float64Array(draws);
    for (let draw = 0; draw < draws; draw++) {
      load(a, engine.rates.A, draw);
      load(b, engine.rates.B, draw);
      values[draw] = read();
    }
    return values;
  }

  const { at, goals, taken } = replay(engine.graph, readKicks(shootout.kicks));
  return { at, goals, taken, engine, draws, overDraws };
}
