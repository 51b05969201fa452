// A tie as it happens, from the last substitutions to the last kick.
// The state is a list of events, so undo drops one and a reload replays them.
import { memoize } from "@spotkick/core";
import type { Pressure } from "../pressure/pressure.ts";
import { resolveConditions } from "../solver/engine.ts";
import { type Estimate, estimate } from "../solver/setup.ts";
import { drawsFor } from "./alternatives.ts";
import { type Assessment, assess } from "./assess.ts";
import { hasKick, type MatchEvent, type Position, playersIn, positionAfter } from "./law-ten.ts";
import { type LiveState, liveState } from "./live.ts";
import { assumptionsOf, type Roster, type RosterPlayer } from "./roster.ts";
import { bySide, opposite, type Side } from "./squad.ts";
import { keeperIn, squadOf, teamSheet } from "./team-sheet.ts";
import { keeperOf } from "./tie.ts";

export interface MatchPlayer
  extends Pick<RosterPlayer, "player" | "role" | "number" | "slot" | "standsIn" | "tier"> {
  status: "kicking" | "left out" | "bench" | "replaced" | "out";
  /** Against the keeper who is now in goal. */
  chance: number;
}

export interface MatchState {
  players: Record<Side, MatchPlayer[]>;
  /** Those who kick. Once the kicks have begun, those who have kicked come first. */
  order: Record<Side, number[]>;
  /** The events that count, which are those that no restart has cleared. */
  events: MatchEvent[];
  /** Our chance of winning. */
  win: Estimate;
  first: Side | null;
  /** Whether the first kick has been taken. */
  hasBegun: boolean;
  /** Who is in goal for each side. Undefined if the side's list names no keeper. */
  keeper: Record<Side, number | undefined>;
  /** Null before the toss. */
  shootout: LiveState | null;
}

export interface Match {
  stateAfter(events: readonly MatchEvent[]): MatchState;
  /**
   * Recomputes the whole plan for the players who are left. With a long bench, this takes about a
   * second.
   */
  planAfter(events: readonly MatchEvent[]): Assessment;
  /** Whether the other side must leave a player out if this player is sent off or hurt. */
  forcesCut(state: MatchState, side: Side, player: number): boolean;
  /** Whom this side can best spare, if it must leave a player out. */
  leastMissed(state: MatchState, side: Side): number;
}

function sinceRestart(events: readonly MatchEvent[]): MatchEvent[] {
  let kept: MatchEvent[] = [];
  for (const event of events) {
    // Choosing the first taker again takes back the earlier choice.
    if (event.type === "taker" && !hasKick(kept))
      kept = kept.filter(({ type }) => type !== "taker");
    if (event.type !== "restart") kept.push(event);
    else kept = event.everything ? [] : kept.filter((earlier) => "side" in earlier);
  }
  return kept;
}

/**
 * Before the first kick, a team-mate who was left out comes back in, so the other side need not
 * cut. After it, Law 10 forbids that.
 */
function forcesCut({ players, hasBegun }: MatchState, side: Side, player: number): boolean {
  const hasSpare = players[side].some(({ status }) => status === "left out");
  return players[side][player]?.status === "kicking" && (hasBegun || !hasSpare);
}

/**
 * Picks the last player in the order, preferring one who is outfield, has yet to kick, and has no
 * fixed place.
 */
function leastMissed({ players, order, shootout }: MatchState, side: Side): number {
  const outfield = order[side].filter((player) => players[side][player]!.role !== "keeper");
  const waiting = outfield.filter((player) => !shootout?.done[side].includes(player));
  const free = waiting.filter((player) => !players[side][player]!.slot);
  return [...order[side], ...outfield, ...waiting, ...free].at(-1)!;
}

/**
 * Follows the match that a plan was made for. Pass the plan's `roster` and the same pressure model.
 */
export function followMatch(roster: Roster, pressure: Pressure | string = "none"): Match {
  const assumptions = assumptionsOf(roster, resolveConditions({ pressure }).pressure);

  const positionOf = memoize((events: MatchEvent[]): Position => {
    const event = events.at(-1);
    if (event) return positionAfter(positionOf(events.slice(0, -1)), event, roster, assumptions);
    const teams = bySide((side) => teamSheet(roster, side));
    return { teams, order: roster.order, opening: roster.order, first: null, turns: [] };
  });

  const stateAfter = memoize((events: MatchEvent[]): MatchState => {
    const position = positionOf(events);
    const { teams, order, opening, first, turns } = position;
    const kicking = playersIn(position, order);
    const ratings = bySide((side) =>
      teams[side].players.map((taker) =>
        assumptions.ratingOf(taker, keeperOf(kicking[opposite(side)])),
      ),
    );
    const statusOf = (side: Side, player: number): MatchPlayer["status"] => {
      if (order[side].includes(player)) return "kicking";
      return (
        teams[side].gone[player] ?? (teams[side].pitch.includes(player) ? "left out" : "bench")
      );
    };
    const rates = bySide((side) => ratings[side].map(({ rate }) => rate));
    const shootout =
      first && liveState({ rates, order: opening, first, pressure: assumptions.pressure }, turns);
    return {
      players: bySide((side) =>
        teams[side].players.map(({ player, role, number, slot, standsIn, tier }, index) => ({
          player,
          number,
          slot,
          role,
          standsIn,
          tier,
          status: statusOf(side, index),
          chance: ratings[side][index]!.mean,
        })),
      ),
      order: shootout
        ? bySide((side) => [...shootout.done[side], ...shootout.waiting[side]])
        : order,
      events,
      win: shootout?.win ?? estimate(drawsFor(kicking, assumptions)),
      first,
      hasBegun: hasKick(events),
      keeper: bySide((side) => keeperIn(teams[side])),
      shootout,
    };
  });

  function planAfter(events: readonly MatchEvent[]): Assessment {
    const { teams } = positionOf(sinceRestart(events));
    const { order } = stateAfter(sinceRestart(events));
    const squads = bySide((side) => squadOf(teams[side]));
    return assess(
      bySide((side) => [...squads[side].values()]),
      bySide((side) => order[side].map((player) => squads[side].get(player)!)),
      assumptions,
      roster.terms,
    );
  }

  return {
    stateAfter: (events) => stateAfter(sinceRestart(events)),
    planAfter,
    forcesCut,
    leastMissed,
  };
}
