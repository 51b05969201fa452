import { type Dataset, defaultModel, type Fit, isSavedFit, kickColumnNames } from "@spotkick/core";
import * as reader from "@spotkick/data";
import { hasSides } from "@spotkick/scouting";
import { gatherEvidence, openSavedFit } from "@spotkick/workflow";
import { groupSort } from "d3-array";
import type { DataFile, Work } from "../work/schema.ts";
import { type Failure, failureOf } from "./failure.ts";
import { memoize } from "./memoize.ts";
import { bytesOf, type ContentRequest } from "./messages.ts";
import { contextFor, modelChoices } from "./models.ts";

export type File = Pick<DataFile, "id" | "name" | "answers" | "bundled">;
export type Input = Work["data"];

/** Answers to these options apply to all the files, not only the file that raised the question. */
const SHARED_OPTIONS = ["combine", "keepers"];
const MOST_PREVIEWS = 8;
const MOST_SUGGESTIONS = 40;

export function sourceOf({ id, name, answers, bundled }: File): reader.Source {
  const reading = reader.withSettings({}, answers);
  if (bundled) return { ...reader.bundledSource(bundled), reading };
  return { name, reading, bytes: () => bytesOf({ id }) };
}

export const textOf = async (wanted: ContentRequest) =>
  new TextDecoder().decode(await bytesOf(wanted));

export const holdsFit = async (id: string) => isSavedFit(await textOf({ id, most: 200 }));

function failureInFile(error: unknown): Failure {
  const { file, tries, ...failure } = failureOf(error);
  if (failure.questions?.some(({ option }) => option === "plugin")) {
    const remedy =
      "The app cannot load plugins. Remove this file, and add the data that it was fitted to.";
    return { message: `${failure.message} ${remedy}` };
  }
  const isShared = failure.questions?.some(({ option }) => SHARED_OPTIONS.includes(option));
  return {
    ...failure,
    file: isShared ? undefined : file,
    // An answer is kept with its file, so it need not say which file it is for.
    tries: tries?.map((settings) => settings.filter(({ option }) => option !== "for")),
  };
}

export const readFiles = memoize(async ({ files, answers, aliases: accepted }: Input) => {
  const context = contextFor();
  const each = <T>(role: DataFile["role"], read: (source: reader.Source) => Promise<T>) =>
    Promise.all(files.filter((file) => file.role === role).map((file) => read(sourceOf(file))));
  const aliases = [...accepted, ...(await each("aliases", reader.readAliases)).flat()];
  const join = await each("players", reader.readPlayerTable);

  const sources: reader.Source[] = [];
  const fits: { name: string; fit: Fit }[] = [];
  for (const file of files) {
    const { id, name, role, bundled } = file;
    if (!bundled && (await holdsFit(id)))
      fits.push({ name, fit: openSavedFit(name, await textOf({ id }), context) });
    else if (role === "matches" || role === "training") sources.push({ ...sourceOf(file), role });
  }
  const hasTraining = sources.some(({ role }) => role === "training");
  const earlier = fits.map(({ name, fit: { record } }) => ({
    name,
    data: record.data,
    training: hasTraining ? undefined : record.training?.data,
  }));

  const options = { ...reader.withSettings({}, answers), aliases, join, earlier };
  // If left and right are unclear, read the files without them, so that screens which do not need them still work.
  let sidesFailure: Failure | undefined;
  const read = await reader
    .readDataset(sources, { ...options, needsSides: true })
    .catch((error) => {
      sidesFailure = failureInFile(error);
      return reader.readDataset(sources, options);
    });

  const saved = fits[0]?.fit;
  const isAlone =
    files.filter(({ role }) => role !== "training").length === 1 && aliases.length === 0;
  const data = saved && isAlone ? saved.record.data : read.data;
  const evidence = gatherEvidence({ data, saved, training: read.training }, {}, context);
  const notes = [
    ...read.notes.map((text) => ({ text, brief: text })),
    ...read.details.map((text) => ({ text })),
    ...context.notes,
  ];
  return { ...read, evidence, aliases, notes, sidesFailure };
}, 1);

/** The first rows of each table in a file. It is empty if the file cannot be opened, which reading the file reports. */
export const previewOf = (file: File) => reader.previewTables(sourceOf(file)).catch(() => []);

/** The names of the teams in the data, sorted by their number of players, largest first. */
export function teamsOf({ takers, keepers }: Dataset): string[] {
  const teams = [takers, keepers].flatMap((totals) => totals?.teams?.flat() ?? []);
  return groupSort(
    teams,
    (players) => -players.length,
    (team) => team,
  );
}

function factsOf(data: Dataset) {
  return {
    hasTakers: data.takers.id.length > 0 && !data.takersAreKeepers,
    hasKeepers: Boolean(data.keepers?.id.length || data.takersAreKeepers),
    hasKicks: Boolean(data.kicks),
    hasShootouts: Boolean(data.kicks?.shootout?.includes(1)),
    hasSides: hasSides(data),
    columns: data.kicks ? kickColumnNames(data) : Object.keys(data.takers.covariates),
    teams: teamsOf(data),
    models: modelChoices(),
    usualModel: defaultModel(data),
  };
}

/** Describes how the files were read, or gives the error whose questions the user must answer first. */
export async function describeFiles(input: Input) {
  const { read, failure } = await readFiles(input).then(
    (read) => ({ read, failure: read.sidesFailure }),
    (error) => ({ read: undefined, failure: failureInFile(error) }),
  );
  const shown = input.files.filter(
    ({ name }, index) => index < MOST_PREVIEWS || name === failure?.file,
  );
  const files = await Promise.all(
    shown.map(async (file) => {
      const {
        layout = "",
        reading,
        columns = [],
      } = read?.readings.find((each) => each.file === sourceOf(file).name) ?? {};
      const reasons = Object.fromEntries(columns.map(({ field, why }) => [field, why]));
      const fields = reader.FIELDS_BY_LAYOUT[layout] ?? [];
      return [file.name, { previews: await previewOf(file), reading, fields, reasons }] as const;
    }),
  );
  return {
    failure,
    files: Object.fromEntries(files),
    notes: read?.notes ?? [],
    suggestedAliases: read?.suggestedAliases.slice(0, MOST_SUGGESTIONS) ?? [],
    facts: read && factsOf(read.evidence.data),
  };
}
