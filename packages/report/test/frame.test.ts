import { dot } from "@observablehq/plot";
import fc from "fast-check";
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { toPage } from "../src/index.ts";
import { tabulate } from "../src/table/index.ts";
import { canvas, draw } from "./canvas.ts";

const MARKUP = `<script>alert("1")</script> & \u00a0'</svg>`;

const figureOf = (text) => ({
  title: text,
  subtitle: text,
  caption: text,
  legend: [{ label: text, color: "red" }],
  panels: [
    { heading: text, x: { label: text }, marks: [dot([text], { x: 1, y: (name) => name })] },
    (width) => ({ height: width / 4, marks: [dot([[1, 2]])] }),
  ],
});

test("a figure is one SVG that holds its title, legend and caption", () => {
  const { elements, texts } = draw({ ...figureOf("Title"), caption: "Below" });
  expect(elements.filter((name) => name === "svg")).toHaveLength(1);
  expect(elements).not.toContain("style");
  expect(texts).toEqual(expect.arrayContaining(["Title", "Below"]));
});

test("any text gives well-formed XML, and stays text", () => {
  expect(draw(figureOf(MARKUP)).texts).toContain(MARKUP);
  fc.assert(
    fc.property(fc.string({ unit: "binary", minLength: 1 }), (text) => {
      expect(draw(figureOf(`${text}\uffff\ud800${MARKUP}`)).elements).not.toContain("script");
    }),
    { seed: 1, numRuns: 20 },
  );
});

test("panels that do not fit side by side go below each other", () => {
  const height = (width) =>
    Number(/height="(\d+)"/.exec(draw({ ...figureOf("A"), columns: 2 }, width).svg)[1]);
  expect(height(360)).toBeGreaterThan(height(760) + 50);
});

test("a page shows users' text as text, in every kind of block", () => {
  const blocks = [
    MARKUP,
    { note: MARKUP },
    { subheading: MARKUP },
    { list: [MARKUP] },
    { stats: [{ label: MARKUP, value: MARKUP, detail: MARKUP }] },
    { ...tabulate([{ name: MARKUP }], [{ key: "name", label: MARKUP }]), caption: MARKUP },
    { beside: [[figureOf(MARKUP)], [false]] },
  ];
  const sections = [{ heading: MARKUP, blocks }];
  const html = toPage({ title: MARKUP, footer: MARKUP, contents: true, sections }, canvas);
  const { document } = parseHTML(html);
  expect(document.querySelector("script")).toBeNull();
  for (const selector of "h1 nav h2 h3 .note ul dt dd th td figcaption footer".split(" ")) {
    expect(document.querySelector(selector).textContent, selector).toBe(MARKUP);
  }
});
