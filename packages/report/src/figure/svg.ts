import { plot } from "@observablehq/plot";
import type { Figure, Panel } from "./figure.ts";
import { drawLegend } from "./legend.ts";
import { FONT_SIZE, wrapText } from "./text.ts";
import { element, escapeXml, serialize, type XmlNode } from "./xml.ts";

export interface Canvas {
  /** The browser's `document`, or under Node that of a library such as linkedom. */
  document: object;
  /** In pixels. The default is 760. */
  width?: number;
}

interface Block {
  markup: string;
  height: number;
}

const PADDING = 20;
const GAP = 8;
const NARROWEST_PANEL = 220;
const MUTED = { "fill-opacity": 0.72 };

function paragraph(text: string, width: number, size: number, style: object): Block {
  const lines = wrapText(text, width, size);
  const markup = lines.map((line, index) =>
    element("text", { y: size * (1 + 1.35 * index), "font-size": size, ...style }, escapeXml(line)),
  );
  return { markup: markup.join(""), height: lines.length * size * 1.35 };
}

const placed = (markup: string, x: number, y: number) =>
  element("g", { transform: `translate(${x},${y})` }, markup);

function stack(blocks: readonly (Block | "" | false | undefined)[], gap = GAP): Block {
  let height = 0;
  let markup = "";
  for (const block of blocks) {
    if (!block) continue;
    markup += placed(block.markup, 0, height);
    height += Math.ceil(block.height) + gap;
  }
  return { markup, height: height - gap };
}

/** Axes are centred beside their ticks, without Plot's arrows. */
const axis = (scale: Panel["x"]) =>
  ({ labelAnchor: "center", labelArrow: false, ...scale }) as const;

function drawPanel({ heading, ...options }: Panel, width: number, document: object): Block {
  const height = options.height ?? 320;
  const svg: XmlNode = plot({
    marginTop: 12,
    marginRight: 18,
    marginBottom: 42,
    marginLeft: 56,
    ...options,
    x: axis(options.x),
    y: axis(options.y),
    width,
    height,
    document: document as never,
  });
  const marks = Array.from(svg.childNodes, serialize).join("");
  return stack(
    [
      heading && paragraph(heading, width, 13, { "font-weight": 600 }),
      { markup: element("g", { "text-anchor": "middle" }, marks), height },
    ],
    0,
  );
}

function drawPanels({ panels, columns = 1 }: Figure, width: number, document: object): Block {
  const across = Math.max(1, Math.min(columns, panels.length, Math.floor(width / NARROWEST_PANEL)));
  const each = Math.floor((width - GAP * (across - 1)) / across);
  const rows: Block[] = [];
  for (let first = 0; first < panels.length; first += across) {
    const row = panels
      .slice(first, first + across)
      .map((panel) => drawPanel(typeof panel === "function" ? panel(each) : panel, each, document));
    rows.push({
      markup: row.map(({ markup }, column) => placed(markup, column * (each + GAP), 0)).join(""),
      height: Math.max(...row.map(({ height }) => height)),
    });
  }
  return stack(rows);
}

/**
 * Draws a figure as one standalone SVG, dark on white. A dark page that holds it inline can set
 * `color` on `.spotkick-plot` and `fill` on its `.paper`.
 */
export function toSvg(figure: Figure, { document, width = 760 }: Canvas): string {
  const { title, subtitle, legend, caption } = figure;
  const inner = width - 2 * PADDING;
  const content = stack([
    stack(
      [
        paragraph(title, inner / 1.06, 17, { "font-weight": 700 }),
        subtitle && paragraph(subtitle, inner, 13, MUTED),
      ],
      2,
    ),
    !!legend?.length && drawLegend(legend, inner),
    drawPanels(figure, inner, document),
    caption && paragraph(caption, inner, FONT_SIZE, MUTED),
  ]);
  const height = content.height + 2 * PADDING;
  return element(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      class: "spotkick-plot",
      role: "img",
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      color: "#1c2530",
      fill: "currentColor",
      "font-family": "Helvetica, Arial, sans-serif",
      "font-size": FONT_SIZE,
    },
    element("title", {}, escapeXml(title)) +
      element("desc", {}, escapeXml([subtitle, caption].filter(Boolean).join(" "))) +
      element("rect", { class: "paper", width, height, fill: "#fff" }) +
      placed(content.markup, PADDING, PADDING),
  );
}
