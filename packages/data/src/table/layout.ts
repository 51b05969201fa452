/** One kind of table: its fields, and which of them it cannot do without. */
export interface Layout<Field extends string = string> {
  /** Completes "a table of ...". */
  name: string;
  /** The other headers of each field, as a comma-separated list. */
  headers: Record<Field, string>;
  /** Each need is met by any one of its groups of fields. A message names the first group. */
  needs: readonly (readonly (readonly Field[])[])[];
  /** If given, one of these headers must be there too. */
  signs?: string;
  /** Whether the columns of no field are kept. */
  keepsExtras?: boolean;
}

/** What `--column` also accepts for a field, since the layouts name a player differently. */
export const SAME_FIELDS: Readonly<Record<string, readonly string[]>> = {
  player: ["taker"],
  taker: ["player"],
  id: ["taker_id"],
  taker_id: ["id"],
  faced: ["taken"],
  conceded: ["scored"],
};

/** The fields that a layout lacks, given those that were found. */
export function lacking(layout: Layout, found: ReadonlyMap<string, number>): string[] {
  return layout.needs
    .filter((groups) => !groups.some((group) => group.every((field) => found.has(field))))
    .flatMap((groups) => groups[0]!.filter((field) => !found.has(field)));
}
