import type { KickCount } from "./logit.ts";

// Round, kicks second, lead, taken, scored.
const ROWS = [
  [1, 0, 0, 128, 101],
  [1, 1, -1, 101, 76],
  [1, 1, 0, 27, 16],
  [2, 0, -1, 16, 16],
  [2, 0, 0, 87, 65],
  [2, 0, 1, 25, 24],
  [2, 1, -1, 90, 74],
  [2, 1, 0, 38, 25],
  [3, 0, -1, 25, 20],
  [3, 0, 0, 69, 53],
  [3, 0, 1, 34, 26],
  [3, 1, -1, 87, 55],
  [3, 1, 0, 36, 25],
  [3, 1, 1, 5, 2],
  [4, 0, -1, 30, 23],
  [4, 0, 0, 53, 38],
  [4, 0, 1, 44, 33],
  [4, 1, -1, 71, 47],
  [4, 1, 0, 36, 25],
  [4, 1, 1, 9, 7],
  [5, 0, -1, 27, 20],
  [5, 0, 0, 42, 32],
  [5, 0, 1, 28, 20],
  [5, 1, -1, 40, 25],
  [5, 1, 0, 30, 21],
  [6, 0, 0, 80, 54],
  [6, 1, -1, 54, 37],
  [6, 1, 0, 26, 17],
] as const;

/** Sartor's Table II: the 1,338 shootout kicks of Apesteguia and Palacios-Huerta (2010). */
export const sartorTable2: readonly KickCount[] = ROWS.map(
  ([round, second, lead, taken, scored]) => ({ round, second: second === 1, lead, taken, scored }),
);
