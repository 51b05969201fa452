import { dot, line, ruleX } from "@observablehq/plot";
import { SpotkickError } from "@spotkick/core";
import type { Leaderboard, ScoredRow } from "@spotkick/eval";
import type { Figure, Panel } from "../figure/figure.ts";
import { formatCount } from "../table/table.ts";
import { modelColor, modelLabel, scoredRows } from "./leaderboard.ts";

/** The least and the greatest value that these models' bins reach. */
function rangeOf(rows: readonly ScoredRow[]): number[] {
  const values = rows.flatMap(({ calibration }) =>
    calibration!.flatMap(({ predicted, lower, upper }) => [predicted, lower, upper]),
  );
  return [Math.min(...values), Math.max(...values)];
}

function panelOf(row: ScoredRow, range: number[], height: number): Panel {
  const scale = { domain: range, inset: 5, grid: true, ticks: 4 };
  const color = modelColor(row);
  return {
    heading: modelLabel(row),
    height,
    marginTop: 6,
    marginLeft: 50,
    marginRight: 10,
    x: { ...scale, label: "Forecast" },
    y: { ...scale, label: "Share scored" },
    marks: [
      line(range, { x: (p) => p, y: (p) => p, strokeWidth: 1, strokeDasharray: "4 3" }),
      ruleX(row.calibration!, { x: "predicted", y1: "lower", y2: "upper", stroke: color }),
      dot(row.calibration!, { x: "predicted", y: "observed", r: 3, fill: color }),
    ],
  };
}

/** For each model, how often held-out kicks were scored against how often it said they would be. */
export function calibrationPlot(board: Leaderboard): Figure {
  const rows = scoredRows(board).filter(({ calibration }) => calibration?.length);
  if (!board.test || rows.length === 0) {
    throw new SpotkickError(
      "usage",
      "The calibration plot needs forecasts of test kicks, but this comparison made none. Include log loss in the comparison, or choose the leaderboard plot.",
    );
  }
  // Models whose forecasts span a very wide range share one scale, and the rest share another.
  const isWide = (row: ScoredRow) =>
    row.calibration!.at(-1)!.predicted - row.calibration![0]!.predicted > 0.6;
  return {
    title: "Calibration of the forecasts",
    subtitle: `${formatCount(board.test.kicks, "kick")}: ${board.test.description}`,
    columns: rows.length === 4 ? 2 : 3,
    panels: rows.map((row) => {
      const range = rangeOf(rows.filter((other) => isWide(other) === isWide(row)));
      return (width: number) => panelOf(row, range, Math.min(0.85 * width, 340));
    }),
    caption: `Each dot is a bin of kicks with similar forecasts, with a 95% interval. A calibrated model's dots lie on the dashed line.${rows.some(({ usesOutcome }) => usesOutcome) ? " † This model uses the outcomes that it predicts." : ""}`,
  };
}
