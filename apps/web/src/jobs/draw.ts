import { type Blocks, blocksHtml, type Figure, type Page, toPage, toSvg } from "@spotkick/report";
import { parseHTML } from "linkedom/worker";

const PHONE_WIDTH = 340;

const canvas = (width?: number) => ({ document: parseHTML("<html></html>").document, width });

export const drawFigure = (figure: Figure, width?: number) => toSvg(figure, canvas(width));

/** Each plot is drawn twice, and the styles show the one that suits the screen. */
export const drawBlocks = (blocks: Blocks) =>
  blocksHtml(
    blocks,
    (figure, width) =>
      `<div class="wide">${drawFigure(figure, width)}</div><div class="narrow">${drawFigure(figure, PHONE_WIDTH)}</div>`,
  );

export const drawPage = (page: Page) => toPage(page, canvas());
