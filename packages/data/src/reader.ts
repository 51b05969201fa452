import { SpotkickError } from "@spotkick/core";
import { Log } from "./log.ts";
import { nameSources, type ReadOptions, type Source } from "./source.ts";
import type { Frame } from "./table/frame.ts";
import type { Layout } from "./table/layout.ts";
import { readFrames } from "./table/read-frames.ts";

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

/** Sentences for the user: what was read, and then what was left out and why. */
export interface Notes {
  notes: string[];
}

/** Reads the files with whichever of the readers their headers call for. */
export async function readWith<Result>(
  makers: readonly ReaderMaker<Result>[],
  sources: readonly Source[],
  options: ReadOptions,
): Promise<Result & Notes> {
  const log = new Log();
  const readers = makers.map((make) => make(options, log));
  let first: { reader: Reader<Result>; file: string; layout: Layout } | undefined;
  const layouts = readers.flatMap((reader) => reader.layouts);
  await readFrames(sources, layouts, options, log, (frame, layout) => {
    const { file } = frame.origin;
    const reader = readers.find((each) => each.layouts.includes(layout))!;
    first ??= { reader, file, layout };
    if (reader === first.reader) return reader.add(frame, layout);
    throw new SpotkickError(
      "input",
      `${first.file} is a table of ${first.layout.name} and ${file} one of ${layout.name}. Read them one at a time.`,
    );
  });
  const reader = first?.reader ?? readers[0]!;
  const { result, summary } = reader.finish();
  const names = nameSources([...(options.earlier ?? []), ...sources]);
  if (summary) return { ...result, notes: [`Read ${summary} from ${names}.`, ...log.notes()] };
  const why = log.notes().join(" ") || "It needs at least one row under its header.";
  throw new SpotkickError("input", `No ${reader.noun} were found in ${names}. ${why}`);
}
