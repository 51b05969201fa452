import { isSpotkickError, SpotkickError } from "@spotkick/core";
import { Rank } from "./evidence/titles.ts";
import { openFiles } from "./formats/open.ts";
import { checkCount } from "./limits.ts";
import { Log } from "./log.ts";
import { checkFields } from "./reading/fields.ts";
import type { Reading } from "./reading/reading.ts";
import { Refusal } from "./reading/refusal.ts";
import { type Context, settleFile, settleIfOurs } from "./reading/settle-file.ts";
import type { Settled } from "./reading/settle-table.ts";
import type { Records } from "./reading/sheets.ts";
import { readOrAdvise } from "./reading/trials.ts";
import { UnusedSettings } from "./reading/unused.ts";
import { nameSources, type ReadOptions, type Source } from "./source.ts";
import type { Frame } from "./table/frame.ts";
import type { Layout } from "./table/layout.ts";
import { quoted } from "./wording.ts";

/** Makes one kind of result out of tables, a file at a time. */
export interface Reader<Result> {
  layouts: readonly Layout[];
  add(frame: Frame, layout: Layout): void;
  /** `summary` completes "Read ...". It is left out if the files held nothing. */
  finish(): { result: Result; summary?: string; records?(): Records };
  /** What was looked for, as in "No penalties were found". */
  noun: string;
}

export type ReaderMaker<Result> = (options: ReadOptions, log: Log) => Reader<Result>;

export interface Notes {
  /** Sentences for the user: what was read, and then what was left out and why. */
  notes: string[];
  /** How each table was read, with the columns that the evidence settled. */
  readings: { file: string; layout: string; reading: Reading }[];
  /** The parts of the reading that some file obeyed, to pass as `shared` with further files. */
  obeyed: string[];
}

/** Says which columns were taken for the telling fields, where their headers are not ours. */
function remarkOnAliases({ frame, layout }: Settled): void {
  const aliased = layout.telling
    .filter((field) => frame.fields[field] && frame.rankOf(field) < Rank.own)
    .filter((field) => !["player", "taker"].includes(field) || frame.rankOf(field) < Rank.sure)
    .map(
      (field) =>
        `${quoted(frame.fields[field]!.title || frame.refer(frame.fields[field]!))} as ${field}`,
    );
  if (aliased.length > 0) frame.log.remark(`Used ${aliased.join(", ")}.`);
}

function readingOf({ frame, layout }: Settled): Notes["readings"][number] {
  const { file, table, options } = frame.origin;
  const { encoding, noHeader, where, outcomes, dateOrder, sides, mirror, noMirror, shotUnits } =
    options;
  const found = Object.entries(frame.fields).flatMap(([field, column]) =>
    column && column.at >= 0 ? [[field, frame.refer(column)]] : [],
  );
  const columns = Object.fromEntries([...[...frame.waived].map((field) => [field, ""]), ...found]);
  const reading = {
    encoding,
    sheet: table.title,
    noHeader,
    where,
    columns,
    outcomes,
    dateOrder,
    mirror,
    noMirror,
    sides,
    shotUnits,
  };
  return { file, layout: layout.name, reading };
}

/** The pipeline that every file goes through: bytes, tables, a settled reading, and its result. */
async function readOnce<Result>(
  makers: readonly ReaderMaker<Result>[],
  sources: readonly Source[],
  options: ReadOptions,
  isTrial: boolean,
): Promise<Result & Notes> {
  const { guard = (work) => work() } = options;
  const log = new Log();
  const readers = makers.map((make) => make(options, log));
  const readerAt = (layout: Layout) => readers.findIndex((each) => each.layouts.includes(layout));
  const unused = new UnusedSettings();
  const context: Context = {
    layouts: readers.flatMap((reader) => reader.layouts),
    isTrial,
    isAlone: sources.length + (options.earlier?.length ?? 0) === 1,
    unused,
    weigh({ frame, layout }) {
      if (frame.open.length > 0) return undefined;
      const scratch = makers[readerAt(layout)]!({ keepers: options.keepers }, new Log());
      try {
        scratch.add(frame.fork(), layout);
        return scratch.finish().records?.();
      } catch (error) {
        if (isSpotkickError(error) && error.code === "input") return undefined;
        throw error;
      }
    },
  };

  const readings: Notes["readings"] = [];
  let first: Settled | undefined;
  let rows = 0;
  function apply(settled: Settled): void {
    const { frame, layout, complaints } = settled;
    for (const [setting, complaint] of complaints) unused.report(setting, complaint);
    if (sources.length === 1) unused.check(options);
    if (frame.open.length > 0) throw new Refusal(frame.open);
    if (first && readerAt(layout) !== readerAt(first.layout)) {
      throw new SpotkickError(
        "input",
        `${readings[0]!.file} is a table of ${first.layout.name} and ${frame.origin.file} one of ${layout.name}. Read them one at a time.`,
      );
    }
    first ??= settled;
    remarkOnAliases(settled);
    readings.push(readingOf(settled));
    readers[readerAt(layout)]!.add(frame, layout);
    log.absorb(frame.log);
    rows += frame.length;
    checkCount("The input", rows, "rows");
  }

  for await (const opened of openFiles(sources, options, log)) {
    guard(() => {
      const tables = opened.optional ? settleIfOurs(opened, context) : settleFile(opened, context);
      if (tables.length === 0) log.skipFile("without the columns that are needed", opened.name);
      tables.forEach(apply);
    });
  }
  unused.check(options);

  const reader = readers[first ? readerAt(first.layout) : 0]!;
  const { result, summary } = guard(() => reader.finish());
  const names = nameSources([...(options.earlier ?? []), ...sources]);
  if (summary) {
    const notes = [`Read ${summary} from ${names}.`, ...log.notes()];
    return { ...result, notes, readings, obeyed: [...unused.obeyed] };
  }
  const why = log.notes().join(" ") || "It needs at least one row under its header.";
  throw new SpotkickError("input", `No ${reader.noun} were found in ${names}. ${why}`);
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
  return readOrAdvise(
    given,
    checkFields({ ...options, severalFiles: options.severalFiles || sources.length > 1 }),
    (...attempt) => readOnce(makers, ...attempt),
  );
}
