import { type Canvas, type Figure, type Page, toPage, toSvg } from "@spotkick/report";
import { parseHTML } from "linkedom";

// Plot and the DOM are slow to load: import this module on demand, where something is drawn.

const canvas = (): Canvas => ({ document: parseHTML("<html></html>").document });

export function drawFigure(figure: Figure): string {
  return `${toSvg(figure, canvas())}\n`;
}

export function drawPage(page: Page): string {
  return toPage(page, canvas());
}
