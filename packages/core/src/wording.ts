/**
 * Formats 4599 as "4,599". `toLocaleString` would cost every command the time to load its locale
 * data.
 */
export function figure(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** Formats a count with its noun, such as "1 kick" or "4,599 kicks". */
export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * Joins items as "a, b and c". Items after the first `most` are only counted, as in "a, b and 3
 * more".
 */
export function listed(items: readonly string[], most = items.length): string {
  const shown =
    items.length > most ? [...items.slice(0, most), `${figure(items.length - most)} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}

/** Returns 'Did you mean "a" or "b"?', or an empty string if there are no names. */
export function didYouMean(names: readonly string[]): string {
  return names.length > 0 ? `Did you mean "${[...new Set(names)].join('" or "')}"?` : "";
}
