import { areaY, dot, line, ruleX, ruleY } from "@observablehq/plot";
import type { Effects, GroupedCheck } from "@spotkick/eval";
import { groups, sort } from "d3-array";
import { COLORS, type Figure, type Panel, SERIES } from "../figure/figure.ts";
import { fitText } from "../figure/text.ts";
import { describeCheck } from "../table/inspection.ts";
import { formatCount } from "../table/table.ts";
import { labelledRows } from "./rows.ts";
import { wordsFor } from "./wording.ts";

/** An estimate with its interval, at a number or a label. */
interface Point {
  value: number | string;
  mean: number;
  lower: number;
  upper: number;
}

const MOST_ROWS = 40;
/** A column with this few numbers may hold category codes, so its points are not joined by a line. */
const FEW_VALUES = 8;
const MOST_PATHS = 6;
const DASHED = { stroke: COLORS.grey, strokeWidth: 1.5, strokeDasharray: "4 3" };

/** A row for each label, with one interval in it for each series. */
function rowsPanel(series: readonly Point[][], axis: string, width: number): Panel {
  const labels = series[0]!.map(({ value }) => fitText(`${value}`, Math.min(190, width * 0.39)));
  return {
    ...labelledRows(labels, 12 + 10 * series.length),
    x: { label: axis, grid: true, inset: 6, ticks: width / 110 },
    marks: series.map((points, at) => {
      const place = { y: (_: Point, row: number) => row, dy: 10 * at - 5 * (series.length - 1) };
      const color = SERIES[at];
      return [
        ruleY(points, {
          ...place,
          x1: "lower",
          x2: "upper",
          stroke: color,
          strokeWidth: 7,
          strokeOpacity: 0.35,
        }),
        dot(points, { ...place, x: "mean", r: 4, fill: color }),
      ];
    }),
  };
}

/** A line and a band for each series, along a column of numbers or dates. */
function curvesPanel(
  series: readonly Point[][],
  column: string,
  axis: string,
  width: number,
): Panel {
  const isDate = column === "date";
  const x = ({ value }: Point) =>
    !isDate ? value : new Date(typeof value === "number" ? value * 86_400_000 : value);
  const isWhole = !isDate && series[0]!.every(({ value }) => Number.isInteger(value));
  const ticks = Math.min(width / 80, Math.max(series[0]!.length - 1, 1));
  return {
    height: Math.min(0.7 * width, 340),
    marginLeft: 54,
    x: { label: fitText(column, width / 2), ticks, tickFormat: isWhole ? "d" : undefined },
    y: { label: axis, grid: true, nice: true, ticks: 5 },
    marks: series.map((points, at) => [
      areaY(points, { x, y1: "lower", y2: "upper", fill: SERIES[at], fillOpacity: 0.2 }),
      line(points, { x, y: "mean", stroke: SERIES[at], strokeWidth: 2 }),
    ]),
  };
}

/** The items at both ends of a list that is too long to show whole. */
const ends = <Item>(items: readonly Item[], most: number) =>
  items.length > most ? [...items.slice(0, most / 2), ...items.slice(-most / 2)] : [...items];

const withMarks = (panel: Panel, ...marks: NonNullable<Panel["marks"]>): Panel => ({
  ...panel,
  marks: [...panel.marks!, ...marks],
});

/** The chance along a column, for each of one or two players. */
export function curvePlot(
  column: string,
  curves: readonly { label: string; over: readonly Point[] }[],
  view: { keepers?: boolean; level?: number; subtitle?: string },
): Figure {
  const { chance, interval } = wordsFor(view);
  const series = curves.map(({ over }) => [...over]);
  const isNumeric = typeof series[0]![0]?.value === "number";
  const isCurve = column === "date" || (isNumeric && series[0]!.length > FEW_VALUES);
  const order = sort(series[0]!.keys(), (row) => (isNumeric ? row : -series[0]![row]!.mean));
  const rows = series.map((points) => ends(order, MOST_ROWS).map((row) => points[row]!));
  const cut = !isCurve && order.length > MOST_ROWS;
  return {
    title: `${chance} by ${column}`,
    subtitle: view.subtitle,
    legend: curves.map(({ label }, at) => ({
      label,
      color: SERIES[at]!,
      shape: isCurve ? "line" : "dot",
    })),
    panels: [
      (width) =>
        isCurve ? curvesPanel(series, column, chance, width) : rowsPanel(rows, chance, width),
    ],
    caption: `The shading is the ${interval}.${cut ? ` These are the highest and lowest of ${formatCount(order.length, "value")}.` : ""}`,
  };
}

/** Each label's effect. An effect along a column of numbers is a curve, with a panel for each group. */
export function effectsPlot({ name, columns, level, meaning, isPath, effects }: Effects): Figure {
  const pointOf = ({
    label,
    values,
    estimate,
    lower,
    upper,
  }: Effects["effects"][number]): Point => ({
    value: isPath ? values.at(-1)! : label,
    mean: estimate,
    lower,
    upper,
  });
  const figure = { title: `Effect of ${name}`, subtitle: meaning };
  const shading = `The shading is the ${wordsFor({ level }).interval}.`;
  if (!isPath || (columns.length === 1 && effects.length <= FEW_VALUES)) {
    const points = ends(effects, MOST_ROWS).map(pointOf);
    const cut = points.length < effects.length;
    return {
      ...figure,
      panels: [(width) => withMarks(rowsPanel([points], "Effect", width), ruleX([0], DASHED))],
      caption: `${shading}${cut ? ` These are the highest and lowest of ${formatCount(effects.length, "label")}.` : ""}`,
    };
  }
  const paths = groups(effects, ({ values }) => values.slice(0, -1).join()).map(([, rows]) => rows);
  const shown = sort(paths, (rows) => -rows.length).slice(0, MOST_PATHS);
  const domain = [
    Math.min(0, ...shown.flat().map(({ lower }) => lower)),
    Math.max(0, ...shown.flat().map(({ upper }) => upper)),
  ];
  return {
    ...figure,
    columns: shown.length > 1 ? 2 : 1,
    panels: shown.map((rows) => (width: number) => {
      const panel = curvesPanel([rows.map(pointOf)], columns.at(-1)!, "Effect", width);
      const heading = columns.length > 1 ? rows[0]!.label.replace(/, [^,]*$/, "") : undefined;
      return withMarks({ ...panel, heading, y: { ...panel.y, domain } }, ruleY([0], DASHED));
    }),
    caption: `${shading}${shown.length < paths.length ? ` Of ${formatCount(paths.length, "group")}, the ${shown.length} with the most points are shown.` : ""}`,
  };
}

/** Each group's share of goals, against the shares in data simulated from the fit. */
export function groupedCheckPlot(check: GroupedCheck): Figure {
  const points = check.groups.map(({ group, taken, expected, lower, upper }) => ({
    value: `${group} (${taken})`,
    mean: expected,
    lower,
    upper,
  }));
  const observed = dot(check.groups, {
    y: (_, row) => row,
    x: "observed",
    r: 4,
    stroke: COLORS.orange,
    strokeWidth: 2,
  });
  return {
    title: `Predictive check by ${check.column}`,
    subtitle: describeCheck(check),
    legend: [
      { label: "Real share", color: COLORS.orange, shape: "ring" },
      { label: "Expected", color: COLORS.blue },
      {
        label: `${wordsFor(check).interval} of simulated shares`,
        color: COLORS.blue,
        shape: "band",
      },
    ],
    panels: [(width) => withMarks(rowsPanel([points], "Share scored", width), observed)],
    caption:
      "The number of kicks is in brackets. A ring outside its band means that the model is wrong about that group, or that the group had unusual luck.",
  };
}
