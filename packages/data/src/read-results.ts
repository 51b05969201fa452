import { nameKey, type ShootoutResult } from "@spotkick/core";
import { createSpeller } from "./cells/spellings.ts";
import { dropOverlap, type OverlapRule } from "./combine/overlap.ts";
import { type Batch, batchOf } from "./combine/stack.ts";
import { RESULTS, readResultRows } from "./layouts/results.ts";
import { type ReaderMaker, readWith } from "./reader.ts";
import type { ReadOptions, Source } from "./source.ts";
import { counted } from "./wording.ts";

const OVERLAP: OverlapRule = {
  dated: ["date", "shootout"],
  ignored: [],
  anchors: [],
  doubt: "look like another file's. With no date to tell, all were counted.",
};

/** What tells one shootout from another, whichever team is named first. */
function batchOfRows(file: string, rows: readonly ShootoutResult[][]): Batch {
  const values = rows.map((sides) => {
    const { team, opponent = "", won, category = "" } = sides.find(({ won }) => won) ?? sides[0]!;
    return nameKey([team, opponent, won, category].join("\0"));
  });
  const shootout = { index: Int32Array.from(rows.keys()), values };
  const date = Float64Array.from(rows, ([side]) => side!.date ?? Number.NaN);
  return batchOf(file, { shootout, date }, rows.length);
}

export const resultsReader: ReaderMaker<{ results: ShootoutResult[] }> = (_, log) => {
  const files: ShootoutResult[][][] = [];
  const batches: Batch[] = [];
  const spell = createSpeller();
  return {
    noun: "shootouts",
    layouts: [RESULTS],
    add(frame) {
      files.push(readResultRows(frame, spell));
      batches.push(batchOfRows(frame.origin.file, files.at(-1)!));
    },
    finish() {
      dropOverlap(batches, OVERLAP, log);
      const rows = batches.flatMap(({ kept }, at) => Array.from(kept, (row) => files[at]![row]!));
      const summary = rows.length > 0 ? counted(rows.length, "shootout") : undefined;
      return { result: { results: rows.flat() }, summary };
    },
  };
};

/** Reads shootout results. A row that names the home and away teams gives a result for each. */
export function readResults(sources: readonly Source[], options: ReadOptions = {}) {
  return readWith([resultsReader], sources, options);
}
