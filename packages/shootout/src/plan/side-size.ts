// A list with fewer than eleven on the pitch may name only the players whom the coach knows, or may
// be a side that has had players sent off.
import { SpotkickError, type SquadMember } from "@spotkick/core";
import { bySide, SIDES, type Side, SQUAD, TEAM_SIZE } from "./squad.ts";

type List = readonly Pick<SquadMember, "status">[];

/** Sides hardly ever finish a match with fewer players, so a list with fewer is incomplete. */
export const FEWEST_AFTER_RED_CARDS = 9;

const count = (list: List, wanted: SquadMember["status"]) =>
  list.filter(({ status }) => status === wanted).length;

/**
 * How many players a side has, going by its list. It has eleven unless the list shows nine or ten on
 * the pitch and the rest of the eleven out. Returns undefined if the list could mean either, as when
 * ten are on the pitch and others are on the bench.
 */
export function sideSize(list: List): number | undefined {
  const on = count(list, "on");
  if (on >= TEAM_SIZE || on < FEWEST_AFTER_RED_CARDS || list.length < TEAM_SIZE) return TEAM_SIZE;
  return on + count(list, "out") === TEAM_SIZE ? on : undefined;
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
    `${facts.join(" ")} Give eleven players the status on, or say how many players each side has left.`,
  );
  error.questions = [
    answer("If players were sent off, or went off hurt:", (side) => on[side]),
    answer("If you do not know who else will be on the pitch:", () => TEAM_SIZE),
  ];
  throw error;
}
