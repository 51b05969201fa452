import type { ShootoutResult, SquadMember } from "@spotkick/core";
import { type DatasetInput, datasetReader } from "./read-dataset.ts";
import { resultsReader } from "./read-results.ts";
import { squadReader } from "./read-squad.ts";
import { readWith } from "./reader.ts";
import type { ReadOptions, Source } from "./source.ts";

export type AnyInput = DatasetInput | { results: ShootoutResult[] } | { squad: SquadMember[] };

/** Reads files of whichever layout their headers show. A folder is read for its penalties. */
export function readAnyLayout(sources: readonly Source[], options: ReadOptions = {}) {
  const others = sources.some(({ optional }) => optional) ? [] : [resultsReader, squadReader];
  return readWith<AnyInput>([datasetReader, ...others], sources, options);
}
