// A command may overwrite only an earlier output of the same kind, and never one of its input files.
import { accessSync, constants, fstatSync, readFileSync, statSync } from "node:fs";
import { dirname, extname } from "node:path";
import { isSavedFit, SpotkickError } from "@spotkick/core";
import { rollup } from "d3-array";
import { openingOf, statOf } from "../files.ts";
import { causeOf } from "./write.ts";

const titleOfPage = (opening: string) =>
  /^<!doctype html>.*content="default-src 'none';.*<title>(.*)/s.exec(opening)?.[1];

const isSheet = (opening: string) => titleOfPage(opening)?.startsWith("Shootout plan:");

/** For each kind of output, a test that recognises it from the start of a file. */
const KINDS = {
  "saved fit": isSavedFit,
  plot: (opening) => /^<svg [^>]*class="spotkick-plot"/.test(opening),
  "export of draws": (opening) => /^(\.chain,\.iteration,\.draw,|\{"posterior":)/.test(opening),
  "export of scores": (opening) => opening.startsWith("model,row,id,taker,"),
  "copy of the app": (opening) => opening.includes('name="application-name" content="spotkick"'),
  "match sheet": isSheet,
  report: (opening) => isSheet(opening) === false,
  // An imported table looks like any table that a user typed, so `checkKeepsRows` compares the rows instead.
  table: () => true,
} satisfies Record<string, (opening: string) => boolean | undefined>;

export type OutputKind = keyof typeof KINDS;

const refusal = (path: string, cause: string, remedy = "Choose another path") =>
  new SpotkickError("usage", `Cannot write ${path}: ${cause}. ${remedy}.`);

const EXTENSIONS: Partial<Record<OutputKind, string[]>> = {
  plot: [".svg"],
  "copy of the app": [".html", ".htm"],
  "match sheet": [".html", ".htm"],
  report: [".html", ".htm"],
};

const IF_UNWANTED = "Choose another path, or delete the file if you no longer need it";

function isInput(path: string, input: string): boolean {
  if (input !== "-" && !statOf(input)) return false;
  // On Windows, inode numbers are too large for a double.
  const exactly = { bigint: true } as const;
  const other = input === "-" ? fstatSync(0, exactly) : statSync(input, exactly);
  const { ino, dev } = statSync(path, exactly);
  return other.ino === ino && other.dev === dev;
}

/** Refuses, before any work, a destination that cannot be written or whose content would be lost. */
export function checkDestination(path: string, kind: OutputKind, inputs: readonly string[]): void {
  if (path === "-" && kind === "table") return;
  if (path === "-")
    throw refusal(path, `the ${kind} cannot go to standard output`, "Give a file name");
  const extensions = EXTENSIONS[kind];
  if (extensions && !extensions.includes(extname(path).toLowerCase()))
    throw refusal(path, `the file name of a ${kind} must end in ${extensions[0]}`);
  const existing = statOf(path);
  if (existing?.isDirectory()) throw refusal(path, "it is a folder");
  if (existing?.isFile() && inputs.some((input) => isInput(path, input))) {
    throw refusal(path, "it is one of the input files");
  }
  try {
    accessSync(existing ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw refusal(path, causeOf(error));
  }
  if (existing?.isFile() && existing.size > 0 && !KINDS[kind](openingOf(path))) {
    throw refusal(
      path,
      `the file already exists, and it is not an earlier ${kind} from spotkick`,
      IF_UNWANTED,
    );
  }
}

/** The header and then the rows of a table that `import` wrote. Any other text counts as CSV. */
function cellsOf(table: string): string[][] {
  try {
    const { layout, rows }: { layout: string; rows: object[] } = JSON.parse(table);
    const cells = rows.map((row) => Object.values(row).map((cell) => JSON.stringify(cell)));
    if (layout) return [Object.keys(rows[0]!), ...cells];
  } catch {}
  const lines = table.split("\n").filter(Boolean);
  const hasTotals = /(?:^|,)(?:taken|faced),/.test(lines[0] ?? "");
  return lines.map((line) => (hasTotals ? line.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/) : [line]));
}

/** Counts each distinct row of a table. In a table of totals it counts each player's goals and failures instead, since those rows change every week. */
function rowsOf(table: string): Map<string, number> {
  const [titles = [], ...body] = cellsOf(table);
  const kicks = titles.includes("player")
    ? titles.findIndex((title) => /^(taken|faced)$/.test(title))
    : -1;
  const counts = body.flatMap((cells) => {
    if (kicks < 0) return [{ key: cells.join(), count: 1 }];
    const [taken, goals] = [Number(cells[kicks]), Number(cells[kicks + 1])];
    return [
      { key: `${cells[0]} goals`, count: goals },
      { key: `${cells[0]} failures`, count: taken - goals },
    ];
  });
  return rollup(
    [{ key: titles.join(), count: 1 }, ...counts],
    // d3's sum skips NaN, which would let a table with unreadable counts be overwritten.
    (same) => same.reduce((total, { count }) => total + count, 0),
    ({ key }) => key,
  );
}

/** Refuses to overwrite a table unless the new table holds all of its kicks, as this week's import holds last week's. */
export function checkKeepsRows(path: string, table: string | Buffer, layout?: string): void {
  const existing = statOf(path);
  if (!existing?.isFile() || existing.size === 0) return;
  const text = table.toString();
  if (layout === "aliases" && text !== readFileSync(path, "utf8"))
    throw refusal(
      path,
      "the file already exists, and overwriting it would lose any corrections that you made",
      IF_UNWANTED,
    );
  // An old file over twice the size of the new table must have rows that it lacks, so skip reading it.
  if (existing.size <= 2 * Buffer.byteLength(table)) {
    const earlier = readFileSync(path, "utf8");
    if (earlier.endsWith("\n") && text.startsWith(earlier)) return;
    const kept = rowsOf(text);
    if ([...rowsOf(earlier)].every(([row, count]) => kept.get(row)! >= count)) return;
  }
  throw refusal(
    path,
    "the file already exists, and has rows or kicks that the new table lacks",
    IF_UNWANTED,
  );
}
