import { RECORD } from "../cells/numbers.ts";
import { isBlank, tidy } from "../cells/text.ts";
import { matchOf, type Titled } from "../columns/titles.ts";
import { HEAD_ROWS, type Table } from "../formats/table.ts";
import type { Reading } from "../reading/reading.ts";
import { outcomeOf } from "../vocabulary/outcomes.ts";
import { wordKey } from "../vocabulary/words.ts";
import type { Layout } from "./layout.ts";

/** Where a table's records begin, and what its columns are called. */
export interface Header {
  table: Table;
  /** The header's last row, or -1 if there is none. */
  row: number;
  titles: Titled[];
  /** The field that each title seems to name, if any. The cells have not been checked yet. */
  names: (string | undefined)[];
  /** How well the titles match a layout's fields. Higher is better. */
  score: number;
  /** If the first row looks like data and not like a header, how many of its cells do. */
  dataCells?: number;
}

type Cells = readonly string[];

const KEY_FIELD_SCORE = 10;
const ROWS_COMPARED = 30;

const isNumeric = (text: string) => /^[-+]?\d[\d.,:/ T-]*[%Z]?$/.test(text);
const isDate = (text: string) => /^\d+([-/.])\d+\1\d+\b/.test(text);
const isFullName = (text: string) => /^\p{Lu}\S* \p{Lu}/u.test(text);
const distinct = (cells: Cells = []) => new Set(cells.map(tidy).filter(Boolean)).size;

/** A row's titles. A blank takes the title above it, as in a header of two or three rows. */
function titlesOf({ head }: Table, row: number): Titled[] {
  // A row of one text is a heading, unless it stands over only the later columns.
  const isUpper = (cells?: Cells) => distinct(cells) > (cells?.[0]?.trim() ? 1 : 0);
  const rows = [head[row]!];
  while (rows.length < 3 && isUpper(head[row - rows.length])) rows.push(head[row - rows.length]!);
  return Array.from({ length: Math.max(...rows.map((cells) => cells.length)) }, (_, column) => {
    const [title = "", group] = rows
      .map((cells) => tidy(cells[column] ?? "").replace(/\s*[▲▼]$/, ""))
      .filter((text) => text && !/^Unnamed: \d+_level_\d$/.test(text));
    return { title: /^per 90/i.test(group ?? "") ? `${title} per 90` : title, group };
  });
}

function headerAt(table: Table, row: number, layouts: readonly Layout[], reading: Reading): Header {
  const titles = titlesOf(table, row);
  const chosen = Object.entries(reading.columns ?? {}).filter(([, title]) => title);
  const keyFields = layouts.flatMap((layout) => layout.keyFields);
  const fields = layouts
    .flatMap((layout) => Object.entries(layout.fields))
    .sort(([a], [b]) => Number(keyFields.includes(b)) - Number(keyFields.includes(a)));
  const names = titles.map(
    (titled) =>
      (chosen.find(([, title]) => wordKey(title) === wordKey(titled.title)) ??
        fields.find(([field, naming]) => matchOf(titled, field, naming)))?.[0],
  );
  let score = 0;
  for (const name of new Set(names))
    score += name ? (keyFields.includes(name) ? KEY_FIELD_SCORE : 1) : 0;
  return { table, row, titles, names, score };
}

/** How many of a row's cells look like the cells below them, and how many like their titles. */
function votesOf({ table, row, names }: Header): { data: number; title: number } {
  const own = table.head[row]!.map(tidy);
  const below = table.head
    .slice(row + 1, row + 1 + ROWS_COMPARED)
    .map((cells) => cells.map(tidy))
    .filter((cells) => own.some((text, at) => text && text !== cells[at]));
  const votes = { data: 0, title: 0 };
  let hasRecord = false;
  for (const [at, text] of own.entries()) {
    if (isBlank(text)) continue;
    const cells = below.map((other) => other[at] ?? "").filter((cell) => !isBlank(cell));
    const most = (test: (cell: string) => unknown) => cells.filter(test).length * 2 > cells.length;
    // A number may be the title of numbers, and a date is no title of dates.
    if (isDate(text) && most(isDate)) votes.data += 2;
    // Above cells such as "4/5", a "3/9" may be the day of a session, so all such cells get one vote.
    else if (isNumeric(text) && most((cell) => RECORD.test(cell))) hasRecord ||= RECORD.test(text);
    else if (isNumeric(text)) votes.data += Number(cells.length === 0 || most(isNumeric));
    else if (most(isNumeric)) votes.title += names[at] ? 2 : 1;
    else if (cells.includes(text) || (!names[at] && outcomeOf(text) && most(outcomeOf)))
      votes.data++;
    else if (names[at]) votes.title += outcomeOf(text) && most(outcomeOf) ? 0 : 2;
    else votes.data += Number(isFullName(text) && most(isFullName)) / 2;
  }
  return { ...votes, data: votes.data + Number(hasRecord) };
}

/** pandas heads columns that have no names with 0, 1, 2 and so on. */
const isCounting = (cells: Cells) =>
  cells.length > 2 && cells.slice(cells[0] ? 0 : 1).every((text, at) => text === String(at));

function headless(table: Table, dataCells?: number): Header {
  const width = Math.max(0, ...table.head.map((cells) => cells.length));
  const titles = Array.from({ length: width }, () => ({ title: "" }));
  return { table, row: -1, titles, names: [], score: 0, dataCells };
}

/** The number of filled cells that the middle row has. */
function usualWidth({ head }: Table): number {
  const widths = head.map((cells) => cells.filter((text) => text.trim()).length).filter(Boolean);
  return widths.sort((a, b) => a - b)[widths.length >> 1] ?? 0;
}

/**
 * Finds the header: the row near the top that names the most fields. If no row names any, it is the
 * first full row, unless that looks like the rows below it.
 */
function findIn(table: Table, layouts: readonly Layout[], reading: Reading): Header {
  if (table.hasFields) return headerAt(table, 0, layouts, reading);
  if (reading.noHeader) return headless(table);
  const width = usualWidth(table);
  let best: Header | undefined;
  let firstFull: Header | undefined;
  let records = 0;
  for (let row = 0; row < Math.min(table.head.length, HEAD_ROWS); row++) {
    const cells = table.head[row]!;
    if (distinct(cells) === 0) continue;
    const header = headerAt(table, row, layouts, reading);
    const isFull = distinct(cells) >= Math.min(width, Math.max(2, 0.6 * width));
    const { data, title } = votesOf(header);
    if (data > 0 && data >= title && !isCounting(cells)) {
      if (isFull) firstFull ??= headless(table, data);
      records += Number(isFull);
      if (best && best.score >= (records > 3 ? KEY_FIELD_SCORE : 2 * KEY_FIELD_SCORE) && isFull)
        break;
      continue;
    }
    // Below the first full row, a word such as "Goal" in a record must not pass for a header.
    const isCredible = !firstFull || namesALayout(header) || (records === 0 && isFull);
    if (isFull) firstFull ??= header;
    if (isCredible && header.titles.length >= width && header.score > (best?.score ?? 0))
      best = header;
  }
  if (!best || !firstFull) return best ?? firstFull ?? headless(table);
  const isNarrow = distinct(best.titles.map(({ title }) => title)) < 2 && width > 1;
  return best.score < KEY_FIELD_SCORE || (isNarrow && best.row < firstFull.row) ? firstFull : best;
}

/** Finds the best header among `splits`, which are one text as split by each separator. */
export function findHeader(
  splits: readonly Table[],
  layouts: readonly Layout[],
  reading: Reading,
): Header {
  return splits
    .map((table) => ({ header: findIn(table, layouts, reading), width: usualWidth(table) }))
    .sort((a, b) => b.header.score - a.header.score || b.width - a.width)[0]!.header;
}

/** Whether a header names at least two key fields. */
export const namesALayout = ({ score }: Header) => score >= 2 * KEY_FIELD_SCORE;
