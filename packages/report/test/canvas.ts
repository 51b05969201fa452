import { parseHTML } from "linkedom";
import { SaxesParser } from "saxes";
import { expect } from "vitest";
import { toSvg } from "../src/index.ts";

export const canvas = { document: parseHTML("<html></html>").document };

/** Draws a figure, checks that it is well-formed XML with no broken number, and reads it back. */
export function draw(figure, width = undefined) {
  const svg = toSvg(figure, { ...canvas, width });
  const elements = [];
  const texts = [];
  const parser = new SaxesParser({ xmlns: true });
  parser.on("opentag", ({ local }) => elements.push(local));
  parser.on("text", (text) => texts.push(text));
  parser.write(svg).close();
  expect(svg).not.toMatch(/NaN|Infinity|undefined/);
  return { svg, elements, texts };
}
