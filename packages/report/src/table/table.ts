export type Cell = string | number | boolean | null | undefined;

/** One column of a table. It says how to show the values to a reader, and how to write them as CSV. */
export interface Column<Row> {
  /** The header in CSV, and the property to read unless there is a `value`. */
  key: string;
  /** The header that a reader sees. The default is the key. */
  label?: string;
  value?(row: Row): Cell;
  /** The column's distinct `values`, and each row's `index` into them. It speeds up CSV, which then escapes each value once. */
  coded?: { index: ArrayLike<number>; values: readonly Cell[] };
  /** How many decimals a reader sees. CSV keeps every digit. */
  digits?: number;
  /** The text that a reader sees instead of the value, such as "[0.70, 0.81]". */
  text?(row: Row): string;
  /** Where the cell leads on a page. Only http and https addresses become links. */
  link?(row: Row): string | null | undefined;
  /** Shows the column only in CSV, or only in the formats that people read. */
  only?: "people" | "csv";
}

// biome-ignore lint/suspicious/noExplicitAny: a list of tables holds rows of many types.
export interface Table<Row = any> {
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  /** A row's CSS classes on a page. */
  rowClass?(row: Row): string;
}

/** Makes a table. Columns that are false or undefined are left out. */
export function tabulate<Row>(
  rows: readonly Row[],
  columns: readonly (Column<Row> | false | undefined)[],
): Table<Row> {
  return { rows, columns: columns.filter((column) => !!column) };
}

export function cellOf<Row>(column: Column<Row>, row: Row): Cell {
  return column.value ? column.value(row) : (row as Record<string, Cell>)[column.key];
}

/** Formats a number with `digits` decimals. Without `digits`, a fraction gets four significant figures. */
export function formatNumber(value: number, digits?: number): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? "" : value > 0 ? "∞" : "-∞";
  if (digits === undefined)
    return String(Number.isInteger(value) ? value : Number(value.toPrecision(4)));
  return value.toFixed(digits).replace(/^-(?=[0.]+$)/, "");
}

export function formatInterval(lower: number, upper: number, digits = 3): string {
  return `[${formatNumber(lower, digits)}, ${formatNumber(upper, digits)}]`;
}

/** The columns for an interval: one column on screen, and `lower` and `upper` in CSV. */
export function intervalColumns<Row extends { lower: number; upper: number }>(
  level: number,
): Column<Row>[] {
  return [
    {
      key: "lower",
      label: `${formatNumber(100 * level)}% interval`,
      text: ({ lower, upper }) => formatInterval(lower, upper),
    },
    { key: "upper", only: "csv" },
  ];
}

export function formatPercent(share: number, digits = 0): string {
  return `${formatNumber(100 * share, digits)}%`;
}

export { counted as formatCount } from "@spotkick/core";

/** A table as people see it: headers, cells as text, and which columns hold numbers. */
export function displayed({ columns, rows }: Table) {
  const shown = columns.filter(({ only }) => only !== "csv");
  const textOf = (column: Column<unknown>, row: unknown) => {
    if (column.text) return column.text(row);
    const cell = cellOf(column, row);
    if (typeof cell === "boolean") return cell ? "yes" : "no";
    return typeof cell === "number" ? formatNumber(cell, column.digits) : (cell ?? "");
  };
  return {
    columns: shown,
    headers: shown.map(({ key, label }) => label ?? key),
    numeric: shown.map((column) => rows.some((row) => typeof cellOf(column, row) === "number")),
    cells: rows.map((row) => shown.map((column) => textOf(column, row))),
  };
}
