import type { ShootoutResult, SquadMember } from "@spotkick/core";
import { isTitled, Rank } from "./evidence/titles.ts";
import { type DatasetInput, datasetReader } from "./read-dataset.ts";
import { resultsReader } from "./read-results.ts";
import { squadReader } from "./read-squad.ts";
import { type ReaderMaker, readWith } from "./reader.ts";
import type { ReadOptions, Source } from "./source.ts";
import type { Frame } from "./table/frame.ts";
import { Claim } from "./table/layout.ts";
import { PLAYER } from "./vocabulary/headers.ts";

export type AnyInput = DatasetInput | { results: ShootoutResult[] } | { squad: SquadMember[] };

/** The reader, for only those tables that bear a sign of its layout. Penalties come before it. */
function wary(
  make: ReaderMaker<AnyInput>,
  isSigned: (frame: Frame) => unknown,
): ReaderMaker<AnyInput> {
  return (options, log) => {
    const reader = make(options, log);
    const layouts = reader.layouts.map((layout) => ({
      ...layout,
      settle: (frame: Frame) =>
        layout.settle(frame) > Claim.none && isSigned(frame) ? Claim.vague + 0.1 : Claim.none,
    }));
    return { ...reader, layouts };
  };
}

// A table of penalties under unknown headers still has a player, or a team and an outcome.
const OTHER_READERS = [
  wary(resultsReader, (frame) => {
    const { winner, wins, outcome } = frame.fields;
    const isOfPlayers = frame.columns.some((column) => isTitled(column, `player, ${PLAYER}`));
    return (
      !isOfPlayers &&
      (winner || wins || outcome?.values.some((cell) => /^(?:won|lost)$/i.test(cell)))
    );
  }),
  wary(squadReader, (frame) =>
    ["role", "concedes", "slot"].some((field) => frame.rankOf(field) >= Rank.own),
  ),
];

/** Reads files of whichever layout their headers show. A folder is read for its penalties. */
export function readAnyLayout(sources: readonly Source[], options: ReadOptions = {}) {
  const others = sources.some(({ optional }) => optional) ? [] : OTHER_READERS;
  return readWith<AnyInput>([datasetReader, ...others], sources, options);
}
