// Finds the players who were asked for.
import {
  createLookUp,
  type Dataset,
  findAll,
  personKey,
  playedFor,
  SpotkickError,
  type SquadMember,
  type Totals,
  withTrainingPlayers,
} from "@spotkick/core";
import type { ScoutSettings, Subject } from "./profiles.ts";

type Listed = Pick<SquadMember, "player" | "id" | "foot" | "number">;

/** Whom to scout. If all of these are left out, everyone is scouted. */
export interface Subjects {
  takers?: readonly string[];
  keepers?: readonly string[];
  /** Everyone who took or faced a kick for this team. */
  team?: string;
  /**
   * Scouts everyone in this squad who can play. If `takers` or `keepers` is given too, the squad
   * only supplies feet and shirt numbers.
   */
  squad?: readonly SquadMember[];
}

const NONE = new Float64Array(0);
const NOBODY: Totals = { id: [], name: [], taken: NONE, scored: NONE, covariates: {} };

/** Looks names up among the takers or the keepers, in matches and in training. */
export function createFinder(data: Dataset, { training, newcomers = [] }: ScoutSettings) {
  const everyTaker = withTrainingPlayers(data.takers, training?.data.takers);
  const everyKeeper = withTrainingPlayers(data.keepers ?? NOBODY, training?.data.keepers);
  const finder = (players: Totals, others: Totals) => {
    const rowOf = createLookUp(players, others, newcomers);
    return (listed: readonly Listed[], asInData = false) =>
      findAll(listed, (member): Subject => {
        const row = rowOf(member) ?? -1;
        const player = (asInData && players.name[row]) || member.player;
        return { player, id: players.id[row], foot: member.foot, number: member.number };
      });
  };
  return {
    everyTaker,
    everyKeeper,
    takers: finder(everyTaker, everyKeeper),
    keepers: finder(everyKeeper, everyTaker),
  };
}

export function chooseSubjects(
  data: Dataset,
  find: ReturnType<typeof createFinder>,
  question: Subjects,
) {
  const { takers = [], keepers = [], team, squad = [] } = question;
  const members = squad.filter(({ status }) => status !== "out");
  const listed = find.takers(members);
  const typed = (names: readonly string[]) => names.map((player) => ({ player }));
  const asListed = (subject: Subject) => {
    const isSame = ({ id, player }: Subject) =>
      (id ?? personKey(player)) === (subject.id ?? personKey(subject.player));
    return listed.find(isSame) ?? subject;
  };
  const chosen = {
    takers: find.takers(typed(takers), true).map(asListed),
    keepers: find.keepers(typed(keepers), true),
  };
  const isNamed = takers.length + keepers.length > 0;
  if (team === undefined && isNamed) return chosen;
  if (team === undefined && squad.length > 0) {
    if (members.length === 0) {
      throw new SpotkickError(
        "input",
        "Every player in the squad list is marked as out, so there is nobody to scout. Change the status of those whom you want to see.",
      );
    }
    return {
      takers: listed,
      keepers: find.keepers(members.filter(({ role }) => role === "keeper")),
    };
  }

  const isInTeam = team === undefined ? undefined : playedFor([data.takers, data.keepers], team);
  const others = (totals: Totals, named: Subject[]) =>
    totals.id
      .map((id, row) => ({ id, row, player: totals.name[row]!, taken: totals.taken[row]! }))
      .filter(
        ({ id, row }) => (isInTeam?.(totals, row) ?? true) && !named.some((each) => each.id === id),
      )
      .sort((a, b) => b.taken - a.taken || (a.id < b.id ? -1 : 1));
  return {
    takers: [...chosen.takers, ...others(find.everyTaker, chosen.takers).map(asListed)],
    keepers: [...chosen.keepers, ...others(find.everyKeeper, chosen.keepers)],
  };
}
