// A list with fewer than eleven on the pitch may name only the players whom the coach knows, or may
// be a side that has had players sent off.
import { SpotkickError, type SquadMember } from "@spotkick/core";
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

/** Each side's number of players: as `given`, or else from its list. Asks the user if a list is unclear. */
export function sideSizes(
  lists: Record<Side, List | undefined>,
  given: Partial<Record<Side, number>> = {},
): Record<Side, number> {
  const sizes = bySide((side) => given[side] ?? sideSize(lists[side] ?? []));
  const on = bySide((side) => count(lists[side] ?? [], "on"));
  const unclear = SIDES.filter((side) => sizes[side] === undefined);
  if (unclear.length === 0) return sizes as Record<Side, number>;

  const facts = unclear.map(
    (side) =>
      `${SQUAD[side]} lists ${lists[side]!.length} players, but only ${on[side]} are on the pitch.`,
  );
  const answer = (text: string, size: (side: Side) => number) => ({
    option: "players",
    text,
    choices: [SIDES.map((side) => sizes[side] ?? size(side)).join(",")],
  });
  const error = new SpotkickError(
    "input",
    `${facts.join(" ")} Mark eleven players as on the pitch, or say how many players each side has left.`,
  );
  error.questions = [
    answer("If players were sent off, or went off hurt:", (side) => on[side]),
    answer("If you do not know who else will be on the pitch:", () => TEAM_SIZE),
  ];
  throw error;
}
