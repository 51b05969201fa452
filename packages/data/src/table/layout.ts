/** One kind of table: its fields, and which of them it cannot do without. */
export interface Layout<Field extends string = string> {
  /** Completes "a table of ...". */
  name: string;
  /** The other headers of each field, as a comma-separated list. */
  headers: Record<Field, string>;
  /** Each need is met by any one of its groups of fields. A message names the first group. */
  needs: readonly (readonly (readonly Field[])[])[];
  /** If given, it must hold too. `has` tells whether any header of a list is there. */
  applies?(has: (headers: string) => boolean, firstRow: readonly string[]): boolean;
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

type Found = ReadonlyMap<string, number>;

function groupFound(groups: Layout["needs"][number], found: Found) {
  return groups.find((group) => group.every((field) => found.has(field)));
}

/** The fields that meet a layout's needs, but for the player's name, which most layouts have. */
export function tellingFields(layout: Layout, found: Found): string[] {
  const fields = layout.needs.flatMap((groups) => groupFound(groups, found) ?? []);
  return fields.filter((field) => !["player", "taker", "family_name"].includes(field));
}

/** The fields that a layout lacks, given those that were found. */
export function lacking(layout: Layout, found: Found): string[] {
  return layout.needs.flatMap((groups) => {
    if (groupFound(groups, found)) return [];
    const rest = (group: readonly string[]) => group.filter((field) => !found.has(field));
    const begun = groups.find((group) => rest(group).length < group.length);
    return rest(begun ?? groups[0]!);
  });
}
