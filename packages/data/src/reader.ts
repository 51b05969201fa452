import { openFiles } from "./formats/open.ts";
import { checkCount } from "./limits.ts";
import { Log } from "./log.ts";
import { explain, noteForeignHeaders, type TableReading } from "./reading/explain.ts";
import { interpretFile, interpretIfData } from "./reading/interpret.ts";
import { problemWith, ReadError } from "./reading/read-error.ts";
import { isGiven } from "./reading/reading.ts";
import { readOrAdvise } from "./reading/trials.ts";
import {
  checkFields,
  checkUnusedSettings,
  trackUnusedSettings,
  type UnusedSettings,
} from "./reading/unused-settings.ts";
import type { InterpretedTable } from "./rules/choose-layout.ts";
import { nameSources, type ReadOptions, type Source } from "./source.ts";
import type { Frame } from "./table/frame.ts";
import type { Layout } from "./table/layout.ts";
import { badInput } from "./wording.ts";

/** Makes one kind of result out of tables, a file at a time. */
export interface Reader<Result> {
  layouts: readonly Layout[];
  add(frame: Frame, layout: Layout): void;
  /** `summary` completes "Read ...". It is left out if the files held nothing. */
  finish(): { result: Result; summary?: string };
  /** What was looked for, as in "No penalties were found". */
  noun: string;
}

export type ReaderMaker<Result> = (options: ReadOptions, log: Log) => Reader<Result>;

export interface Notes {
  /** Sentences that the user should see: what was read, and what was left out or assumed. */
  notes: string[];
  /** Sentences for a user who asks for more, such as which column was used for what. */
  details: string[];
  readings: TableReading[];
}

/**
 * Asks which file a row filter is for, if it empties a file whose columns differ from the others'.
 */
function checkEmptied(emptied: Map<string, string>, filled: Map<string, string>): void {
  const headers = new Set(filled.values());
  const [file] = [...emptied].find(([, header]) => !headers.has(header)) ?? [];
  if (file === undefined || filled.size === 0) return;
  const choices = [...filled.keys()];
  const question = { text: "Which file is the row filter meant for?", option: "for", choices };
  const problem = `No row of ${file} passes the row filter, so the whole file would be left out.`;
  throw new ReadError([problemWith(problem, question, choices.length === 1 ? choices : [])]);
}

/**
 * Reads the files once: opens each, works out its layout, and hands its tables to the matching
 * reader.
 */
async function readOnce<Result>(
  makers: readonly ReaderMaker<Result>[],
  sources: readonly Source[],
  options: ReadOptions,
): Promise<Result & Notes> {
  const { guard = (work) => work() } = options;
  const log = new Log();
  const readers = makers.map((make) => make(options, log));
  const readerAt = (layout: Layout) => readers.findIndex((each) => each.layouts.includes(layout));
  const layouts = readers.flatMap((reader) => reader.layouts);
  const unused: UnusedSettings = new Map();

  const readings: TableReading[] = [];
  const [emptied, filled] = [new Map<string, string>(), new Map<string, string>()];
  let first: Layout | undefined;
  let rows = 0;
  function apply(settled: InterpretedTable): void {
    const { frame, layout } = settled;
    const { file } = frame.origin;
    trackUnusedSettings(unused, settled, options);
    if (sources.length === 1) checkUnusedSettings(unused);
    const isEmptied =
      frame.feed.length === 0 && isGiven(frame.origin.options.where) && sources.length > 1;
    (isEmptied ? emptied : filled).set(file, frame.header);
    // One match of a season's feed may well have no penalty.
    if (frame.hasNoPenalty && sources.length > 1) {
      log.skipFile("with no penalty", file);
      return;
    }
    if (isEmptied) {
      log.absorb(frame.log);
      return;
    }
    if (frame.problems.length > 0) throw new ReadError(frame.problems);
    first ??= layout;
    if (readerAt(layout) !== readerAt(first)) {
      throw badInput(
        `${readings[0]!.file} is a table of ${first.name} and ${file} is a table of ${layout.name}, so they cannot be combined. Give one file at a time.`,
      );
    }
    noteForeignHeaders(settled);
    readers[readerAt(layout)]!.add(frame, layout);
    readings.push(explain(settled));
    log.absorb(frame.log);
    rows += frame.length;
    checkCount("The input", rows, "rows");
  }

  await openFiles(sources, options, log, (opened) =>
    guard(() => {
      const tables = (opened.optional ? interpretIfData : interpretFile)(opened, layouts);
      if (tables.length === 0) log.skipFile("without the columns that are needed", opened.file);
      tables.forEach(apply);
    }),
  );
  checkUnusedSettings(unused);
  checkEmptied(emptied, filled);

  const reader = readers[first ? readerAt(first) : 0]!;
  const { result, summary } = guard(() => reader.finish());
  const ofMatches = sources.filter(({ role }) => role !== "training");
  const named = [...(options.earlier ?? []), ...ofMatches];
  const names = nameSources(named.length > 0 ? named : sources);
  if (summary) {
    const notes = [`Read ${summary} from ${names}.`, ...log.notes()];
    return Object.assign(result as Result & object, { notes, details: [...log.details], readings });
  }
  const why = log.notes().join(" ") || "A file needs at least one row under its header.";
  throw badInput(`No ${reader.noun} were found in ${names}. ${why}`);
}

/** Reads the files with whichever of the readers their headers and cells call for. */
export async function readWith<Result>(
  makers: readonly ReaderMaker<Result>[],
  sources: readonly Source[],
  options: ReadOptions,
): Promise<Result & Notes> {
  const given = sources.map((source) => ({
    ...source,
    reading: source.reading && checkFields(source.reading),
  }));
  return readOrAdvise(given, checkFields(options), (...attempt) => readOnce(makers, ...attempt));
}

/** Reads a file of one table, of a layout that is known beforehand. */
export async function readOne<T>(
  source: Source,
  options: ReadOptions,
  layout: Layout,
  read: (frame: Frame) => T,
): Promise<T> {
  const result = {} as { value: T };
  const add = (frame: Frame) => Object.assign(result, { value: read(frame) });
  const finish = () => ({ result, summary: layout.name });
  const reader = () => ({ noun: "rows", layouts: [layout], add, finish });
  return (await readWith([reader], [source], options)).value;
}
