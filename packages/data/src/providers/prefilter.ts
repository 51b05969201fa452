import { isTitled, type Titled } from "../columns/titles.ts";
import type { Reading } from "../reading/reading.ts";
import { SITUATION } from "../vocabulary/headers.ts";
import { situationOf } from "../vocabulary/situations.ts";

export const NOT_PENALTIES = "of shots and events that are not penalties";

/** These many rows are always kept, as evidence of what kind of table it is. */
const ROWS_KEPT = 2000;
const MOST_KINDS = 200;

/**
 * Returns a test for rows that are not penalties, so that a long feed's passes and other shots are
 * never stored. It learns from the first rows which column names the kind of event.
 */
export function createPrefilter(titles: readonly Titled[], { columns, where }: Reading) {
  const isChosen = columns?.situation !== undefined || Object.keys(where ?? {}).length > 0;
  const watched = [...titles.keys()]
    .filter((at) => !isChosen && isTitled(titles[at]!, `situation, ${SITUATION}`))
    .map((at) => ({ at, counts: new Map<string, number>() }));
  if (watched.length === 0) return undefined;

  function filterOf({ at, counts }: (typeof watched)[number]) {
    const kinds = [...counts.keys()]
      .slice(0, MOST_KINDS)
      .map((text) => ({ text, kind: situationOf(text) }));
    // Without a penalty beside them, "Open play" and "Corner" may say how penalties were won.
    const marks = kinds.some(({ kind }) => kind === "penalty");
    const others = kinds
      .filter(({ kind }) => kind === "event" || (marks && (kind === "shot" || kind === "play")))
      .map(({ text }) => text)
      // Wyscout files a penalty under "Free Kick".
      .filter((text) => !/^free.?kick$/i.test(text));
    const rows = others.reduce((sum, text) => sum + counts.get(text)!, 0);
    return others.length > 1 && rows * 2 > ROWS_KEPT ? [{ at, others: new Set(others) }] : [];
  }

  let seen = 0;
  let filters: ReturnType<typeof filterOf> = [];
  return (cells: readonly string[]): boolean => {
    if (seen === ROWS_KEPT) return filters.some(({ at, others }) => others.has(cells[at]!));
    for (const { at, counts } of watched) {
      counts.set(cells[at] ?? "", (counts.get(cells[at] ?? "") ?? 0) + 1);
    }
    if (++seen === ROWS_KEPT) filters = watched.flatMap(filterOf);
    return false;
  };
}
