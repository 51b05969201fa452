import type { Records } from "@spotkick/core/math";

/**
 * The time for one refit per distinct record grows with the square of their number. At this many it
 * is a second or two.
 */
const MAX_REFITS = 1500;

/** Whether exact leave-one-out is quick enough. Past that, eval uses folds of takers. */
export function affordable({ taken }: Records): boolean {
  return taken.length <= MAX_REFITS;
}
