import type { Players } from "@spotkick/core";
import { idInLink, readId, readLabel, readName } from "../cells/text.ts";
import { Rank } from "../columns/titles.ts";
import { type Column, textAt } from "../table/column.ts";
import type { Frame } from "../table/frame.ts";
import { TOTAL_ROW } from "../vocabulary/cells.ts";

/** The start of the placeholder name for a kick with no taker, as in "Unnamed taker 12". */
export const UNNAMED = "Unnamed taker ";

export const areUnnamed = ({ name }: Players) => name.every((each) => each.startsWith(UNNAMED));

/** A player as a row gives them. `id` and `born` are empty where the row does not. */
export interface Mention {
  name: string;
  id: string;
  born: string;
}

/** Each row's player, as a position in `mentions`, or -1 for none. */
export interface People {
  index: Int32Array;
  mentions: Mention[];
  /** The role of the column of ids, and whether the user chose that column and so vouches for it. */
  idColumn?: { field: string; isConfirmed: boolean };
}

export const idColumnOf = (frame: Frame, field: string): People["idColumn"] =>
  frame.fields[field] && { field, isConfirmed: frame.rankOf(field) === Rank.user };

export interface PersonColumns {
  name?: Column;
  id?: Column;
  /** A link to the player's page, which stands in for an id. */
  link?: Column;
  born?: Column;
  given?: Column;
  family?: Column;
}

/** The columns that describe the table's main player. */
export function personColumns({ fields }: Frame, name: string, id: string): PersonColumns {
  const { born, link, given_name: given, family_name: family } = fields;
  const names = fields[name] ? { name: fields[name] } : { given, family };
  return { ...names, ...(fields[id] ? { id: fields[id] } : { link }), born };
}

function mentionAt(columns: PersonColumns, row: number): Mention {
  const id = readId(textAt(columns.id, row)) || idInLink(readLabel(textAt(columns.link, row)));
  const name = columns.name
    ? readName(textAt(columns.name, row))
    : `${readName(textAt(columns.given, row))} ${readName(textAt(columns.family, row))}`.trim();
  const born = columns.born && /\b(?:18|19|20)\d\d\b/.exec(textAt(columns.born, row))?.[0];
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
  const isLike = (row: number, earlier: number) =>
    others.every(({ index }) => index[row] === index[earlier]);
  const variants = new Map<string, number>();
  for (let row = 0; row < index.length; row++) {
    const code = first.index[row]!;
    const earlier = firstRow[code]!;
    if (earlier < 0) {
      firstRow[code] = row;
      index[row] = add(row);
    } else if (others.length === 0 || isLike(row, earlier)) {
      index[row] = index[earlier]!;
    } else {
      const key = `${code} ${others.map((other) => other.index[row])}`;
      if (!variants.has(key)) variants.set(key, add(row));
      index[row] = variants.get(key)!;
    }
  }
  return { index, mentions };
}

/** Drops summary rows such as "Total" and "Squad Total", whichever column holds that label. */
export function leaveOutTotalRows(frame: Frame, columns: PersonColumns): void {
  const isTotal = (text: string) => TOTAL_ROW.test(text);
  const name = (columns.name ?? columns.family ?? columns.id ?? columns.link)!;
  frame.leaveOutCells("summing up other rows", name, isTotal);
  if (!name.values.includes("") && !name.values.some((text) => /^\d+$/.test(text))) return;
  frame.leaveOut(
    "summing up other rows",
    (row) =>
      /^\d*$/.test(textAt(name, row)) &&
      frame.columns.some((column) => isTotal(textAt(column, row))),
  );
}
