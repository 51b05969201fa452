import { type Dataset, SpotkickError, type Totals } from "@spotkick/core";
import { createSpeller } from "./cells/spellings.ts";
import { combineDataset, type Parts } from "./combine/dataset.ts";
import type { SuggestedAlias } from "./combine/doubles.ts";
import { KICKS, readKicks } from "./layouts/kicks.ts";
import { KEEPERS, readTotals, TOTALS } from "./layouts/totals.ts";
import { type ReaderMaker, readWith } from "./reader.ts";
import type { ReadOptions, Source } from "./source.ts";
import { counted, figure } from "./wording.ts";

function sum(counts: Float64Array | Uint8Array): number {
  let total = 0;
  for (let row = 0; row < counts.length; row++) total += counts[row]!;
  return total;
}

function outcomesOf({ scored, saved, missed }: Totals, goals: string): string {
  const failures =
    saved && missed ? `, ${figure(sum(saved))} saved, ${figure(sum(missed))} missed` : "";
  return `${figure(sum(scored))} ${goals}${failures}`;
}

function describe({ takers, keepers, kicks }: Dataset): string {
  const keeping = keepers && counted(keepers.id.length, "keeper");
  if (keepers && takers.id.length === 0) {
    return `${counted(sum(keepers.taken), "kick")} faced by ${keeping} (${outcomesOf(keepers, "conceded")})`;
  }
  const inShootouts = kicks?.shootout ? sum(kicks.shootout) : 0;
  const shootouts = inShootouts > 0 ? `; ${figure(inShootouts)} in shootouts` : "";
  const players = counted(takers.id.length, "taker") + (keeping ? ` against ${keeping}` : "");
  return `${counted(sum(takers.taken), "kick")} by ${players} (${outcomesOf(takers, "scored")}${shootouts})`;
}

export const datasetReader: ReaderMaker<{ data: Dataset; suggestedAliases: SuggestedAlias[] }> = (
  options,
  log,
) => {
  const parts: Parts = { kicks: [], takers: [], keepers: [] };
  const spell = createSpeller();
  return {
    noun: "penalties",
    layouts: [KEEPERS, TOTALS, KICKS],
    add(frame, layout) {
      if (layout === KICKS) parts.kicks.push(readKicks(frame, options, spell));
      else if (layout === TOTALS) parts.takers.push(readTotals(frame, spell));
      else if (options.keepers) parts.keepers.push(readTotals(frame, spell));
      else {
        throw new SpotkickError(
          "input",
          `${frame.origin.file} is a table of keepers: it counts penalties faced, not taken. Pass --keepers, as in: spotkick rank --keepers`,
        );
      }
    },
    finish() {
      const result = combineDataset(parts, options, log);
      const { data } = result;
      const isEmpty = data.takers.id.length === 0 && !data.keepers?.id.length;
      return { result, summary: isEmpty ? undefined : describe(data) };
    },
  };
};

/** Reads files of totals or kicks, in any supported format, into one data set. */
export function readDataset(sources: readonly Source[], options: ReadOptions = {}) {
  return readWith([datasetReader], sources, options);
}
