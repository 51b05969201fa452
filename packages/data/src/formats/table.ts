/** What every file format is turned into: rows of text, with nothing yet known about them. */
export interface Table {
  /** The name of a sheet, where a file can hold several tables. */
  title?: string;
  /** True for a sheet that the workbook does not show. */
  isHidden?: boolean;
  /** True if a comma in a number is likely to be a decimal mark. */
  decimalComma?: boolean;
  /** True if the format names its columns, so that no other row than the first is the header. */
  hasFields?: boolean;
  /** How many rows to expect, where that is known before they are read. */
  lines?: number;
  /** The first rows, among which the header is looked for. */
  head: readonly (readonly string[])[];
  /** Visits every row, from the first. */
  eachRow(visit: (cells: readonly string[]) => void): void;
  /** Describes a row's place for a message, such as "line 12". Rows count from 0. */
  locate(row: number): string;
}

export const HEAD_ROWS = 60;

/** A typed value from a workbook, Parquet or JSON, as the text that a CSV file would hold. */
function cellText(value: unknown): string {
  if (typeof value !== "object") return String(value ?? "");
  if (value instanceof Date) return value.toJSON() ?? "invalid date";
  // R's jsonlite wraps each single value in a list.
  if (Array.isArray(value) && value.length === 1 && typeof value[0] !== "object") {
    return String(value[0]);
  }
  return value
    ? JSON.stringify(value, (_, item) => (typeof item === "bigint" ? Number(item) : item))
    : "";
}

function tableOf(
  length: number,
  rowAt: (row: number) => readonly unknown[],
  locate: Table["locate"],
): Table {
  const cellsAt = (row: number) => Array.from(rowAt(row), cellText);
  return {
    head: Array.from({ length: Math.min(length, HEAD_ROWS) }, (_, row) => cellsAt(row)),
    eachRow(visit) {
      for (let row = 0; row < length; row++) visit(cellsAt(row));
    },
    locate,
  };
}

export function tableOfRows(
  rows: readonly (readonly unknown[])[],
  locate: Table["locate"] = (row) => `row ${row + 1}`,
): Table {
  return tableOf(rows.length, (row) => rows[row]!, locate);
}

/** A table whose format names the columns. Its records are counted from 0. */
export function tableOfFields(
  titles: readonly unknown[],
  length: number,
  recordAt: (record: number) => readonly unknown[],
  locate = (record: number) => `record ${record + 1}`,
): Table {
  const table = tableOf(
    length + 1,
    (row) => (row === 0 ? titles : recordAt(row - 1)),
    (row) => (row === 0 ? "field names" : locate(row - 1)),
  );
  return { ...table, hasFields: true };
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** What a record holds at a path such as shot, outcome, name. */
export function valueAt(record: unknown, path: readonly string[]): unknown {
  let value = record;
  for (const key of path) value = isRecord(value) && Object.hasOwn(value, key) ? value[key] : null;
  return value;
}
