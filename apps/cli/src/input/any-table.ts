import {
  type Dataset,
  isoDate,
  keepersAsTakers,
  type ShootoutResult,
  SpotkickError,
  type SquadMember,
} from "@spotkick/core";
import {
  datasetTable,
  type ReadOptions,
  readAnyLayout,
  renameSquad,
  type Source,
  type TableReading,
} from "@spotkick/data";
import { describeIncompleteFeeds, type Table, tabulate } from "@spotkick/report/table";
import { openSavedFits } from "../fitting/saved.ts";
import { checkDestination } from "../output/destination.ts";
import { note, warn } from "../output/notes.ts";
import type { FlagsOf } from "../program/flag-values.ts";
import type { importFiles } from "../program/import.ts";
import type { Session } from "../session/session.ts";
import { aliasTable, noteDuplicateNames } from "./duplicate-names.ts";
import { type InputFlags, leavesFitAlone } from "./options.ts";
import { dataSources, noted, readFlagged } from "./read-input.ts";

export type TableFlags = InputFlags & FlagsOf<typeof importFiles>;

export interface CleanTable extends Table {
  layout: string;
  data?: Dataset;
}

function partToWrite(data: Dataset, { keepers, totals }: TableFlags): Dataset {
  if (data.takersAreKeepers) return data;
  if (keepers) return keepersAsTakers(data);
  if (data.keepers && !data.kicks)
    note("This table has only the takers' totals. Add --keepers to write the keepers' totals.");
  return totals ? { takers: data.takers } : data;
}

/** A table of the rows, without the columns that no row fills. */
function tableOf(rows: readonly Record<string, unknown>[], keys: string): Table {
  const isUsed = (key: string) => rows.some((row) => row[key] !== undefined);
  return tabulate(
    rows,
    keys
      .split(" ")
      .filter(isUsed)
      .map((key) => ({ key })),
  );
}

function squadTable(squad: readonly SquadMember[]): CleanTable {
  const rows = squad.map((member) => ({ ...member }));
  return {
    layout: "squad",
    ...tableOf(rows, "id player role status rate concedes slot number foot"),
  };
}

function resultsTable(results: readonly ShootoutResult[]): CleanTable {
  const rows = results.map(({ date, won, ...result }) => ({
    ...result,
    date: date === undefined ? undefined : isoDate(date),
    outcome: won ? "won" : "lost",
  }));
  return { layout: "results", ...tableOf(rows, "date category team opponent outcome") };
}

function rolesTable(readings: readonly TableReading[]): CleanTable {
  const rows = readings.flatMap(({ file, layout, why, columns }) => {
    note(`Read ${file} as a table of ${layout}${why ? `, because ${why}` : ""}.`);
    const named = readings.length > 1 && { file };
    return columns.map(({ title, field, ...reason }) => ({
      ...named,
      column: title,
      role: field,
      ...reason,
    }));
  });
  return { layout: "roles", ...tableOf(rows, "file column role rule why") };
}

async function readRenaming(sources: Source[], options: ReadOptions) {
  const input = await readAnyLayout(sources, options);
  return "squad" in input ? { ...input, squad: renameSquad(input.squad, options.aliases) } : input;
}

/** Reads the files or a saved fit into the table that `import` writes. */
export async function readCleanTable(
  paths: string[],
  flags: TableFlags,
  session: Session,
): Promise<CleanTable> {
  const { saved, earlier, files } = openSavedFits(paths, session.runner);
  let whole =
    saved && paths.length === 1 && !flags.suggestAliases && !flags.explain && leavesFitAlone(flags)
      ? saved.record.data
      : undefined;
  if (!whole) {
    const sources = dataSources(files, { earlier });
    // The command's own check saw only the paths as typed, and not the files inside a folder.
    if (flags.out !== undefined)
      checkDestination(
        flags.out,
        "table",
        sources.map(({ name }) => name),
      );
    const takers = flags.totals ? "required" : "ifAny";
    const job = {
      ...flags,
      earlier,
      takers,
      keepsTraining: !flags.totals && !flags.keepers,
    } as const;
    const input = noted(await readFlagged(readRenaming, sources, job, session));
    if (flags.explain) return rolesTable(input.readings);
    if (flags.suggestAliases) {
      return { layout: "aliases", ...aliasTable("data" in input ? input.suggestedAliases : []) };
    }
    const idle =
      "data" in input
        ? undefined
        : (["join", "combine", "aliases"] as const).find(
            (flag) => flags[flag] && !(flag === "aliases" && "squad" in input),
          );
    if (idle)
      throw new SpotkickError(
        "usage",
        `--${idle} applies only to files of penalty kicks or totals, not to a squad list or shootout results. Leave it out.`,
      );
    if ("squad" in input) return squadTable(input.squad);
    if ("results" in input) return resultsTable(input.results);
    noteDuplicateNames(input.suggestedAliases);
    whole = input.data;
  }
  const data = partToWrite(whole, flags);
  // Totals do not show that failed kicks may be missing, so warn of that now.
  const gaps = !data.kicks && describeIncompleteFeeds(whole);
  if (gaps) warn(gaps);
  return { ...datasetTable(data), data };
}
