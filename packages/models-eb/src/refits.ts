import type { Records } from "@spotkick/core/math";

/** A refit per distinct record takes time in their square: a second or two at this many. */
const MOST_REFITS = 1500;

/** Whether exact leave-one-out is quick enough. Past that, eval uses folds of takers. */
export function affordable({ taken }: Records): boolean {
  return taken.length <= MOST_REFITS;
}
