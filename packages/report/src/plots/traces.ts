import { line, ruleY } from "@observablehq/plot";
import { type Fit, type Parameter, SpotkickError } from "@spotkick/core";
import { type Figure, type Panel, SERIES } from "../figure/figure.ts";
import { formatCount, formatNumber } from "../table/table.ts";
import { kernelDensity } from "./kernel-density.ts";
import { evenlySpaced } from "./thinning.ts";

const MOST_PARAMETERS = 8;
const POINTS = 250;

function diagnosticsOf({ rhat, essBulk }: Partial<Parameter> = {}): string {
  const figures = [
    typeof rhat === "number" && `R-hat ${formatNumber(rhat, 3)}`,
    typeof essBulk === "number" && `bulk ESS ${formatNumber(essBulk, 0)}`,
  ];
  return figures.filter(Boolean).join(", ");
}

function panelsOf(name: string, values: Float64Array, chains: number, note: string): Panel[] {
  const length = values.length / chains;
  // ν under a flat hyperprior has so long a tail that only its logarithm can be seen.
  const positive = values.every((x) => x > 0);
  const skewed = positive && values.some((x) => x > 50 * values[0]!);
  const label = skewed ? `log10 ${name}` : name;
  const runs = SERIES.slice(0, chains).map((stroke, chain) => {
    const run = values.subarray(chain * length, (chain + 1) * length);
    return { stroke, run: skewed ? run.map(Math.log10) : run };
  });
  const bounds = [
    positive && !skewed ? 0 : Number.NEGATIVE_INFINITY,
    Number.POSITIVE_INFINITY,
  ] as const;
  const draws = evenlySpaced([...Array(length).keys()], POINTS);
  const frame = { height: 130, marginTop: 8, marginBottom: 26 };
  return [
    {
      ...frame,
      heading: label,
      x: { label: null, ticks: 4 },
      y: { label: null, ticks: 4, grid: true },
      marks: runs.map(({ stroke, run }) =>
        line(
          draws.map((draw) => [draw + 1, run[draw]]),
          { stroke, strokeWidth: 0.7, strokeOpacity: 0.75 },
        ),
      ),
    },
    {
      ...frame,
      heading: note || `Density of ${label}`,
      marginLeft: 16,
      x: { label: null, ticks: 5 },
      y: { axis: null },
      marks: [
        runs.map(({ stroke, run }) =>
          line(kernelDensity(run.filter(Number.isFinite), bounds), { stroke }),
        ),
        ruleY([0]),
      ],
    },
  ];
}

/** Each parameter's draws by chain, beside their densities. */
export function tracePlot(fit: Fit): Figure {
  const draws = fit.parameterDraws();
  if (!draws?.values[0]?.length) {
    throw new SpotkickError(
      "usage",
      `The trace plot needs a sampler's draws, but this fit of the model ${fit.model.id} has none. Use a model that is fitted by sampling, such as bbbr.`,
    );
  }
  const { names, values, chains } = draws;
  const shown = names.slice(0, MOST_PARAMETERS);
  const total = values[0]!.length;
  const remarks = [
    chains > 1
      ? "Chains that have mixed cover one band and share one density."
      : "There is only one chain, so this plot cannot show whether it has converged.",
    total / chains > POINTS &&
      `Each trace shows ${POINTS} evenly spaced draws. The densities use every draw.`,
    shown.length < names.length &&
      `These are the first ${shown.length} of ${names.length} parameters.`,
    chains > SERIES.length && `These are the first ${SERIES.length} chains.`,
  ];
  return {
    title: `Traces of ${fit.model.id}`,
    subtitle: formatCount(total, "draw") + (chains > 1 ? ` in ${chains} chains` : ""),
    legend: SERIES.slice(0, chains > 1 ? chains : 0).map((color, chain) => ({
      label: `Chain ${chain + 1}`,
      color,
      shape: "line",
    })),
    columns: 2,
    panels: shown.flatMap((name, index) => {
      const parameter = fit.record.parameters.find((known) => known.name === name);
      return panelsOf(name, values[index]!, chains, diagnosticsOf(parameter));
    }),
    caption: remarks.filter(Boolean).join(" "),
  };
}
