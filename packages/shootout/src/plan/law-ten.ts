// Applies match events to the two sides, and refuses those that Law 10 (the law on shootouts)
// forbids.
import type { LiveEvent } from "./live.ts";
import { chooseOrders } from "./orders.ts";
import type { Roster } from "./roster.ts";
import { bySide, opposite, type Player, SIDES, type Side } from "./squad.ts";
import {
  addUnlisted,
  bringOn,
  fixPlace,
  keeperIn,
  putInGoal,
  refuse,
  type TeamSheet,
  takeOff,
} from "./team-sheet.ts";
import type { Assumptions } from "./tie.ts";

/** Something that happens in a match. A player is given as an index into the state's `players`. */
export type MatchEvent =
  | Extract<LiveEvent, { type: "kick" | "taker" }>
  /** The toss also marks the final whistle. */
  | { type: "toss"; first: Side }
  /**
   * A substitution. `on` is a player who is on the bench or left out, or the name of someone
   * unlisted. Before the first kick, an outfield player may change places with one who is left out.
   * After the toss, only a hurt keeper can be replaced. By default, `on` goes in goal if they
   * replace the keeper, or if they are a keeper and a stand-in is in goal.
   */
  | { type: "substitute"; side: Side; off: number; on: number | string; inGoal?: boolean }
  /**
   * A player is sent off or hurt. `leftOut` is the opponent who drops out to keep the numbers
   * equal, if one must. If the player was the keeper, `inGoal` goes in goal: by default, the last
   * outfield player in the order.
   */
  | { type: "out"; side: Side; player: number; leftOut?: number; inGoal?: number }
  /** One of the takers changes places with the keeper, which is allowed at any time. */
  | { type: "gloves"; side: Side; player: number }
  /** Before the first kick, moves a taker to a place in the order, from 1. */
  | { type: "place"; side: Side; player: number; place: number }
  /** Clears the toss and the kicks. The changes of players stay, unless `everything` is set. */
  | { type: "restart"; everything?: boolean };

export interface Position {
  teams: Record<Side, TeamSheet>;
  order: Record<Side, number[]>;
  first: Side | null;
  /** `opening` is the order at the first kick, and `turns` the events since then. */
  opening: Position["order"];
  turns: LiveEvent[];
}

type EventOf<Type> = Extract<MatchEvent, { type: Type }>;

export const hasKick = (events: readonly { type: string }[]) =>
  events.some(({ type }) => type === "kick");

export const playersIn = ({ teams }: Position, order: Position["order"]) =>
  bySide((side) => order[side].map((player) => teams[side].players[player]!));

function giveGloves({ teams, order }: Position, side: Side, player: number): void {
  if (!order[side].includes(player)) refuse("Only one of the takers may go in goal.");
  putInGoal(teams[side], player);
}

function sendOff(position: Position, { side, player, leftOut, inGoal }: EventOf<"out">): void {
  const { teams, order, turns } = position;
  const keptGoal = keeperIn(teams[side]) === player;
  takeOff(teams[side], player, "out");
  const takers = order[side].filter((other) => other !== player);
  position.order = { ...order, [side]: takers.length > 0 ? takers : teams[side].pitch };
  if (keptGoal) giveGloves(position, side, inGoal ?? position.order[side].at(-1)!);

  if (!hasKick(turns)) {
    if (leftOut !== undefined) teams[opposite(side)].excluded.push(leftOut);
  } else if (order[side].includes(player)) {
    const lost = bySide((each) => (each === side ? player : (leftOut ?? -1)));
    position.order = bySide((each) => order[each].filter((other) => other !== lost[each]));
    turns.push({ type: "lose", ...lost });
  }
}

function substitute(position: Position, event: EventOf<"substitute">, roster: Roster): void {
  const { teams, order, turns, first } = position;
  const { side, off } = event;
  const team = teams[side];
  const keeper = keeperIn(team);
  const hasBegun = hasKick(turns);
  const isSpare = (player: number) => team.pitch.includes(player) && !order[side].includes(player);
  if (!hasBegun && off !== keeper && typeof event.on === "number" && isSpare(event.on)) {
    team.excluded = [off, ...team.pitch.filter((player) => player !== event.on && isSpare(player))];
    return;
  }

  // Where the list names no keeper, whoever is replaced after the whistle must have been one.
  const offKeptGoal = off === (keeper ?? (first && off));
  const hasRealKeeper = keeper !== undefined && team.players[keeper]!.isKeeper;
  if (first && !(offKeptGoal && order[side].includes(off))) {
    refuse("After the final whistle, only a keeper who is hurt may be replaced.");
  }
  if (first && keeper !== undefined && !hasRealKeeper) {
    refuse(
      "After the final whistle, an outfield player in goal cannot be substituted. They can only change places with another taker.",
    );
  }
  const on =
    typeof event.on === "number"
      ? event.on
      : addUnlisted(team, roster, side, event.on, offKeptGoal || event.inGoal === true);
  if (hasBegun && order[side].includes(on)) refuse("That player is already among the takers.");
  const isNeededInGoal = team.players[on]?.isKeeper === true && !hasRealKeeper;
  bringOn(team, on, off, offKeptGoal || (event.inGoal ?? isNeededInGoal));
  if (!hasBegun) return;
  position.order = { ...order, [side]: order[side].map((other) => (other === off ? on : other)) };
  turns.push({ type: "replace", side, off, on });
}

/** Before the first kick, both sides line up afresh after every change. */
function lineUpAgain(position: Position, roster: Roster, assumptions: Assumptions): void {
  const { teams } = position;
  const eligible = bySide((side) => {
    const { pitch, excluded, players } = teams[side];
    const surplus = Math.max(0, pitch.length - teams[opposite(side)].pitch.length);
    const chosen = excluded.filter(
      (player) => pitch.includes(player) && players[player]!.role !== "keeper",
    );
    return pitch.filter((player) => !chosen.slice(0, surplus).includes(player));
  });
  const best = chooseOrders(playersIn(position, eligible), roster.terms.opponentOrder, assumptions);
  position.order = position.opening = bySide((side) =>
    best[side].map((player) => (teams[side].players as Player[]).indexOf(player)),
  );
  // Forget the exclusion of anyone who is back among the takers, so that it does not apply again
  // later.
  for (const side of SIDES) {
    const team = teams[side];
    team.excluded = team.excluded.filter((player) => !position.order[side].includes(player));
  }
}

export function positionAfter(
  before: Position,
  event: MatchEvent,
  roster: Roster,
  assumptions: Assumptions,
): Position {
  const hasBegun = hasKick(before.turns);
  if (event.type === "toss") {
    if (hasBegun) refuse("The toss cannot be changed after the first kick. Undo the kicks first.");
    return { ...before, first: event.first };
  }
  if (event.type === "kick" || event.type === "taker") {
    if (!before.first) refuse("Say who kicks first before you record a kick.");
    if (event.type === "kick" || hasBegun) return { ...before, turns: [...before.turns, event] };
    const opener = { type: "place", side: before.first, player: event.player, place: 1 } as const;
    return positionAfter(before, opener, roster, assumptions);
  }

  const position: Position = JSON.parse(JSON.stringify(before));
  if (event.type === "substitute") substitute(position, event, roster);
  if (event.type === "out") sendOff(position, event);
  if (event.type === "gloves") giveGloves(position, event.side, event.player);
  if (event.type === "place") {
    if (hasBegun) refuse("Once the kicks have begun, choose each taker when it is their turn.");
    fixPlace(position.teams[event.side], position.order[event.side], event.player, event.place - 1);
  }
  if (!hasBegun) lineUpAgain(position, roster, assumptions);
  return position;
}
