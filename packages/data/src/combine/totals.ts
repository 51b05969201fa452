import type { Labels, Totals } from "@spotkick/core";
import { readSeason } from "../cells/dates.ts";
import type { TotalsPart } from "../layouts/totals.ts";
import { counted } from "../wording.ts";
import type { Combining } from "./dataset.ts";
import { type Appearances, suggestAliases } from "./duplicate-names.ts";
import { identify, peopleOf } from "./identity.ts";
import { dropRepeatedTotals } from "./repeated-totals.ts";
import { labelAt } from "./same-kick.ts";
import { batchOf, stack } from "./stack.ts";

function sums(player: Int32Array, count: number, values: Float64Array): Float64Array {
  const totals = new Float64Array(count);
  for (let row = 0; row < player.length; row++) totals[player[row]!]! += values[row]!;
  return totals;
}

/**
 * Each player's value, or NaN if their rows differ. Adding up would suit minutes but not height.
 */
function agreed(player: Int32Array, count: number, values: Float64Array): Float64Array {
  const common = new Float64Array(count);
  for (let row = 0; row < player.length; row++) common[player[row]!] = values[row]!;
  for (let row = 0; row < player.length; row++) {
    if (common[player[row]!] !== values[row]) common[player[row]!] = Number.NaN;
  }
  return common;
}

/** Each player's teams. A cell lists several as "Mainz; Köln", which is how they are written out. */
function teamsOf(player: Int32Array, count: number, { index, values }: Labels): string[][] {
  const lists = values.map((cell) => cell.split("; "));
  const teams = Array.from({ length: count }, () => new Set<string>());
  for (let row = 0; row < player.length; row++) {
    for (const team of lists[index[row]!] ?? []) {
      teams[player[row]!]!.delete(team);
      teams[player[row]!]!.add(team);
    }
  }
  return teams.map((names) => [...names]);
}

/** Totals that are already one row per player, as a part to be combined with others. */
export function partOfTotals(file: string, totals: Totals): TotalsPart {
  const { id, taken, scored, saved, missed, teams, covariates } = totals;
  const index = Int32Array.from(id.keys());
  const team = teams && {
    index: index.map((row) => (teams[row]!.length > 0 ? row : -1)),
    values: teams.map((names) => names.join("; ")),
  };
  return {
    file,
    header: file,
    people: peopleOf(totals, index),
    columns: { taken, scored, saved, missed, team },
    covariates,
  };
}

/** Each row's season as the year in which it began, however the file spells it. */
function yearsOf({ index, values }: Labels): Float64Array {
  const years = values.map((text) => {
    try {
      return readSeason(text);
    } catch {
      // Totals may be for a span such as "Career", which dates nothing.
      return Number.NaN;
    }
  });
  return Float64Array.from(index, (code) => years[code] ?? Number.NaN);
}

/** The totals of all files, with each player's rows added up. */
export function combineTotals(parts: readonly TotalsPart[], combining: Combining): Totals {
  const { log, renamer } = combining;
  const files = parts.map(({ file, header, people, columns: { team, season, taken, scored } }) => ({
    file,
    header,
    people,
    team,
    season: season && yearsOf(season),
    recordAt: (row: number) =>
      taken[row]! > 1 ? `${scored[row]}/${taken[row]} ${labelAt(season, row)}` : "",
  }));
  const { players, rows } = identify(renamer.renameAll(files), combining);
  const batches = parts.map(({ file, columns }, at) =>
    batchOf(
      file,
      { player: rows[at]!, ...columns, season: files[at]!.season },
      columns.taken.length,
    ),
  );
  dropRepeatedTotals(batches, players, combining);
  const columns = stack(batches) as unknown as Omit<TotalsPart["columns"], "season"> & Appearances;
  combining.suggest.push(() => suggestAliases(players, columns));
  const covariates = stack(
    batches.map((batch, at) => ({ ...batch, columns: parts[at]!.covariates })),
  );

  const { player, team } = columns;
  const count = players.id.length;
  if (player.length > count) {
    log.note(`Added up ${counted(player.length, "row")} into ${counted(count, "player")}.`);
  }
  const totals: Totals = {
    id: players.id,
    name: players.name,
    taken: sums(player, count, columns.taken),
    scored: sums(player, count, columns.scored),
    covariates: Object.fromEntries(
      Object.entries(covariates).map(([name, values]) => [
        name,
        agreed(player, count, values as Float64Array),
      ]),
    ),
  };
  for (const name of ["saved", "missed"] as const) {
    const counts = columns[name];
    if (counts && !counts.some(Number.isNaN)) totals[name] = sums(player, count, counts);
  }
  if (team) totals.teams = teamsOf(player, count, team);
  return totals;
}
