import type { LegendItem } from "./figure.ts";
import { FONT_SIZE, fitText, textWidth } from "./text.ts";
import { element, escapeXml } from "./xml.ts";

const ROW = 19;

function swatch({ color, shape = "dot" }: LegendItem): string {
  if (shape === "dot") return element("circle", { cx: 9, r: 4, fill: color });
  if (shape === "band") {
    return element("rect", { y: -5, width: 18, height: 10, fill: color, "fill-opacity": 0.4 });
  }
  const stroke = { fill: "none", stroke: color, "stroke-width": shape === "ring" ? 1.5 : 2 };
  if (shape === "ring") return element("circle", { cx: 9, r: 3.5, ...stroke });
  const dashes = shape === "dashed" ? "4 3" : undefined;
  return element("line", { x2: 18, ...stroke, "stroke-dasharray": dashes });
}

/** A legend that flows over as many rows as it needs. */
export function drawLegend(items: readonly LegendItem[], width: number) {
  let x = 0;
  let row = 0;
  const entries = items.map((item) => {
    const label = fitText(item.label, width - 24);
    const span = 24 + textWidth(label);
    if (x > 0 && x + span > width) [x, row] = [0, row + 1];
    const transform = `translate(${x},${(row + 0.5) * ROW})`;
    x += span + 16;
    const text = element("text", { x: 24, y: FONT_SIZE / 3 }, escapeXml(label));
    return element("g", { transform }, swatch(item) + text);
  });
  return { markup: entries.join(""), height: (row + 1) * ROW };
}
