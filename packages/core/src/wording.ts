/** "a, b and c". Past `most` items, the rest are counted. */
export function listed(items: readonly string[], most = items.length): string {
  const shown =
    items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}
