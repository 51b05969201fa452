import * as report from "@spotkick/report";
import { parseHTML } from "linkedom";

// Plot and the DOM are slow to load: import this module on demand, where something is drawn.

const canvas = (): report.Canvas => ({ document: parseHTML("<html></html>").document });

/** Makes a command's figure. It is given the report package, so that the command need not import that. */
export type Plot = (plots: typeof report) => report.Figure | Promise<report.Figure>;

export async function drawPlot(plot: Plot): Promise<string> {
  return `${report.toSvg(await plot(report), canvas())}\n`;
}

export function drawPage(page: report.Page): string {
  return report.toPage(page, canvas());
}
