import {
  type Dataset,
  defaultModel,
  type Fit,
  isSavedFit,
  loadFit,
  openTraining,
  type Setting,
} from "@spotkick/core";
import * as reader from "@spotkick/data";
import { describeTraining } from "@spotkick/report/table";
import { hasSides } from "@spotkick/scouting";
import { type Failure, failureOf } from "./failure.ts";
import { keepingLatest } from "./latest.ts";
import { modelChoices, runnerFor } from "./models.ts";

export interface DataFile {
  id: string;
  name: string;
  role: "matches" | "training" | "players" | "aliases";
  /** The user's answers about this file alone. */
  answers: Setting[];
  /** The id of a bundled table, which has no `content`. */
  bundled?: string;
  content?: Blob;
}

export interface Input {
  files: DataFile[];
  /** Answers about the files together, such as whether to add their totals. */
  answers: Setting[];
  aliases: reader.Alias[];
}

/** With the file to which the answers belong. */
type FileFailure = Failure & { file?: string };

/** These hold for the whole job, whichever file raises them. */
const SHARED_OPTIONS = ["combine", "keepers"];
const MOST_PREVIEWS = 8;
const MOST_SUGGESTIONS = 40;

export function sourceOf({
  name,
  answers,
  bundled,
  content,
}: Omit<DataFile, "id" | "role">): reader.Source {
  const reading = reader.withSettings({}, answers);
  if (bundled) return { ...reader.bundledSource(bundled), reading };
  return { name, reading, bytes: async () => new Uint8Array(await content!.arrayBuffer()) };
}

function blame(error: unknown, file: DataFile | undefined): never {
  throw Object.assign(error as object, { file });
}

async function readTogether(files: DataFile[], options: reader.ReadOptions) {
  let done = 0;
  const onProgress = (count: number) => {
    done = count;
  };
  const read = (some: DataFile[]) =>
    reader.readDataset(some.map(sourceOf), { ...options, onProgress });
  return read(files).catch(async (error) => {
    const file = files.length === 1 ? files[0] : files[done];
    // Its likely answers must be tried on this file alone, since they will hold for no other.
    if (file && files.length > 1) await read([file]).catch((own) => blame(own, file));
    return blame(error, file);
  });
}

export const readFiles = keepingLatest(async ({ files, answers, aliases }: Input) => {
  const having = (role: DataFile["role"]) => files.filter((file) => file.role === role);
  const each = <T>(role: DataFile["role"], read: (source: reader.Source) => Promise<T>) =>
    Promise.all(
      having(role).map((file) => read(sourceOf(file)).catch((error) => blame(error, file))),
    );
  const tables: DataFile[] = [];
  const fits: { name: string; fit: Fit }[] = [];
  for (const file of having("matches")) {
    const { name, content } = file;
    if (!content || !isSavedFit(await content.slice(0, 200).text())) tables.push(file);
    else fits.push({ name, fit: loadFit(await content.text(), runnerFor().runner) });
  }
  const earlier = fits.map(({ name, fit }) => ({ name, data: fit.record.data }));
  const saved = fits[0]?.fit;
  const options = {
    ...reader.withSettings({}, answers),
    aliases: [...aliases, ...(await each("aliases", reader.readAliases)).flat()],
  };
  const join = await each("players", reader.readPlayerTable);
  // A doubt about left and right holds up only the scouting, and is asked apart from any other.
  let sidesFailure: FileFailure | undefined;
  const readWithSides = (some: DataFile[], more: reader.ReadOptions = {}) =>
    readTogether(some, { ...options, ...more, needsSides: true }).catch((error) => {
      sidesFailure ??= failureInFile(error);
      return readTogether(some, { ...options, ...more });
    });
  const read = await readWithSides(tables, { join, earlier });
  const isUntouched = having("matches").length === 1 && options.aliases.length + join.length === 0;
  const data = saved && isUntouched ? saved.record.data : read.data;
  const matches = { ...read, data, saved, aliases: options.aliases };
  if (having("training").length === 0)
    return { ...matches, sidesFailure, training: saved?.record.training, doubts: [] };
  const practice = await readWithSides(having("training"));
  const { training, doubts } = openTraining(practice.data, matches.data);
  return {
    ...matches,
    notes: [...matches.notes, describeTraining(training)],
    readings: [...matches.readings, ...practice.readings],
    sidesFailure,
    training,
    doubts,
  };
}, 1);

/** A file that cannot be opened has no preview. The reader's own message says why. */
export const previewOf = (file: Omit<DataFile, "id" | "role">) =>
  reader.previewTables(sourceOf(file)).catch(() => []);

function factsOf(data: Dataset) {
  const teams = [data.takers, data.keepers].flatMap((totals) => totals?.teams?.flat() ?? []);
  return {
    hasTakers: data.takers.id.length > 0 && !data.takersAreKeepers,
    hasKeepers: Boolean(data.keepers?.id.length || data.takersAreKeepers),
    hasKicks: Boolean(data.kicks),
    hasShootouts: Boolean(data.kicks?.shootout?.includes(1)),
    hasSides: hasSides(data),
    teams: [...new Set(teams)].sort(new Intl.Collator("en").compare),
    models: modelChoices(),
    usualModel: defaultModel(data),
  };
}

function failureInFile(error: unknown): FileFailure {
  const failure = failureOf(error);
  const isShared = failure.questions?.some(({ option }) => SHARED_OPTIONS.includes(option));
  const file = isShared ? undefined : (error as { file?: DataFile }).file?.id;
  return { ...failure, file };
}

/** How the files were read, or else what must be settled first. */
export async function describeFiles(input: Input) {
  const { read, failure } = await readFiles(input).then(
    (read) => ({ read, failure: read.sidesFailure }),
    (error) => ({ read: undefined, failure: failureInFile(error) }),
  );
  const shown = input.files.filter(
    ({ id }, index) => index < MOST_PREVIEWS || id === failure?.file,
  );
  const files = await Promise.all(
    shown.map(async (file) => {
      const { layout = "", reading } =
        read?.readings.find((each) => each.file === sourceOf(file).name) ?? {};
      const fields = reader.FIELDS_BY_LAYOUT[layout] ?? [];
      return [file.id, { previews: await previewOf(file), reading, fields }] as const;
    }),
  );
  return {
    failure,
    files: Object.fromEntries(files),
    notes: read?.notes ?? [],
    doubts: read?.doubts ?? [],
    suggestedAliases: read?.suggestedAliases.slice(0, MOST_SUGGESTIONS) ?? [],
    facts: read && factsOf(read.data),
  };
}
