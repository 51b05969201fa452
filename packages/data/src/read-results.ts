import { nameKey, type ShootoutResult } from "@spotkick/core";
import { dropOverlap, type OverlapRule } from "./combine/overlap.ts";
import { type Batch, batchOf } from "./combine/stack.ts";
import { RESULTS, readResultRows } from "./layouts/results.ts";
import { Log } from "./log.ts";
import { nameSources, type ReadOptions, type Source } from "./source.ts";
import { readFrames } from "./table/read-frames.ts";
import { counted } from "./wording.ts";

const OVERLAP: OverlapRule = {
  compare: (shared) => shared,
  anchors: ["date"],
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

/** Reads shootout results. A row that names the home and away teams gives a result for each. */
export async function readResults(
  sources: readonly Source[],
  options: ReadOptions = {},
): Promise<{ results: ShootoutResult[]; notes: string[] }> {
  const log = new Log();
  const parts = await readFrames(sources, [RESULTS], options, log, (frame) => {
    const rows = readResultRows(frame, options);
    return { rows, batch: batchOfRows(frame.origin.file, rows) };
  });
  dropOverlap(
    parts.map(({ batch }) => batch),
    OVERLAP,
    log,
  );
  const shootouts = parts.flatMap(({ rows, batch }) => Array.from(batch.kept, (row) => rows[row]!));
  const names = nameSources(sources);
  if (shootouts.length === 0) throw log.nothingFound("shootouts", names);
  const read = `Read ${counted(shootouts.length, "shootout")} from ${names}.`;
  return { results: shootouts.flat(), notes: [read, ...log.notes()] };
}
