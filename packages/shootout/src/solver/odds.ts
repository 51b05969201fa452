import { mean } from "@spotkick/core/math";
import type { Team } from "../rules/rule.ts";
import { absorb } from "./absorb.ts";
import { winnerAt } from "./graph.ts";
import { estimate, type Setup, type Shootout, setUp } from "./setup.ts";

/** The next kick, and how its outcome changes the odds. */
export interface NextKick {
  team: Team;
  round: number;
  /** The taker's chance of a goal, under pressure. */
  chance: number;
  mustScore: boolean;
  canWin: boolean;
  /**
   * A's chance of winning after a goal. Null in the odd case that the taker cannot score, and the
   * shootout would never end if they did.
   */
  ifScored: number | null;
  ifMissed: number | null;
}

export interface Odds {
  winA: number;
  /** The 95% interval of `winA` over joint draws. With plain rates both equal it. */
  lower: number;
  upper: number;
  goals: Record<Team, number>;
  /** Null until the shootout is over. From then on, `next` is null. */
  winner: Team | null;
  next: NextKick | null;
}

/** A's chance of winning in each joint draw. */
export function winDraws(shootout: Shootout): Float64Array {
  const { engine, at, overDraws } = setUp(shootout);
  return overDraws(() => engine.solve(at).winA);
}

/** A's chance of winning, averaged over any draws. */
export function winProbability(shootout: Shootout = {}): number {
  return mean(winDraws(shootout));
}

function nextKick({ engine, at, taken, overDraws }: Setup): NextKick {
  const node = engine.graph.node(at);
  const { team, mustScore, canWin } = node.kick;
  const after = (edge: number) => {
    const winA = mean(overDraws(() => absorb(engine.graph, engine.chances, edge).winA));
    return Number.isNaN(winA) ? null : winA;
  };
  return {
    team,
    round: taken[team] + 1,
    chance: mean(overDraws(() => engine.chances(node))),
    mustScore,
    canWin,
    ifScored: after(node.onGoal),
    ifMissed: after(node.onMiss),
  };
}

export function oddsOf(setup: Setup): Odds {
  const { engine, at, goals, overDraws } = setup;
  const { mean: winA, lower, upper } = estimate(overDraws(() => engine.solve(at).winA));
  const winner = winnerAt(at) ?? null;
  return { winA, lower, upper, goals, winner, next: winner ? null : nextKick(setup) };
}

/** The odds now, and after the next kick. `solveShootout` adds how it may end. */
export function shootoutOdds(shootout: Shootout = {}): Odds {
  return oddsOf(setUp(shootout));
}
