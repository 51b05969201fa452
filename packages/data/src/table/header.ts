import { RECORD } from "../cells/numbers.ts";
import { tidy } from "../cells/text.ts";
import { HEAD_ROWS, type Table } from "../formats/table.ts";
import { HEADER_GROUPS } from "../vocabulary/headers.ts";
import { keysOf, wordKey } from "../vocabulary/words.ts";
import type { Column } from "./column.ts";
import { type Layout, lacking, SAME_FIELDS } from "./layout.ts";

/** One row of a table, tried as the header of one layout. */
export interface Header {
  table: Table;
  layout: Layout;
  row: number;
  titles: string[];
  /** Each field's column. */
  fields: Map<string, number>;
  /** The required fields that have no column. */
  lacks: string[];
  /** The fields for which the user named a column, and what he called each. */
  chosen: Map<string, string>;
  /** The fields for which the user named a column that is not there. */
  astray: string[];
}

type Chosen = Readonly<Record<string, string>>;

const GROUP = keysOf(HEADER_GROUPS).join("|");
const JOINED_GROUP = new RegExp(
  `^(?:unnamed\\d+level\\d|(?:${GROUP})(?=pk))|(?<=^pk.*)(?:${GROUP})$`,
);

const aliases = new Map<string, string[]>();

function aliasesOf(list: string): string[] {
  if (!aliases.has(list)) aliases.set(list, keysOf(list));
  return aliases.get(list)!;
}

/** A row's titles. A blank takes the title above it, as in a header of two or three rows. */
function titlesOf({ head }: Table, row: number): string[] {
  const above = head[row - 1] ?? [];
  const isHeading = above.filter((cell) => cell.trim()).length < 2;
  const width = Math.max(head[row]!.length, isHeading ? 0 : above.length);
  return Array.from({ length: width }, (_, column) => {
    const own = tidy(head[row]![column] ?? "").replace(/\s*[▲▼]$/, "");
    if (isHeading) return own;
    const upper = tidy(above[column] ?? "");
    if (own && /^per 90/i.test(upper)) return `${own} per 90`;
    return own && !/^Unnamed: \d+_level/.test(own) ? own : upper;
  });
}

function chosenColumn(title: string, titles: readonly string[], keys: readonly string[]): number {
  if (titles.includes(title)) return titles.indexOf(title);
  const position = Number(/^#(\d+)$/.exec(title)?.[1]);
  return position <= titles.length ? position - 1 : keys.indexOf(wordKey(title));
}

export function foundBy({ fields, titles, chosen }: Header, field: string): Column["foundBy"] {
  if (chosen.has(field)) return "user";
  return wordKey(titles[fields.get(field)!]!) === wordKey(field) ? "name" : "alias";
}

export function holdsRecords({ head }: Table, row: number, column: number): boolean {
  return head.slice(row + 1).some((cells) => RECORD.test(cells[column]?.trim() ?? ""));
}

function matchFields(header: Header, keys: readonly string[], chosen: Chosen): void {
  const { table, row, layout, titles, fields } = header;
  const open: string[] = [];
  for (const field of Object.keys(layout.headers)) {
    const name = [field, ...(SAME_FIELDS[field] ?? [])].find((each) => chosen[each] !== undefined);
    const title = name && chosen[name];
    if (title === "") continue;
    if (name) header.chosen.set(field, name);
    const column = title === undefined ? -1 : chosenColumn(title, titles, keys);
    if (column >= 0) fields.set(field, column);
    else open.push(field);
    if (column < 0 && title !== undefined) header.astray.push(field);
  }
  for (const field of open) {
    const lists = field === "record" ? ["record", "taken", "scored"] : [field];
    const used = new Set(fields.values());
    const column = lists
      .flatMap((list) => [wordKey(list), ...aliasesOf(layout.headers[list]!)])
      .map((alias) => keys.indexOf(alias))
      .find(
        (at) => at >= 0 && !used.has(at) && (field !== "record" || holdsRecords(table, row, at)),
      );
    if (column !== undefined) fields.set(field, column);
  }
}

/** "12/15" is about penalties, and "Goals" beside it may not be. Only our own names count for more. */
function settleRecord(header: Header): void {
  const { fields } = header;
  if (!fields.has("record")) return;
  const isOurs = (field: string) => fields.has(field) && foundBy(header, field) !== "alias";
  const needless = isOurs("taken") && isOurs("scored") ? ["record"] : ["taken", "scored"];
  for (const field of needless) fields.delete(field);
}

/** Every row near the top of a table as the header of every layout, in order of preference. */
export function* possibleHeaders(
  table: Table,
  layouts: readonly Layout[],
  chosen: Chosen = {},
): Generator<Header> {
  for (let row = 0; row < Math.min(table.head.length, table.hasFields ? 1 : HEAD_ROWS); row++) {
    if (!table.head[row]!.some(Boolean)) continue;
    const titles = titlesOf(table, row);
    const keys = titles.map((title) => wordKey(title).replace(JOINED_GROUP, ""));
    const has = (list: string) =>
      aliasesOf(list).some((key) => keys.includes(key) || Object.hasOwn(chosen, key));
    for (const layout of layouts) {
      if (layout.applies?.(has, table.head[row + 1] ?? []) === false) continue;
      const header: Header = {
        table,
        layout,
        row,
        titles,
        fields: new Map(),
        chosen: new Map(),
        lacks: [],
        astray: [],
      };
      matchFields(header, keys, chosen);
      settleRecord(header);
      header.lacks = lacking(layout, header.fields);
      yield header;
    }
  }
}
