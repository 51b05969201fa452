import type { Figure } from "../figure/figure.ts";
import { type Canvas, toSvg } from "../figure/svg.ts";
import { escapeHtml } from "../table/escape.ts";
import { toHtml } from "../table/formats.ts";
import type { Table } from "../table/table.ts";
import { STYLES } from "./styles.ts";

/** A part of a page. A string is a paragraph. No text but an `svg` is read as markup. */
export type Block =
  | string
  | (Table & { caption?: string })
  | Figure
  /** A drawing that this package made, with all text in it escaped. */
  | { svg: string }
  | { subheading: string }
  /** A paragraph that stands out. */
  | { note: string }
  | { list: readonly string[] }
  /** Headline numbers, side by side. */
  | { stats: readonly { label: string; value: string; detail?: string }[] }
  /** Blocks that stay folded under a label until the reader opens them. */
  | { folded: string; blocks: Blocks }
  /** Columns where there is room, and one below the other on a phone. */
  | { beside: readonly Blocks[] };

export type Blocks = readonly (Block | false | undefined)[];

export interface Section {
  heading?: string;
  blocks: Blocks;
}

export interface Page {
  title: string;
  subtitle?: string;
  /** Lists the sections' headings at the top, as links. */
  contents?: boolean;
  sections: readonly (Section | false | undefined)[];
  footer?: string;
  /** The page's own CSS, after the shared styles. It is not escaped: never put users' text in it. */
  styles?: string;
  /** The page's own code, which is not escaped either, and the JSON that it finds in `#data`. */
  script?: { code: string; data: unknown };
}

function tag(name: string, text: string | undefined, className?: string): string {
  if (!text) return "";
  return `<${name}${className ? ` class="${className}"` : ""}>${escapeHtml(text)}</${name}>`;
}

function blockHtml(block: Block, canvas: Canvas): string {
  if (typeof block === "string") return tag("p", block);
  if ("panels" in block) return `<figure class="plot">${toSvg(block, canvas)}</figure>`;
  if ("svg" in block) return `<figure class="drawing">${block.svg}</figure>`;
  if ("subheading" in block) return tag("h3", block.subheading);
  if ("note" in block) return tag("p", block.note, "note");
  if ("list" in block) return `<ul>${block.list.map((item) => tag("li", item)).join("")}</ul>`;
  if ("stats" in block) {
    const stats = block.stats.map(
      ({ label, value, detail }) =>
        `<div>${tag("dt", label)}${tag("dd", value)}${tag("dd", detail, "detail")}</div>`,
    );
    return `<dl class="stats">${stats.join("")}</dl>`;
  }
  if ("folded" in block) {
    return `<details>${tag("summary", block.folded)}${blocksHtml(block.blocks, canvas)}</details>`;
  }
  if ("beside" in block) {
    const narrow = { ...canvas, width: 440 };
    const columns = block.beside.map((blocks) => `<div>${blocksHtml(blocks, narrow)}</div>`);
    return `<div class="beside">${columns.join("")}</div>`;
  }
  return `<figure class="table">${tag("figcaption", block.caption)}${toHtml(block)}</figure>`;
}

function blocksHtml(blocks: Blocks, canvas: Canvas): string {
  return blocks.flatMap((block) => (block ? blockHtml(block, canvas) : [])).join("\n");
}

function scriptHtml({ code, data }: NonNullable<Page["script"]>): string {
  const json = JSON.stringify(data).replaceAll("<", "\\u003c");
  return `\n<script type="application/json" id="data">${json}</script>\n<script>${code}</script>`;
}

/** One HTML file that needs nothing else: no font and no request. */
export function toPage(page: Page, canvas: Canvas): string {
  const sections = page.sections.filter((section) => !!section);
  const links = sections.map(({ heading }, index) =>
    heading ? `<li><a href="#section-${index + 1}">${escapeHtml(heading)}</a></li>` : "",
  );
  const body = sections.map(
    ({ heading, blocks }, index) =>
      `<section id="section-${index + 1}">${tag("h2", heading)}\n${blocksHtml(blocks, canvas)}</section>`,
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'${page.script ? "; script-src 'unsafe-inline'" : ""}">
${tag("title", page.title)}
<style>${STYLES}${page.styles ?? ""}</style>
</head>
<body>
<header>${tag("h1", page.title)}${tag("p", page.subtitle)}</header>
${page.contents ? `<nav aria-label="Contents"><ol>${links.join("")}</ol></nav>` : ""}
<main>
${body.join("\n")}
</main>
${tag("footer", page.footer)}${page.script ? scriptHtml(page.script) : ""}
</body>
</html>
`;
}
