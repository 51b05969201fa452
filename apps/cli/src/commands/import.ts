import { extname } from "node:path";
import { SpotkickError } from "@spotkick/core";
import { cellOf, csvBlocks, formatCount, type Table, toCsv } from "@spotkick/report/table";
import { statOf } from "../files.ts";
import { readCleanTable } from "../input/any-table.ts";
import { checkKeepsRows } from "../output/destination.ts";
import { provenanceOf } from "../output/provenance.ts";
import { type Format, render } from "../output/result.ts";
import { print, writeOutput } from "../output/write.ts";
import type { FlagsOf } from "../program/flag-values.ts";
import type { importFiles as command } from "../program/import.ts";
import type { Run } from "../program/spec.ts";

type Flags = FlagsOf<typeof command>;

/** The row limit for formats other than CSV, which are built whole in memory. */
const MOST_ROWS_IN_MEMORY = 1_000_000;
const PREVIEW = { rows: 20, hint: "Use --format csv to get every row." };

function formatOf({ format, out = "", explain }: Flags): Format {
  const ending = extname(out).slice(1).toLowerCase();
  if (/^(?:xlsx?|parquet|tsv|jsonl|ndjson|html?)$/.test(ending)) {
    throw new SpotkickError(
      "usage",
      `import cannot write .${ending} files. Give --out a name that ends in .csv, .json or .md.`,
    );
  }
  return (
    format ?? (ending === "json" || ending === "md" ? ending : explain && !out ? "table" : "csv")
  );
}

function recordsOf({ rows, columns }: Table): object[] {
  return rows.map((row) =>
    Object.fromEntries(columns.map((column) => [column.key, cellOf(column, row) ?? null])),
  );
}

export const run: Run<Flags> = async (files, given, session) => {
  const flags = { ...given, out: given.out === "-" ? undefined : given.out };
  const format = formatOf(flags);
  const table = await readCleanTable(files, { ...flags, needsSides: true }, session);
  const deliver = async (whole: () => string, pieces?: Generator<string>) => {
    if (flags.out !== undefined && statOf(flags.out)?.size)
      checkKeepsRows(flags.out, whole(), table.layout);
    const output = pieces ?? whole();
    await (flags.out === undefined ? print(output) : writeOutput(flags.out, output));
    return undefined;
  };
  if (format === "csv") return deliver(() => toCsv(table), csvBlocks(table));
  const preview =
    format === "table" && flags.out === undefined && !flags.explain ? PREVIEW : undefined;
  if (!preview && table.rows.length > MOST_ROWS_IN_MEMORY) {
    const most = formatCount(MOST_ROWS_IN_MEMORY, "row");
    throw new SpotkickError(
      "limit",
      `The table is too long for --format ${format}, which can write at most ${most}. Use --format csv.`,
    );
  }
  const result = { json: {}, data: table.data, sections: [table], preview };
  if (format === "json") {
    const provenance = provenanceOf(result, session.runner);
    result.json = { layout: table.layout, rows: recordsOf(table), ...provenance };
  }
  return deliver(() => render(result, format));
};
