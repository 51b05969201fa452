import {
  createRandom,
  type Draws,
  type Fit,
  figure,
  rowsInIdOrder,
  SpotkickError,
} from "@spotkick/core";
import { tabulate, toCsv } from "@spotkick/report/table";
import { warn } from "../output/notes.ts";

const RATE_DRAWS = 1000;
const MOST_VALUES = 15_000_000;

function checkSize(variables: number, draws: number): void {
  if (variables * draws > MOST_VALUES) {
    throw new SpotkickError(
      "limit",
      `The export is too large: ${figure(draws)} draws of ${figure(variables)} variables, where the limit is ${figure(MOST_VALUES)} values in all. Ask for fewer draws with --draws.`,
    );
  }
}

function parameterDrawsOf(fit: Fit): Draws {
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

/** Joint draws of every taker's rate and, if the model provides them, the matching draws of its parameters. */
function rateDrawsOf(fit: Fit): { rates: Draws; parameters?: Draws } {
  const { data, options, stream } = fit.record;
  const names = rowsInIdOrder(data.takers).map((row) => data.takers.id[row]!);
  const matchups = names.map((taker) => ({ taker }));
  const joint = fit.jointDraws(matchups);
  if (!joint) {
    const count = typeof options.draws === "number" ? options.draws : RATE_DRAWS;
    checkSize(names.length, count);
    return { rates: { names, values: fit.draws(matchups, count), chains: 1 } };
  }
  // With very many takers, each chain is thinned until the file is small enough.
  const { chains } = joint.parameters;
  const length = joint.logPrior.length / chains;
  const kept = Math.min(length, Math.floor(MOST_VALUES / names.length / chains));
  if (kept < length) checkSize(names.length, Math.min(RATE_DRAWS, length * chains));
  const draws = Array.from({ length: kept * chains }, (_, at) => Math.floor((at * length) / kept));
  const values = names.map(() => new Float64Array(draws.length));
  const random = createRandom(...stream, "exported rates");
  draws.forEach((draw, at) => {
    const chances = joint.chances(draw, random);
    for (let taker = 0; taker < names.length; taker++) values[taker]![at] = chances[taker]!;
  });
  const paired = joint.parameters.values.map((all) =>
    Float64Array.from(draws, (draw) => all[draw]!),
  );
  return { rates: { names, values, chains }, parameters: { ...joint.parameters, values: paired } };
}

/** The text of an export: nested lists for ArviZ if the path ends in .json, and otherwise CSV for R's posterior package. */
function exportDraws({ names, values, chains }: Draws, path: string): string {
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

/** The path and text of each export that was asked for. If both are, each row of one is the same draw as that row of the other. */
export function exportsOf(fit: Fit, paths: { exportDraws?: string; exportRates?: string }) {
  const { rates, parameters: paired } = paths.exportRates ? rateDrawsOf(fit) : {};
  const parameters = paths.exportDraws ? (paired ?? parameterDrawsOf(fit)) : undefined;
  if (rates && parameters && !paired)
    warn(
      `Model ${fit.model.id} draws its parameters and the takers' rates separately. Do not match the two exported files row by row.`,
    );
  return [
    parameters && [paths.exportDraws!, exportDraws(parameters, paths.exportDraws!)],
    rates && [paths.exportRates!, exportDraws(rates, paths.exportRates!)],
  ];
}
