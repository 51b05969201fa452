import { readLabel, readName } from "../cells/text.ts";
import type { Column } from "../table/column.ts";
import type { Frame } from "../table/frame.ts";
import { TOTAL_ROW } from "../vocabulary/cells.ts";

/** A player as a row gives him. `id` and `born` are empty where the row does not. */
export interface Mention {
  name: string;
  id: string;
  born: string;
}

/** Each row's player, as a position in `mentions`, or -1 for none. */
export interface People {
  index: Int32Array;
  mentions: Mention[];
}

export interface PersonColumns {
  name?: Column;
  id?: Column;
  born?: Column;
  given?: Column;
  family?: Column;
}

/** The columns that describe the table's main player. */
export function personColumns({ fields }: Frame, name: string, id: string): PersonColumns {
  const { born, given_name: given, family_name: family } = fields;
  // Beside a first name, a column called just "Name" holds the family name.
  if (given && !family && /^name$/i.test(fields[name]?.title ?? "")) {
    return { given, family: fields[name], id: fields[id], born };
  }
  return { ...(fields[name] ? { name: fields[name] } : { given, family }), id: fields[id], born };
}

function cell(column: Column | undefined, row: number): string {
  return column ? column.values[column.index[row]!]! : "";
}

function mentionAt(columns: PersonColumns, row: number): Mention {
  const id = columns.id ? readLabel(cell(columns.id, row)) : "";
  const name = columns.name
    ? readName(cell(columns.name, row))
    : `${readName(cell(columns.given, row))} ${readName(cell(columns.family, row))}`.trim();
  const born = columns.born && /\b(?:18|19|20)\d\d\b/.exec(cell(columns.born, row))?.[0];
  return { name: name || id, id, born: born ?? "" };
}

export function readPeople(columns: PersonColumns): People {
  const [first, ...others] = Object.values(columns).filter(Boolean) as [Column, ...Column[]];
  const index = new Int32Array(first.index.length);
  const mentions: Mention[] = [];
  const add = (row: number) => {
    const mention = mentionAt(columns, row);
    return mention.name ? mentions.push(mention) - 1 : -1;
  };
  // Nearly every name comes with one id and birth year, so the first row of a name stands for most.
  const firstRow = new Int32Array(first.values.length).fill(-1);
  const variants = new Map<string, number>();
  for (let row = 0; row < index.length; row++) {
    const code = first.index[row]!;
    const earlier = firstRow[code]!;
    if (earlier < 0) {
      firstRow[code] = row;
      index[row] = add(row);
    } else if (others.every((other) => other.index[row] === other.index[earlier])) {
      index[row] = index[earlier]!;
    } else {
      const key = `${code} ${others.map((other) => other.index[row])}`;
      if (!variants.has(key)) variants.set(key, add(row));
      index[row] = variants.get(key)!;
    }
  }
  return { index, mentions };
}

/** Drops rows such as "Total" and "Squad Total", labelled under the name or beside an empty one. */
export function leaveOutTotalRows(frame: Frame, columns: PersonColumns): void {
  const isTotal = (text: string) => TOTAL_ROW.test(text);
  const name = (columns.name ?? columns.family ?? columns.id)!;
  frame.leaveOutCells("of totals", name, isTotal);
  if (!name.values.includes("") && !name.values.some((text) => /^\d+$/.test(text))) return;
  const all = [...Object.values(frame.fields), ...frame.extras];
  frame.leaveOut(
    "of totals",
    (row) => /^\d*$/.test(cell(name, row)) && all.some((column) => isTotal(cell(column, row))),
  );
}
