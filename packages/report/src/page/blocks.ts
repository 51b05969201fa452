import type { Figure } from "../figure/figure.ts";
import { escapeHtml } from "../table/escape.ts";
import { toHtml } from "../table/formats.ts";
import type { Table } from "../table/table.ts";

/** A part of a page. A string is a paragraph. All text is escaped, except that of an `svg` block. */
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

type Draw = (figure: Figure, width?: number) => string;

const COLUMN_WIDTH = 440;

export function tag(name: string, text: string | undefined, className?: string): string {
  if (!text) return "";
  return `<${name}${className ? ` class="${className}"` : ""}>${escapeHtml(text)}</${name}>`;
}

function blockHtml(block: Block, draw?: Draw): string {
  if (typeof block === "string") return tag("p", block);
  if ("panels" in block) return `<figure class="plot">${draw!(block)}</figure>`;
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
    return `<details>${tag("summary", block.folded)}${blocksHtml(block.blocks, draw)}</details>`;
  }
  if ("beside" in block) {
    const narrow = (figure: Figure) => draw!(figure, COLUMN_WIDTH);
    const columns = block.beside.map((blocks) => `<div>${blocksHtml(blocks, narrow)}</div>`);
    return `<div class="beside">${columns.join("")}</div>`;
  }
  return `<figure class="table">${tag("figcaption", block.caption)}${toHtml(block)}</figure>`;
}

/** Writes blocks as HTML. Figures need `draw`, which is a parameter so that pages without figures need not load the plotting library. */
export function blocksHtml(blocks: Blocks, draw?: Draw): string {
  return blocks.flatMap((block) => (block ? blockHtml(block, draw) : [])).join("\n");
}
