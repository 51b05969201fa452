import { readFileSync } from "node:fs";
import type { Dataset } from "@spotkick/core";
import { bundledTable, readDataset } from "@spotkick/data";
import { note } from "../output/notes.ts";
import type { Session } from "../session/session.ts";

export interface InputFlags {
  keepers?: boolean;
}

/** The data set in these files, or the bundled table where there are none. */
export async function readInput(
  files: string[],
  flags: InputFlags,
  _session: Session,
): Promise<Dataset> {
  if (files.length === 0) return bundledTable();
  const sources = files.map((name) => ({ name, bytes: () => readFileSync(name) }));
  const { data, notes } = await readDataset(sources, { keepers: flags.keepers });
  note(notes.join(" "));
  return data;
}
