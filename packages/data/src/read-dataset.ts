import { type Dataset, MOST_KICKS, SpotkickError, type Totals } from "@spotkick/core";
import { sum } from "@spotkick/core/math";
import { createSpeller } from "./cells/spellings.ts";
import { combineDataset, type Parts } from "./combine/dataset.ts";
import type { SuggestedAlias } from "./combine/doubles.ts";
import { readKicks } from "./layouts/kicks.ts";
import { KICKS } from "./layouts/kicks-layout.ts";
import { areUnnamed } from "./layouts/people.ts";
import { readTotals } from "./layouts/totals.ts";
import { KEEPERS, TOTALS } from "./layouts/totals-layouts.ts";
import { type ReaderMaker, readWith } from "./reader.ts";
import type { ReadOptions, Source } from "./source.ts";
import { counted, figure, quoted } from "./wording.ts";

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
  const taking = areUnnamed(takers) ? "unnamed takers" : counted(takers.id.length, "taker");
  const players = taking + (keeping ? ` against ${keeping}` : "");
  return `${counted(sum(takers.taken), "kick")} by ${players} (${outcomesOf(takers, "scored")}${shootouts})`;
}

/** A player's rows may each be within the limit, and their sum past it. */
function checkLimit(totals?: Totals): void {
  const row = totals?.taken.findIndex((kicks) => kicks > MOST_KICKS) ?? -1;
  if (row < 0) return;
  const name = quoted(totals!.name[row]!);
  throw new SpotkickError(
    "limit",
    `${name} has more than the limit of a billion kicks for one player.`,
  );
}

export const datasetReader: ReaderMaker<{ data: Dataset; suggestedAliases: SuggestedAlias[] }> = (
  options,
  log,
) => {
  const parts: Parts = { kicks: [], takers: [], keepers: [] };
  const spell = createSpeller();
  return {
    noun: "penalties",
    layouts: [TOTALS, KEEPERS, KICKS],
    add(frame, layout) {
      if (layout === KICKS) parts.kicks.push(readKicks(frame, spell));
      else parts[layout === TOTALS ? "takers" : "keepers"].push(readTotals(frame, spell));
    },
    finish() {
      const result = combineDataset(parts, options, log);
      const { data } = result;
      const isEmpty = data.takers.id.length === 0 && !data.keepers?.id.length;
      for (const totals of [data.takers, data.keepers]) checkLimit(totals);
      const { name, taken, scored } = options.keepers ? (data.keepers ?? data.takers) : data.takers;
      const records = () =>
        new Map(name.map((each, row) => [each, { kicks: taken[row]!, goals: scored[row]! }]));
      return { result, summary: isEmpty ? undefined : describe(data), records };
    },
  };
};

/** Reads files of totals or kicks, in any supported format, into one data set. */
export function readDataset(sources: readonly Source[], options: ReadOptions = {}) {
  return readWith([datasetReader], sources, options);
}
