export { COLORS, type Figure, type LegendItem, type Panel, SERIES } from "./figure/figure.ts";
export { type Canvas, toSvg } from "./figure/svg.ts";
export { type Block, type Blocks, type Page, type Section, toPage } from "./page/page.ts";
