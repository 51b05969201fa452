import { type Blocks, blocksHtml, type Figure, type Page, toPage, toSvg } from "@spotkick/report";
import { parseHTML } from "linkedom/worker";

const canvas = (width?: number) => ({ document: parseHTML("<html></html>").document, width });

export const drawFigure = (figure: Figure, width?: number) => toSvg(figure, canvas(width));

/** For `Drawn.vue`, which shows the one that suits the screen. */
export const drawBothWidths = (figure: Figure) => ({
  wide: drawFigure(figure),
  narrow: drawFigure(figure, 340),
});

export const drawBlocks = (blocks: Blocks) => blocksHtml(blocks, drawFigure);

export const drawPage = (page: Page) => toPage(page, canvas());
