/** What every file format is turned into: rows of text, with nothing yet known about them. */
export interface Table {
  /** The name of a sheet, where a file can hold several tables. */
  title?: string;
  /** True if a comma in a number is likely to be a decimal mark. */
  decimalComma?: boolean;
  /** The first rows, among which the header is looked for. */
  head: readonly (readonly string[])[];
  /** Visits every row, from the first. */
  eachRow(visit: (cells: readonly string[]) => void): void;
  /** Where the user finds the row that was visited at this place from 0, such as "line 12". */
  locate(row: number): string;
}

export const HEAD_ROWS = 60;

/** A typed value from a workbook, Parquet or JSON, as the text that a CSV file would hold. */
export function cellText(value: unknown): string {
  if (value instanceof Date) return value.toJSON() ?? "invalid date";
  return value === null || value === undefined || typeof value === "object" ? "" : String(value);
}

export function tableOfRows(
  rows: readonly (readonly unknown[])[],
  locate: Table["locate"] = (row) => `row ${row + 1}`,
): Table {
  return {
    head: rows.slice(0, HEAD_ROWS).map((row) => Array.from(row, cellText)),
    eachRow(visit) {
      for (const row of rows) visit(Array.from(row, cellText));
    },
    locate,
  };
}
