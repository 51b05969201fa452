import { group } from "d3-array";
import { readEitherNumber } from "./cells/numbers.ts";
import { openAlone } from "./formats/open.ts";
import type { Table } from "./formats/table.ts";
import type { ReadOptions, Source } from "./source.ts";
import { badInput, quoted } from "./wording.ts";

/** A pointwise log likelihood from another program: a column of draws for each taker. */
export interface LogLikelihoodMatrix {
  /** Each column's taker, by id or name, or by their row in the data, from 0. */
  takers: (string | number)[];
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
        throw badInput(
          `${name}, ${table.locate(row)}: ${quoted(text)} in column ${quoted(title)} is not a number. The file needs a row per draw and a column per taker.`,
        );
      }
      columns[at]!.push(value);
    });
  });
  return { titles: titles ?? [], columns };
}

/** Stan's `log_lik[3]`, `log_lik.3` in its own files, and `log_lik.3.` once R has read it. */
const ELEMENT = /^log_lik(?:\[(.*)\]|\.(\d+)\.?)$/;

/** Elements that count up from 1, or from 0 as in Python, are rows. Anything else names a taker. */
function takersOf(titles: string[]): (string | number)[] {
  const elements = titles.map((title) => ELEMENT.exec(title)?.slice(1).join(""));
  const indices = elements.map((element) =>
    /^\d+$/.test(element ?? "") ? Number(element) : Number.NaN,
  );
  const first = indices.includes(0) ? 0 : 1;
  const countsUp = indices.toSorted((a, b) => a - b).every((index, row) => index === first + row);
  return titles.map((title, at) => (countsUp ? indices[at]! - first : (elements[at] ?? title)));
}

/** Reads a row per draw and a column per taker, headed by their id or name, or by `log_lik[row]`. */
export async function readMatrix(
  source: Source,
  options: ReadOptions = {},
): Promise<LogLikelihoodMatrix> {
  const { name } = source;
  const tables = await openAlone(source, options);
  if (tables.length === 0)
    throw badInput(
      `${name} holds no table of draws. It needs a row per draw and a column per taker.`,
    );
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
  const lengths = [...group(chainOf ?? [], (chain) => chain).values()].map(({ length }) => length);
  if (new Set(lengths).size > 1) {
    throw badInput(
      `${name}: the chains differ in length. Give every chain the same number of draws, or remove the chain column.`,
    );
  }
  // A whole Stan fit has the parameters too.
  const hasElements = titles.some((title) => ELEMENT.test(title));
  const kept = [...titles.keys()].filter((at) =>
    hasElements ? ELEMENT.test(titles[at]!) : !COUNTER.test(titles[at]!),
  );
  return {
    takers: takersOf(kept.map((at) => titles[at]!)),
    columns: kept.map((at) => Float64Array.from(order, (row) => columns[at]![row]!)),
    chains,
  };
}
