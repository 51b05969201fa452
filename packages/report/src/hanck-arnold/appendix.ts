import {
  type BetaPopulation,
  conjugatePosterior,
  type Dataset,
  type Fit,
  profilesOf,
  type Summary,
} from "@spotkick/core";
import { linearPredictor, logistic } from "@spotkick/core/math";
import type { Blocks, Section } from "../page/page.ts";
import { evenlySpaced } from "../plots/thinning.ts";
import { formatNumber, tabulate } from "../table/table.ts";
import { ifFitted, withInterval } from "./blocks.ts";
import { agreementPlot } from "./figures.ts";
import type { PrintedTable, Study } from "./study.ts";

const COVARIATES = ["taken", "missed"];
const DRAWS = 500;

/** The posterior for each record in a table, using the hyperparameters of a fit to other data. */
function underFit(fit: Fit, { takers }: Dataset): Summary[] {
  const { names, values } = fit.parameterDraws()!;
  const column = (name: string) => evenlySpaced(values[names.indexOf(name)]!, DRAWS);
  const columns = ["intercept", ...COVARIATES].map(column);
  const draws = column("nu")
    .map((nu, draw) => {
      const coefficients = columns.map((all) => all[draw]!);
      const mean = (at: readonly number[]) => logistic(linearPredictor(coefficients, at));
      return { dispersion: 1 / nu, mean };
    })
    .sort((a, b) => a.dispersion - b.dispersion);
  const weight = 1 / draws.length;
  const population: BetaPopulation = {
    strata: (at) =>
      draws.map(({ dispersion, mean }) => ({ weight, dispersion, mean: mean(at), variance: 0 })),
    draw: (random) => draws[Math.floor(random() * draws.length)]!,
  };
  const matchups = takers.id.map((taker) => ({ taker }));
  return conjugatePosterior(profilesOf(takers, COVARIATES), population, matchups).summarize!(0.95);
}

function beside(
  title: string,
  source: string,
  paper: PrintedTable,
  ours: readonly Summary[],
): Blocks {
  const { name, scored, taken } = paper.table.takers;
  const rows = paper.printed.map((printed, row) => ({
    player: name[row],
    record: `${scored[row]}/${taken[row]}`,
    taken: taken[row]!,
    x: printed.mean,
    y: ours[row]!.mean,
    printed: withInterval(printed),
    ours: withInterval(ours[row]!),
  }));
  const gap = Math.max(...rows.map(({ x, y }) => Math.abs(x - y)));
  const table = tabulate(rows, [
    { key: "player", label: "Player" },
    { key: "record", label: "Scored" },
    { key: "printed", label: "Printed" },
    { key: "ours", label: "Ours" },
  ]);
  return [
    {
      ...agreementPlot(title, rows, "Printed mean", "Our mean"),
      subtitle: `Ours is bbbr-n-miss, fitted to ${source}. The largest gap is ${formatNumber(gap, 3)}.`,
    },
    { folded: `All ${rows.length} rows`, blocks: [table] },
  ];
}

const TITLES = [
  "Table 10. Active takers of the first tier",
  "Table 11. The same, with cup penalties",
  "Table 12. Active takers of the second tier",
];

export function appendixSection({ fits, appendix }: Study): Section {
  const [first, ...others] = appendix;
  return {
    heading: "Active takers: Tables 10 to 12",
    blocks: [
      "These tables are bundled with spotkick. Their printed estimates rest on a prior from each competition's whole history. For Table 10 we learn the prior from the given data and apply it to the printed records. Tables 11 and 12 need the history of the cup and of the second tier, so there we fit the printed rows alone, and the values differ.",
      ...ifFitted("Table 10", fits["bbbr-n-miss"], ({ fit }) =>
        beside(TITLES[0]!, "the given data", first!, underFit(fit, first!.table)),
      ),
      ...others.flatMap((paper, index) =>
        ifFitted(`Table ${11 + index}`, paper.alone, ({ fit }) => {
          const ours = fit.summarize(paper.table.takers.id.map((taker) => ({ taker })));
          return beside(TITLES[index + 1]!, "these rows alone", paper, ours);
        }),
      ),
    ],
  };
}
