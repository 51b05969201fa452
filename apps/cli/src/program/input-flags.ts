import type { Flag } from "./spec.ts";

/** For every command that reads data. `readInput` reads them. */
export const INPUT: Flag[] = [];
