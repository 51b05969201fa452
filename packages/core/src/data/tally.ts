import {
  type Dataset,
  type Kicks,
  type Labels,
  Outcome,
  type Players,
  type Totals,
} from "./dataset.ts";

/** Players to be totalled, with any covariates of their own. */
export type Roster = Players & Partial<Pick<Totals, "covariates">>;

/** Each player's teams, ordered by their last kick for them. */
function teamsOf(count: number, player: Int32Array, team: Labels, when?: Float64Array): string[][] {
  const lastKick = Array.from({ length: count }, () => new Map<number, number>());
  for (let kick = 0; kick < player.length; kick++) {
    const seen = lastKick[player[kick]!];
    const label = team.index[kick]!;
    if (!seen || label < 0) continue;
    const time = when ? when[kick]! || 0 : kick;
    if (!(seen.get(label)! >= time)) seen.set(label, time);
  }
  return lastKick.map((seen) =>
    [...seen].sort((a, b) => a[1] - b[1]).map(([label]) => team.values[label]!),
  );
}

/** Totals for the players who have a kick, and the kicks' column renumbered to match. */
function tally(roster: Roster, player: Int32Array, kicks: Kicks, team?: Labels) {
  const rowOf = new Int32Array(roster.id.length).fill(-1);
  for (let kick = 0; kick < player.length; kick++) {
    if (player[kick]! >= 0) rowOf[player[kick]!] = 0;
  }
  const kept: number[] = [];
  for (let row = 0; row < rowOf.length; row++) {
    if (rowOf[row] === 0) rowOf[row] = kept.push(row) - 1;
  }

  const index = new Int32Array(player.length);
  const taken = new Float64Array(kept.length);
  const byOutcome = Array.from({ length: 4 }, () => new Float64Array(kept.length));
  for (let kick = 0; kick < player.length; kick++) {
    const row = player[kick]! < 0 ? -1 : rowOf[player[kick]!]!;
    index[kick] = row;
    if (row < 0) continue;
    taken[row]!++;
    byOutcome[kicks.outcome[kick]!]![row]!++;
  }

  const totals: Totals = {
    id: kept.map((row) => roster.id[row]!),
    name: kept.map((row) => roster.name[row]!),
    taken,
    scored: byOutcome[Outcome.goal]!,
    covariates: Object.fromEntries(
      Object.entries(roster.covariates ?? {}).map(([name, values]) => [
        name,
        Float64Array.from(kept, (row) => values[row]!),
      ]),
    ),
  };
  if (!byOutcome[Outcome.failed]!.some((count) => count > 0)) {
    totals.saved = byOutcome[Outcome.saved]!;
    totals.missed = byOutcome[Outcome.missed]!;
  }
  if (team) {
    // Only rankings read the teams, and the many subsets of an evaluation would each pay for them.
    let teams: string[][] | undefined;
    Object.defineProperty(totals, "teams", {
      enumerable: true,
      get: () => (teams ??= teamsOf(kept.length, index, team, kicks.date ?? kicks.season)),
    });
  }
  return { totals, index };
}

/** Adds up kicks, whose `taker` and `keeper` are rows of the rosters. Players with no kick drop out. */
export function datasetFromKicks(kicks: Kicks, takers: Roster, keepers?: Roster): Dataset {
  const taking = tally(takers, kicks.taker, kicks, kicks.team);
  const data = { takers: taking.totals, kicks: { ...kicks, taker: taking.index } };
  if (!keepers || !kicks.keeper) return data;
  const keeping = tally(keepers, kicks.keeper, kicks, kicks.opponent);
  return { ...data, keepers: keeping.totals, kicks: { ...data.kicks, keeper: keeping.index } };
}
