import type { Cells } from "./data/cells.ts";
import type { Equations } from "./program.ts";

/** Everything that a chain needs, as plain data that can be sent to a worker. */
export interface Problem {
  equations: Equations;
  /** The cells of each likelihood line. */
  cells: Cells[];
  /** How many labels each effect has. A chain's effects are in this order, one after another. */
  sizes: number[];
  /** For each effect that is a path, the gap before each of its labels. */
  gaps: (Float64Array | undefined)[];
}
