// A tie as it happens under Law 10, from the last substitutions to the last kick.
// The state is a list of events, so undo drops one and a reload replays them.
import type { Pressure } from "../pressure/pressure.ts";
import { resolveConditions } from "../solver/engine.ts";
import { type Estimate, estimate } from "../solver/setup.ts";
import { drawsFor } from "./alternatives.ts";
import { type Assessment, assess } from "./assess.ts";
import { type LiveEvent, type LiveState, liveState } from "./live.ts";
import { assumptionsOf, type Roster } from "./roster.ts";
import { bySide, opposite, type Player, SIDES, type Side } from "./squad.ts";
import {
  addUnlisted,
  bringOn,
  refuse,
  squadOf,
  standIn,
  type TeamSheet,
  takeOff,
  teamSheet,
} from "./team-sheet.ts";
import { bestOrders, keeperOf } from "./tie.ts";

/** Players are known by their place in the state's `players`. */
export type MatchEvent =
  | Extract<LiveEvent, { type: "kick" | "taker" }>
  | { type: "toss"; first: Side }
  /**
   * `on` is on the bench or left out, or is the name of someone unlisted. Before the first kick an
   * outfield player changes places with one who is left out. After it, only a keeper can be replaced,
   * who may be any of the takers where the side has none listed.
   */
  | { type: "substitute"; side: Side; off: number; on: number | string }
  /**
   * Sent off or hurt. `leftOut` is the other side's player who drops out to match, where one must.
   * `inGoal` takes a keeper's gloves. The default is the last outfield player in the order.
   */
  | { type: "out"; side: Side; player: number; leftOut?: number; inGoal?: number }
  /** Clears the toss and the kicks. The changes of players stay, unless `everything` is set. */
  | { type: "restart"; everything?: boolean };

export interface MatchPlayer extends Pick<Player, "player" | "role" | "number" | "slot"> {
  status: "kicking" | "left out" | "bench" | "replaced" | "out";
  /** Against the keeper who is now in goal. */
  chance: number;
}

export interface MatchState {
  players: Record<Side, MatchPlayer[]>;
  order: Record<Side, number[]>;
  /** The events that count, which are those that no restart has cleared. */
  events: MatchEvent[];
  /** Our chance of winning. */
  win: Estimate;
  first: Side | null;
  /** Null before the toss. */
  shootout: LiveState | null;
}

export interface Match {
  stateAfter(events: readonly MatchEvent[]): MatchState;
  /** The whole plan for the players who are left. With a long bench it takes a second or so. */
  planAfter(events: readonly MatchEvent[]): Assessment;
  /** Whether the other side must leave a player out, should this one go. */
  forcesCut(state: MatchState, side: Side, player: number): boolean;
  /** Whom this side can best spare, if it must leave a player out. */
  leastMissed(state: MatchState, side: Side): number;
}

interface Position extends Pick<MatchState, "order" | "first"> {
  teams: Record<Side, TeamSheet>;
  /** The order at the first kick, and what has happened since. */
  opening: Position["order"];
  turns: LiveEvent[];
}

type EventOf<Type> = Extract<MatchEvent, { type: Type }>;

const hasKick = (events: readonly { type: string }[]) => events.some(({ type }) => type === "kick");

function counted(events: readonly MatchEvent[]): MatchEvent[] {
  let kept: MatchEvent[] = [];
  for (const event of events) {
    if (event.type !== "restart") kept.push(event);
    else kept = event.everything ? [] : kept.filter((earlier) => "side" in earlier);
  }
  return kept;
}

/** Before the first kick, a player who was left out comes back instead. After it, Law 10 bars him. */
function forcesCut({ players, events }: MatchState, side: Side, player: number): boolean {
  const hasSpare = players[side].some(({ status }) => status === "left out");
  return players[side][player]?.status === "kicking" && (hasKick(events) || !hasSpare);
}

/** The weakest outfield player who has yet to kick and has no fixed slot, as far as there is one. */
function leastMissed({ players, order, shootout }: MatchState, side: Side): number {
  const worth = (player: number) => {
    const { role, slot, chance } = players[side][player]!;
    if (role === "keeper") return Infinity;
    return chance + (shootout?.done[side].includes(player) ? 2 : slot ? 1 : 0);
  };
  return order[side].reduce((least, player) => (worth(player) <= worth(least) ? player : least));
}

/** Once the kicks have begun, only a keeper is replaced, whether or not the list calls him one. */
const keptGoal = ({ teams, turns }: Position, { side, off }: EventOf<"substitute">) =>
  hasKick(turns) || teams[side].players[off]?.role === "keeper";

function sendOff({ teams, order }: Position, { side, player, inGoal }: EventOf<"out">): void {
  const team = teams[side];
  takeOff(team, player, "out");
  if (team.players[player]!.role !== "keeper") return;
  const others = order[side].filter((other) => other !== player);
  const next = inGoal ?? others.at(-1) ?? team.pitch[0]!;
  if (inGoal !== undefined && !others.includes(inGoal))
    refuse("Only one of the takers may go in goal.");
  standIn(team, next);
}

function changeBeforeKicks(position: Position, event: EventOf<"substitute" | "out">, on: number) {
  const { teams, order } = position;
  const team = teams[event.side];
  if (event.type === "out") {
    sendOff(position, event);
    if (event.leftOut !== undefined) teams[opposite(event.side)].excluded.push(event.leftOut);
  } else if (team.pitch.includes(on) && !keptGoal(position, event)) {
    const others = team.pitch.filter(
      (player) => player !== on && !order[event.side].includes(player),
    );
    team.excluded = [event.off, ...others];
  } else bringOn(team, on, event.off, keptGoal(position, event));
}

function changeDuringKicks(position: Position, event: EventOf<"substitute" | "out">, on: number) {
  const { teams, order, turns } = position;
  const { side } = event;
  if (event.type === "substitute") {
    const { off } = event;
    const { players } = teams[side];
    const keeper = order[side].find((player) => players[player]!.role === "keeper");
    if (!order[side].includes(off) || off !== (keeper ?? off)) {
      refuse("Once the kicks have begun, only a keeper who cannot go on may be replaced.");
    }
    if (order[side].includes(on)) refuse("That player is already among the takers.");
    bringOn(teams[side], on, off, true);
    position.order = { ...order, [side]: order[side].map((other) => (other === off ? on : other)) };
    turns.push({ type: "replace", side, off, on });
    return;
  }
  const { player, leftOut = -1 } = event;
  sendOff(position, event);
  if (!order[side].includes(player)) return;
  const lost = bySide((each) => (each === side ? player : leftOut));
  position.order = bySide((each) => order[each].filter((other) => other !== lost[each]));
  turns.push({ type: "lose", ...lost });
}

function remembering<T>(work: (events: MatchEvent[]) => T) {
  const known = new Map<string, T>();
  return (events: MatchEvent[]): T => {
    const key = JSON.stringify(events);
    if (!known.has(key)) known.set(key, work(events));
    return known.get(key)!;
  };
}

/** Follows the match that a plan was made for. `pressure` is the plan's. */
export function followMatch(roster: Roster, pressure: Pressure | string = "none"): Match {
  const assumptions = assumptionsOf(roster, resolveConditions({ pressure }).pressure);
  const playersIn = ({ teams }: Position, order: Position["order"]) =>
    bySide((side) => order[side].map((player) => teams[side].players[player]!));

  function bestOrder(position: Position): Position["order"] {
    const { teams } = position;
    const eligible = bySide((side) => {
      const { pitch, excluded, players } = teams[side];
      const surplus = Math.max(0, pitch.length - teams[opposite(side)].pitch.length);
      const chosen = excluded.filter(
        (player) => pitch.includes(player) && players[player]!.role !== "keeper",
      );
      return pitch.filter((player) => !chosen.slice(0, surplus).includes(player));
    });
    const listed = roster.terms.opponentOrder === "listed";
    const best = bestOrders(playersIn(position, eligible), listed, assumptions);
    return bySide((side) =>
      best[side].map((player) => (teams[side].players as Player[]).indexOf(player)),
    );
  }

  function substituteIn(position: Position, event: EventOf<"substitute">): number {
    const { side, on } = event;
    if (typeof on === "number") return on;
    const role = keptGoal(position, event) ? "keeper" : "outfield";
    return addUnlisted(position.teams[side], roster, side, { player: on, role });
  }

  function change(position: Position, event: EventOf<"substitute" | "out">): void {
    const on = event.type === "substitute" ? substituteIn(position, event) : -1;
    if (hasKick(position.turns)) changeDuringKicks(position, event, on);
    else {
      changeBeforeKicks(position, event, on);
      position.order = position.opening = bestOrder(position);
      position.turns = [];
      // A player who has come back is not left out the next time, unless he is named again.
      for (const each of SIDES) {
        const team = position.teams[each];
        team.excluded = team.excluded.filter((player) => !position.order[each].includes(player));
      }
    }
  }

  const positionAfter = remembering((events): Position => {
    const event = events.at(-1);
    if (!event) {
      const teams = bySide((side) => teamSheet(roster, side));
      return { teams, order: roster.order, opening: roster.order, first: null, turns: [] };
    }
    const before = positionAfter(events.slice(0, -1));
    if (event.type === "toss") {
      if (hasKick(before.turns)) refuse("The toss comes before the first kick.");
      return { ...before, first: event.first, turns: [] };
    }
    if (event.type === "kick" || event.type === "taker") {
      if (!before.first) refuse("Say who kicks first.");
      return { ...before, turns: [...before.turns, event] };
    }
    const position: Position = JSON.parse(JSON.stringify(before));
    change(position, event as EventOf<"substitute" | "out">);
    return position;
  });

  const stateAfter = remembering((events): MatchState => {
    const position = positionAfter(events);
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
        teams[side].players.map(({ player, role, number, slot }, index) => ({
          player,
          number,
          slot,
          role,
          status: statusOf(side, index),
          chance: ratings[side][index]!.mean,
        })),
      ),
      order,
      events,
      win: shootout?.win ?? estimate(drawsFor(kicking, assumptions)),
      first,
      shootout,
    };
  });

  function planAfter(events: readonly MatchEvent[]): Assessment {
    const { teams, order } = positionAfter(counted(events));
    const squads = bySide((side) => squadOf(teams[side]));
    return assess(
      bySide((side) => [...squads[side].values()]),
      bySide((side) => order[side].map((player) => squads[side].get(player)!)),
      assumptions,
      roster.terms,
    );
  }

  return { stateAfter: (events) => stateAfter(counted(events)), planAfter, forcesCut, leastMissed };
}
