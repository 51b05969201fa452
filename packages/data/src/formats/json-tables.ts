import { checkCount } from "../limits.ts";
import { sideOf } from "../vocabulary/cells.ts";
import { badInput } from "../wording.ts";
import { fotMobShots, namedEvents } from "./match-pages.ts";
import { isRecord, type Table, tableOfFields, tableOfRows, valueAt } from "./table.ts";

const DEEPEST = 4;

/** The fields of records, where a field that holds records has fields of its own. */
type Fields = Map<string, { isValue?: boolean; inner?: Fields }>;

function addFields(fields: Fields, record: Record<string, unknown>, depth: number): void {
  for (const key in record) {
    if (!fields.has(key)) fields.set(key, {});
    const [field, value] = [fields.get(key)!, record[key]];
    if (isRecord(value) && depth < DEEPEST) {
      field.inner ??= new Map();
      addFields(field.inner, value, depth + 1);
    } else field.isValue ||= value !== null;
  }
}

function pathsOf(fields: Fields): string[][] {
  return [...fields].flatMap(([key, { isValue, inner }]) => [
    ...(isValue || !inner ? [[key]] : []),
    ...(inner ? pathsOf(inner).map((path) => [key, ...path]) : []),
  ]);
}

/**
 * A table from a list of objects or of arrays. `{ player: { name } }` gives the column
 * "player.name".
 */
export function tableOfRecords(
  name: string,
  records: readonly unknown[],
  locate = (record: number) => `record ${record + 1}`,
): Table {
  checkCount(name, records.length, "rows");
  if (records.every(Array.isArray)) return tableOfRows(records, locate);
  const fields: Fields = new Map();
  for (const [at, record] of records.entries()) {
    if (isRecord(record)) addFields(fields, record, 1);
    else if (record !== null) {
      throw badInput(
        `${name}, ${locate(at)}: each record must be a JSON object, and this record is not. Correct or remove it.`,
      );
    }
  }
  const paths = pathsOf(fields);
  checkCount(name, paths.length, "columns");
  checkCount(name, paths.length * records.length, "cells");
  const recordAt = (at: number) => paths.map((path) => valueAt(records[at], path));
  const titles = paths.map((path) => path.join("."));
  return tableOfFields(titles, records.length, recordAt, locate);
}

const isSingle = (value: unknown) => typeof value !== "object" || value === null;
const isRecordList = (value: unknown): value is unknown[] =>
  Array.isArray(value) && value.some((item) => !isSingle(item));
const holdsSingles = (value: unknown): value is Record<string, unknown> =>
  !isSingle(value) && Object.values(value as object).every(isSingle);

/** An object of columns, as pandas and R write it, or of records under their names or numbers. */
function tableOfEntries(name: string, entries: [string, Record<string, unknown>][]): Table {
  const keys = [...new Set(entries.flatMap(([, cells]) => Object.keys(cells)))];
  if (keys.every((key) => /^\d+$/.test(key))) {
    checkCount(name, keys.length * entries.length, "cells");
    const recordAt = (at: number) => entries.map(([, cells]) => cells[keys[at]!]);
    const titles = entries.map(([title]) => title);
    return tableOfFields(titles, keys.length, recordAt);
  }
  const areNames = entries.every(([key]) => /\p{L}/u.test(key));
  const records = entries.map(([key, record]) => (areNames ? { name: key, ...record } : record));
  return tableOfRecords(name, records);
}

/** The lists of records inside an object, each under its path as a title. */
function nestedTables(name: string, value: unknown, path: string[]): Table[] {
  const title = path.join(".") || undefined;
  if (isRecordList(value)) return [{ ...tableOfRecords(name, value), title }];
  if (!isRecord(value) || path.length >= DEEPEST) return [];
  const { columns, data } = value;
  if (Array.isArray(columns) && Array.isArray(data) && data.every(Array.isArray)) {
    return [{ ...tableOfFields(columns, data.length, (at) => data[at]!), title }];
  }
  const entries = Object.entries(value);
  // Understat lists a match's shots under "h" and "a".
  if (entries.length === 2 && entries.every(([key, list]) => sideOf(key) && Array.isArray(list))) {
    return [{ ...tableOfRecords(name, Object.values(value).flat()), title }];
  }
  return entries.flatMap(([key, inner]) => nestedTables(name, inner, [...path, key]));
}

/** The tables that a JSON document holds. */
export function tablesIn(name: string, document: unknown): Table[] {
  const tables = nestedTables(name, namedEvents(document) ?? fotMobShots(document) ?? document, []);
  if (tables.length > 0 || !isRecord(document)) return tables;
  const entries = Object.entries(document);
  return entries.every(([, value]) => holdsSingles(value))
    ? [tableOfEntries(name, entries as [string, Record<string, unknown>][])]
    : [tableOfRecords(name, [document])];
}
