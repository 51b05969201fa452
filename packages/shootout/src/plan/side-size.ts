// A list with fewer than eleven on the pitch may name only the players whom the coach knows, or may
// be a side that has had players sent off.
import { listed, SpotkickError, type SquadMember } from "@spotkick/core";
import { bySide, FEWEST_PLAYERS, SIDES, type Side, SQUAD, TEAM_SIZE } from "./squad.ts";

type List = readonly Pick<SquadMember, "status" | "role">[];

/** Sides hardly ever finish a match with fewer players, so a smaller side is never assumed. */
export const FEWEST_AFTER_RED_CARDS = 9;

const count = (list: List, wanted: SquadMember["status"]) =>
  list.filter(({ status }) => status === wanted).length;

/**
 * How many players a side has, going by its list. A list that could not field eleven is incomplete,
 * and stands for a full side. One with nine or ten on the pitch and the rest of the eleven out is a
 * side that has lost players. Returns undefined if the list could mean either, as when ten are on
 * the pitch, nobody is out, and an outfield player is on the bench.
 */
export function sideSize(list: List): number | undefined {
  const [on, out] = [count(list, "on"), count(list, "out")];
  const outfield = list.filter(({ role }) => role !== "keeper");
  const isIncomplete = on < FEWEST_PLAYERS || on + out + count(outfield, "bench") < TEAM_SIZE;
  if (on >= TEAM_SIZE || isIncomplete) return TEAM_SIZE;
  return on >= FEWEST_AFTER_RED_CARDS && on + out === TEAM_SIZE ? on : undefined;
}

const keepersIn = (list: readonly SquadMember[], wanted: SquadMember["status"]) =>
  list
    .filter(({ role, status }) => role === "keeper" && status === wanted)
    .map(({ player }) => player);

/** Whether the list's keeper is out, and no other keeper is on the pitch. */
export const hasLostKeeper = (list: readonly SquadMember[] = []) =>
  keepersIn(list, "out").length > 0 && keepersIn(list, "on").length === 0;

/** Each side's number of players: as `given`, or else from its list. Asks the user if a list is unclear. */
export function sideSizes(
  lists: Record<Side, readonly SquadMember[] | undefined>,
  given: Partial<Record<Side, number>> = {},
): Record<Side, number> {
  const sizes = bySide((side) => given[side] ?? sideSize(lists[side] ?? []));
  const on = bySide((side) => count(lists[side] ?? [], "on"));
  const answer = (text: string, size: (side: Side) => number) => ({
    option: "players",
    text,
    choices: [SIDES.map(size).join(",")],
  });

  // A keeper who is out may have been replaced or sent off, and only the coach knows which.
  for (const side of SIDES) {
    const list = lists[side] ?? [];
    const reserves = keepersIn(list, "bench");
    // If we are a player down, the plan advises who should make way. Their choice is not ours to make.
    const canAdvise = side === "us" && on.us < TEAM_SIZE;
    const isDown = (given.us ?? TEAM_SIZE) < TEAM_SIZE;
    if (!hasLostKeeper(list) || reserves.length === 0 || (canAdvise && isDown)) continue;
    const error = new SpotkickError(
      "input",
      `${SQUAD[side]} has nobody in goal, with ${listed(keepersIn(list, "out"))} out and ${listed(reserves)} on the bench. Mark the keeper who takes over as on the pitch, and any player who makes way as out.`,
    );
    const text = "If the keeper was sent off, and you want advice on who should make way:";
    const left = on.us < FEWEST_AFTER_RED_CARDS ? TEAM_SIZE - 1 : on.us;
    const size = (each: Side) => (each === side ? left : (sizes.them ?? on.them));
    throw Object.assign(error, { questions: canAdvise ? [answer(text, size)] : [] });
  }

  const unclear = SIDES.filter((side) => sizes[side] === undefined);
  if (unclear.length === 0) return sizes as Record<Side, number>;

  const facts = unclear.map(
    (side) =>
      `${SQUAD[side]} lists ${lists[side]!.length} players, but only ${on[side]} are on the pitch.`,
  );
  const error = new SpotkickError(
    "input",
    `${facts.join(" ")} Mark eleven players as on the pitch, or say how many players each side has left.`,
  );
  error.questions = [
    answer("If players were sent off, or went off hurt:", (side) => sizes[side] ?? on[side]),
    answer("If you do not know who else will be on the pitch:", (side) => sizes[side] ?? TEAM_SIZE),
  ];
  throw error;
}
