import { type Draws, type Fit, rowsInIdOrder, SpotkickError } from "@spotkick/core";
import { tabulate, toCsv } from "@spotkick/report/table";

const RATE_DRAWS = 1000;
const MOST_VALUES = 15_000_000;

function checkSize(variables: number, draws: number): void {
  if (variables * draws > MOST_VALUES) {
    throw new SpotkickError(
      "limit",
      `${draws} draws of ${variables} variables are more than the ${MOST_VALUES} values that can be exported.`,
    );
  }
}

export function parameterDrawsOf(fit: Fit): Draws {
  const draws = fit.parameterDraws();
  if (!draws) {
    throw new SpotkickError(
      "usage",
      `Model ${fit.model.id} has no draws of its parameters. Use --export-rates for draws of the takers' rates.`,
    );
  }
  checkSize(draws.names.length, draws.values[0]?.length ?? 0);
  return draws;
}

/** Independent joint draws of every taker's rate. */
export function rateDrawsOf(fit: Fit): Draws {
  const { data, options } = fit.record;
  const ids = rowsInIdOrder(data.takers).map((row) => data.takers.id[row]!);
  const count = typeof options.draws === "number" ? options.draws : RATE_DRAWS;
  checkSize(ids.length, count);
  return {
    names: ids,
    values: fit.draws(
      ids.map((taker) => ({ taker })),
      count,
    ),
    chains: 1,
  };
}

/** For a path that ends in .json, ArviZ's nested lists. For any other, posterior's draws_df as CSV. */
export function exportDraws({ names, values, chains }: Draws, path: string): string {
  const draws = values[0]?.length ?? 0;
  const length = draws / chains;
  if (/\.json$/i.test(path)) {
    const byChain = (column: Float64Array) =>
      Array.from({ length: chains }, (_, chain) => [
        ...column.subarray(chain * length, (chain + 1) * length),
      ]);
    return `${JSON.stringify({ posterior: Object.fromEntries(names.map((name, j) => [name, byChain(values[j]!)])) })}\n`;
  }
  const rows = Array.from({ length: draws }, (_, draw) => draw);
  return toCsv(
    tabulate(rows, [
      { key: ".chain", value: (draw) => Math.floor(draw / length) + 1 },
      { key: ".iteration", value: (draw) => (draw % length) + 1 },
      { key: ".draw", value: (draw) => draw + 1 },
      ...names.map((key, j) => ({ key, value: (draw: number) => values[j]![draw] })),
    ]),
  );
}
