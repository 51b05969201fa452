import type { Dataset, ShootoutResult, SquadMember } from "@spotkick/core";
import { datasetReader } from "./read-dataset.ts";
import { resultsReader } from "./read-results.ts";
import { squadReader } from "./read-squad.ts";
import { type ReaderMaker, readWith } from "./reader.ts";
import type { ReadOptions, Source } from "./source.ts";
import type { Layout } from "./table/layout.ts";

export type AnyInput = { data: Dataset } | { results: ShootoutResult[] } | { squad: SquadMember[] };

/** The reader, for only those tables that bear a sign of its layout. */
function wary(make: ReaderMaker<AnyInput>, applies: Layout["applies"]): ReaderMaker<AnyInput> {
  return (options, log) => {
    const reader = make(options, log);
    return { ...reader, layouts: reader.layouts.map((layout) => ({ ...layout, applies })) };
  };
}

// A table of penalties under unknown headers still has a player, or a team and an outcome.
const OTHER_READERS = [
  wary(
    resultsReader,
    (has, cells) => has("winner") || cells.some((cell) => /^(?:won|lost)$/i.test(cell)),
  ),
  wary(squadReader, (has) => has("role, concedes, slot")),
];

/** Reads files of whichever layout their headers show. A folder is read for its penalties. */
export function readAnyLayout(sources: readonly Source[], options: ReadOptions = {}) {
  const others = sources.some(({ optional }) => optional) ? [] : OTHER_READERS;
  return readWith<AnyInput>([datasetReader, ...others], sources, options);
}
