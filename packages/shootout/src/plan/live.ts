// The kicks as they happen: whose turn it is, and the odds from there.
import { SpotkickError } from "@spotkick/core";
import type { Pressure } from "../pressure/pressure.ts";
import { createEngine } from "../solver/engine.ts";
import { shootoutOdds } from "../solver/odds.ts";
import { type Estimate, type Rate, replay } from "../solver/setup.ts";
import { bySide, opposite, SIDES, type Side } from "./squad.ts";

/** Something that happens during the kicks. A player is given as an index into `rates`. */
export type LiveEvent =
  | { type: "kick"; goal: boolean }
  /** Chooses who takes the next kick, from the side whose turn it is. */
  | { type: "taker"; player: number }
  /** One side loses a player, and the other leaves one out to keep the numbers equal. */
  | { type: "lose"; us: number; them: number }
  /**
   * A hurt keeper is replaced. The new keeper inherits the old one's turn to kick, even if it has
   * been used.
   */
  | { type: "replace"; side: Side; off: number; on: number };

export interface LiveTie {
  /** Each player's chance against the keeper who is now in goal. */
  rates: Record<Side, readonly Rate[]>;
  /** Those who kick, in order. The default is everyone in `rates`. */
  order?: Record<Side, readonly number[]>;
  pressure?: Pressure | string;
  first: Side;
}

export interface LiveState {
  kicks: { side: Side; player: number; goal: boolean }[];
  goals: Record<Side, number>;
  /**
   * Everyone kicks once before anyone kicks again. `waiting` has those still to kick in this cycle,
   * in order, and `done` those who have kicked.
   */
  waiting: Record<Side, number[]>;
  done: Record<Side, number[]>;
  /** Our chance of winning. */
  win: Estimate;
  winner: Side | null;
  next: {
    side: Side;
    player: number;
    round: number;
    chance: number;
    mustScore: boolean;
    canWin: boolean;
    /** Our chance of winning after a goal, and after a miss. */
    ifScored: number | null;
    ifMissed: number | null;
  } | null;
}

type Queues = Pick<LiveState, "kicks" | "waiting" | "done">;

function remove(list: number[], player: number): boolean {
  const index = list.indexOf(player);
  if (index >= 0) list.splice(index, 1);
  return index >= 0;
}

function apply({ kicks, waiting, done }: Queues, event: LiveEvent, side: Side): void {
  if (event.type === "kick") {
    const player = waiting[side].shift()!;
    done[side].push(player);
    kicks.push({ side, player, goal: event.goal });
  } else if (event.type === "taker") {
    if (!remove(waiting[side], event.player)) {
      throw new SpotkickError("input", "Everyone must kick once before anyone kicks twice.");
    }
    waiting[side].unshift(event.player);
  } else if (event.type === "replace") {
    for (const list of [waiting[event.side], done[event.side]]) {
      if (list.includes(event.off)) list[list.indexOf(event.off)] = event.on;
    }
  } else {
    for (const each of SIDES) {
      const left = remove(waiting[each], event[each]) || remove(done[each], event[each]);
      if (!left || waiting[each].length + done[each].length === 0) {
        throw new SpotkickError(
          "input",
          "When a player drops out, the other side must leave one out too. Name one player from each side who is still in the shootout. Each side must keep at least one player.",
        );
      }
    }
  }
  for (const each of SIDES) if (waiting[each].length === 0) waiting[each] = done[each].splice(0);
}

/**
 * The side's rates as a repeating list, rotated so that the solver gives the next kick to the next
 * taker.
 */
function rotatedRates(tie: LiveTie, { kicks, waiting, done }: Queues, side: Side): Rate[] {
  const queue = [...waiting[side], ...done[side]].map((player) => tie.rates[side][player]!);
  const cut = queue.length - (kicks.filter((kick) => kick.side === side).length % queue.length);
  return [...queue.slice(cut), ...queue.slice(0, cut)];
}

/** Replays the events, and returns the score, the next taker and our chance of winning. */
export function liveState(tie: LiveTie, events: readonly LiveEvent[]): LiveState {
  const { first, pressure, rates } = tie;
  const sides = { A: first, B: opposite(first) };
  const waiting = bySide((side) => [...(tie.order?.[side] ?? rates[side].keys())]);
  const queues: Queues = { kicks: [], waiting, done: { us: [], them: [] } };
  const outcomes = () => queues.kicks.map(({ goal }) => goal);
  const { graph } = createEngine({}, { A: 1, B: 1 });
  for (const event of events) {
    const { at } = replay(graph, outcomes());
    if (at < 0)
      throw new SpotkickError("input", "The shootout is over, so nothing more can be recorded.");
    apply(queues, event, sides[graph.node(at).kick.team]);
  }

  const [a, b] = [sides.A, sides.B].map((side) => rotatedRates(tie, queues, side));
  const { winA, lower, upper, goals, winner, next } = shootoutOdds({
    a,
    b,
    pressure,
    kicks: outcomes(),
  });
  const opens = first === "us";
  const ours = (win: number | null) => (opens || win === null ? win : 1 - win);
  return {
    ...queues,
    goals: opens ? { us: goals.A, them: goals.B } : { us: goals.B, them: goals.A },
    win: opens
      ? { mean: winA, lower, upper }
      : { mean: 1 - winA, lower: 1 - upper, upper: 1 - lower },
    winner: winner && sides[winner],
    next: next && {
      ...next,
      side: sides[next.team],
      player: waiting[sides[next.team]][0]!,
      ifScored: ours(next.ifScored),
      ifMissed: ours(next.ifMissed),
    },
  };
}
