import type { PlotOptions } from "@observablehq/plot";

export interface LegendItem {
  label: string;
  color: string;
  /** The default is a dot. */
  shape?: "dot" | "ring" | "line" | "dashed" | "band";
}

/** Observable Plot's options for one panel, without those that would add elements outside the SVG. */
export interface Panel
  extends Omit<PlotOptions, "title" | "subtitle" | "caption" | "figure" | "width" | "document"> {
  /** A small heading, for a figure of several panels. */
  heading?: string;
}

/** A description of a plot. Draw it with `toSvg`, or put it in a page as a block. */
export interface Figure {
  title: string;
  subtitle?: string;
  legend?: readonly LegendItem[];
  /** Drawn row by row. A function is given the panel's width in pixels. */
  panels: readonly (Panel | ((width: number) => Panel))[];
  /** How many panels go in a row, if there is room. The default is 1. */
  columns?: number;
  caption?: string;
}

/** Mid-tones that show on white and on black, and that colour-blind readers can tell apart. */
export const COLORS = {
  blue: "#2f7fd1",
  orange: "#e07b16",
  green: "#149e7a",
  purple: "#a466c9",
  red: "#d9485f",
  gold: "#b59a1b",
  grey: "#8a94a0",
  /** Follows the page: dark on white, light on a dark page. */
  ink: "currentColor",
} as const;

/** The colours of series, in order. */
export const SERIES: readonly string[] = [
  COLORS.blue,
  COLORS.orange,
  COLORS.green,
  COLORS.purple,
  COLORS.red,
  COLORS.gold,
];
