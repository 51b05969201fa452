import { nameKey, type ShootoutResult } from "@spotkick/core";
import { createSpeller } from "./cells/spellings.ts";
import { RESULTS, readResultRows } from "./layouts/results.ts";
import { type ReaderMaker, readWith } from "./reader.ts";
import type { ReadOptions, Source } from "./source.ts";
import { counted } from "./wording.ts";

/** What tells one shootout from another, whichever team is named first. */
function keyOf(sides: readonly ShootoutResult[]): string {
  const {
    team,
    opponent = "",
    won,
    category = "",
    date,
  } = sides.find(({ won }) => won) ?? sides[0]!;
  return nameKey([team, opponent, won, category, date].join("\0"));
}

export const resultsReader: ReaderMaker<{ results: ShootoutResult[] }> = (_, log) => {
  let rows: ShootoutResult[][] = [];
  const spell = createSpeller();
  const files = new Set<string>();
  const dated = new Set<string>();
  return {
    noun: "shootouts",
    layouts: [RESULTS],
    add(frame) {
      const own = readResultRows(frame, spell);
      const content = own.map(keyOf).sort().join();
      const fresh =
        own.length > 1 && files.has(content) ? [] : own.filter((sides) => !dated.has(keyOf(sides)));
      log.leaveOut("already in another file", own.length - fresh.length);
      files.add(content);
      for (const sides of fresh) if (sides[0]!.date !== undefined) dated.add(keyOf(sides));
      rows = rows.concat(fresh);
    },
    finish() {
      const summary = rows.length > 0 ? counted(rows.length, "shootout") : undefined;
      return { result: { results: rows.flat() }, summary };
    },
  };
};

/** Reads shootout results. A row that names the home and away teams gives a result for each. */
export function readResults(sources: readonly Source[], options: ReadOptions = {}) {
  return readWith([resultsReader], sources, options);
}
