import { SpotkickError } from "@spotkick/core";
import { readEitherNumber } from "./cells/numbers.ts";
import { openFiles } from "./formats/open.ts";
import type { Table } from "./formats/table.ts";
import type { ReadOptions, Source } from "./source.ts";
import { quoted } from "./wording.ts";

/** A pointwise log likelihood from another program: a column of draws for each taker. */
export interface LogLikelihoodMatrix {
  takers: string[];
  /** Chain after chain. */
  columns: Float64Array[];
  /** Left out where the file does not number its chains. */
  chains?: number;
}

const CHAIN = /^\.?chain$/i;
/** Row names, and the counters that posterior and ArviZ write. */
const COUNTER = /^(\.?(chain|iteration|draw))?$/i;

const isComment = (cells: readonly string[]) =>
  cells[0]?.startsWith("#") || cells.every((cell) => !cell.trim());

function readColumns(name: string, table: Table): { titles: string[]; columns: number[][] } {
  let titles: string[] | undefined;
  let columns: number[][] = [];
  let row = -1;
  table.eachRow((cells) => {
    row++;
    if (isComment(cells)) return;
    if (!titles) {
      titles = cells.map((title) => title.trim());
      columns = titles.map(() => []);
      return;
    }
    titles.forEach((title, at) => {
      const text = cells[at]?.trim() ?? "";
      const value = title ? Number(text) || readEitherNumber(text) : 0;
      if (Number.isNaN(value)) {
        throw new SpotkickError(
          "input",
          `${name}, ${table.locate(row)}: ${quoted(text)} in column ${quoted(title)} is not a number. The file needs a row per draw and a column per taker.`,
        );
      }
      columns[at]!.push(value);
    });
  });
  return { titles: titles ?? [], columns };
}

/** Reads a row per draw and a column per taker, headed by his id or name, or by `log_lik[id]`. */
export async function readMatrix(
  source: Source,
  options: ReadOptions = {},
): Promise<LogLikelihoodMatrix> {
  const { name } = source;
  const { value: opened } = await openFiles([source], options).next();
  const tables: Table[] = opened?.tables ?? [];
  if (tables.length === 0) throw new SpotkickError("input", `${name} holds no table of draws.`);
  // The right separator is the one that splits the rows into numbers: a comma may be a decimal mark.
  const numbersIn = ({ head }: Table) =>
    head.filter(
      (cells) =>
        cells.length > 1 && cells.every((cell) => !Number.isNaN(readEitherNumber(cell.trim()))),
    ).length;
  const table = tables.reduce((best, other) => (numbersIn(other) > numbersIn(best) ? other : best));
  const { titles, columns } = readColumns(name, table);

  const chainOf = columns[titles.findIndex((title) => CHAIN.test(title))];
  const order = [...(columns[0] ?? []).keys()].sort((a, b) =>
    chainOf ? chainOf[a]! - chainOf[b]! : 0,
  );
  const chains = chainOf && new Set(chainOf).size;
  if (
    chains &&
    [...new Set(chainOf)].some(
      (chain) => chainOf.filter((other) => other === chain).length * chains !== order.length,
    )
  ) {
    throw new SpotkickError(
      "input",
      `${name}: the chains differ in length. Even them out, or remove the chain column.`,
    );
  }
  const kept = [...titles.keys()].filter((at) => !COUNTER.test(titles[at]!));
  return {
    takers: kept.map((at) => titles[at]!.replace(/^log_lik\[(.*)\]$/, "$1")),
    columns: kept.map((at) => Float64Array.from(order, (row) => columns[at]![row]!)),
    chains,
  };
}
