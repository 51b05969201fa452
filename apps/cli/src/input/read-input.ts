import { type Dataset, SpotkickError } from "@spotkick/core";
import type { Session } from "../session/session.ts";

export interface InputFlags {
  keepers?: boolean;
}

/** The data set in these files, or the bundled table where there are none. */
export async function readInput(
  _files: string[],
  _flags: InputFlags,
  _session: Session,
): Promise<Dataset> {
  throw new SpotkickError("input", "This build cannot read files yet.");
}
