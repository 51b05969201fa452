import type { Cells } from "./data/cells.ts";
import type { Equations } from "./program.ts";

/** All that a chain needs, as plain data. */
export interface Problem {
  equations: Equations;
  /** By line of the likelihood. */
  cells: Cells[];
  /** How many labels each effect has. A chain's effects are in this order, one after another. */
  sizes: number[];
  /** For each effect that is a path, the gap before each of its labels. */
  gaps: (Float64Array | undefined)[];
}
