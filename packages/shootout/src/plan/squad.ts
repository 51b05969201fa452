// Checks two squad lists, and finds their players in the data.
import {
  createLookUp,
  type Fit,
  findAll,
  listed,
  personKey,
  SpotkickError,
  type SquadMember,
  type Totals,
  type TrainingRecord,
  trainingRecords,
  withTrainingPlayers,
} from "@spotkick/core";

export type Side = "us" | "them";
export const SIDES = ["us", "them"] as const;
export const opposite = (side: Side): Side => (side === "us" ? "them" : "us");
export const bySide = <T>(make: (side: Side) => T) => ({ us: make("us"), them: make("them") });

/**
 * Where a player's figure comes from. `own` is a rate typed by the coach. `typical` is an unnamed
 * player, or a keeper under a model that does not rate keepers.
 */
export type Source = "model" | "own" | "newcomer" | "typical";

/**
 * A player's record in one role, as a taker or in goal. For a keeper, `scored` is the goals
 * conceded.
 */
export interface Identity {
  source: Source;
  /** The id under which the model is asked about this player. */
  id?: string;
  taken: number;
  scored: number;
  /** Kicks in training, which are not in `taken` and `scored`. */
  trainingRecord?: TrainingRecord | null;
}

export type PlayerRecord = Omit<Identity, "id">;

export const recordOf = ({ source, taken, scored, trainingRecord }: Identity): PlayerRecord => ({
  source,
  taken,
  scored,
  trainingRecord: trainingRecord ?? null,
});

export interface Player extends SquadMember {
  side: Side;
  asTaker: Identity;
  asKeeper: Identity;
  /** A keeper whose record as a taker is too short to put them ahead of an outfield player. */
  kicksLast: boolean;
  /** An outfield player who has had to go in goal. */
  standsIn?: boolean;
}

export const TEAM_SIZE = 11;
/** The smallest side that Law 3 allows. */
export const FEWEST_PLAYERS = 7;
/** Fewer match kicks than this say too little to move a player out of the middle tier, or a keeper up the order. */
export const REGULAR_KICKS = 4;
const MAX_BENCH = 30;
export const SQUAD: Record<Side, string> = { us: "Our squad", them: "The opponent's squad" };

const repeated = <T>(values: readonly T[]) => values.find((value, i) => values.indexOf(value) < i);

function squadFault(members: readonly SquadMember[]): string | undefined {
  const on = members.filter(({ status }) => status === "on");
  if (on.length === 0)
    return "has nobody on the pitch. Give the status on to those who are playing";
  if (on.length > TEAM_SIZE) {
    const names = listed(
      on.map(({ player }) => `"${player}"`),
      MAX_BENCH,
    );
    return `has ${on.length} players on the pitch: ${names}. Remove any line that is not a player, and mark all but ${TEAM_SIZE} as bench or out. In a plain list, write "(bench)" or "(out)" after the name`;
  }
  if (members.length - on.length > MAX_BENCH)
    return `has more than ${MAX_BENCH} on the bench. Give those who will not play the status out`;
  const keepers = on.filter(({ role }) => role === "keeper").map(({ player }) => player);
  if (keepers.length > 1) return `has ${listed(keepers)} in goal. Put all but one on the bench`;
  const unmarked = members.find(
    ({ role, concedes }) => role !== "keeper" && concedes !== undefined,
  );
  if (unmarked)
    return `says what ${unmarked.player} concedes, but not that they are a keeper. Give that player the role keeper, or leave the cell blank`;
  const slot = repeated(on.flatMap((member) => member.slot ?? []));
  if (slot)
    return `gives slot ${slot} to two players. A slot is a place in the kicking order, so give each player a different one`;
  for (const { player, slot = 1, rate = 0, concedes = 0 } of members) {
    if (!(Number.isInteger(slot) && slot >= 1 && slot <= TEAM_SIZE)) {
      return `gives ${player} slot ${slot}. A slot is a place in the kicking order, so it must be a whole number from 1 to ${TEAM_SIZE}`;
    }
    if (![rate, concedes].every((value) => value >= 0 && value <= 1)) {
      return `gives ${player} a rate outside 0 to 1. Write 75% as 0.75`;
    }
  }
  const keys = members.map(({ id, player }) => id ?? personKey(player));
  const twice = members.find((_, row) => keys.indexOf(keys[row]!) < row);
  return twice && `lists "${twice.player}" twice. If they are two players, give each an id`;
}

export const withoutRecord = (source: Source, id?: string): Identity => ({
  source,
  id,
  taken: 0,
  scored: 0,
});

export function playerOf(
  side: Side,
  member: SquadMember,
  asTaker: Identity,
  asKeeper = withoutRecord("typical"),
): Player {
  const isTaker = member.rate !== undefined || asTaker.taken >= REGULAR_KICKS;
  const kicksLast = member.role === "keeper" && (!isTaker || member.willing === false);
  return { ...member, side, asTaker, asKeeper, kicksLast };
}

/** Brackets, a colon, a dash between words, a "v" or a date. */
const NOT_IN_A_NAME = /[()[\]:?]|\s(?:[-–—]|vs?\.?)\s|\d[-/.]\d/i;

/** A title or a remark must not pass as a player with no record. */
function checkIsName(player: string, names: readonly string[]): void {
  if (!NOT_IN_A_NAME.test(player) || names.map(personKey).includes(personKey(player))) return;
  throw new SpotkickError(
    "input",
    `"${player}" is not in the data, and looks like a title or a name with a remark. Remove the extra words from the squad list. A name may be followed by "(GK)", "(bench)" or "(out)".`,
  );
}

function createIdentifier(
  { record }: Fit,
  role: "takers" | "keepers",
  newcomers: readonly string[],
) {
  const { data, training } = record;
  const known = (part: typeof role): Totals | undefined =>
    data[part] && withTrainingPlayers(data[part], training?.data[part]);
  const totals = known(role)!;
  const inOtherRole = known(role === "takers" ? "keepers" : "takers");
  const rowOf = createLookUp(totals, inOtherRole, newcomers);
  const trainingOf = trainingRecords(training, role === "keepers");
  return (member: SquadMember, newId: string): Identity => {
    const row = rowOf(member);
    if (row === undefined) {
      checkIsName(member.player, [...newcomers, ...(inOtherRole?.name ?? [])]);
      return withoutRecord("newcomer", newId);
    }
    const [id, taken] = [totals.id[row]!, totals.taken[row]!];
    const source = taken > 0 ? "model" : "newcomer";
    return { source, id, taken, scored: totals.scored[row]!, trainingRecord: trainingOf(id) };
  };
}

/**
 * Checks both squad lists, and finds in the data everyone who can still play. A side with no list
 * has no players.
 */
export function identifySquads(
  squads: Record<Side, readonly SquadMember[] | undefined>,
  fit: Fit | undefined,
  newcomers: readonly string[],
): Record<Side, Player[]> {
  const findTaker = fit && createIdentifier(fit, "takers", newcomers);
  const findKeeper = fit?.sees("keeper") ? createIdentifier(fit, "keepers", newcomers) : undefined;

  const members = SIDES.flatMap((side) => {
    const canPlay = squads[side]?.filter(({ status }) => status !== "out");
    const fault = canPlay && squadFault(canPlay);
    if (fault) throw new SpotkickError("input", `${SQUAD[side]} ${fault}.`);
    return (canPlay ?? []).map((member, row) => ({ player: member.player, member, side, row }));
  });
  const players = findAll(members, ({ member, side, row }) => {
    const newId = `new: ${side} ${row}`;
    const asTaker = member.rate === undefined ? findTaker?.(member, newId) : withoutRecord("own");
    if (!asTaker)
      throw new SpotkickError(
        "usage",
        `${member.player} needs a rate, because there is no data to estimate one from. Type their scoring rate in the squad list, or add your penalty records.`,
      );
    if (member.role !== "keeper") return playerOf(side, member, asTaker);
    const asKeeper =
      member.concedes === undefined ? findKeeper?.(member, newId) : withoutRecord("own");
    return playerOf(side, member, asTaker, asKeeper);
  });
  return bySide((side) => {
    const own = players.filter((player) => player.side === side);
    const id = repeated(own.flatMap(({ asTaker }) => asTaker.id ?? []));
    if (!id) return own;
    const names = own.filter(({ asTaker }) => asTaker.id === id).map(({ player }) => `"${player}"`);
    throw new SpotkickError(
      "input",
      `${listed(names)} are the same player in the data. Remove one from the squad list, or correct the name.`,
    );
  });
}
