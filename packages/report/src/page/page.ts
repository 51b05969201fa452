import type { Figure } from "../figure/figure.ts";
import { type Canvas, toSvg } from "../figure/svg.ts";
import { escapeHtml } from "../table/escape.ts";
import { type Blocks, blocksHtml, tag } from "./blocks.ts";
import { STYLES } from "./styles.ts";

export type { Block, Blocks } from "./blocks.ts";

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
  script?: {
    code: string;
    data: unknown;
    /** A note for readers whose viewer runs no scripts. The code must remove its element, `#no-script`. */
    without?: string;
  };
}

function scriptHtml({ code, data }: NonNullable<Page["script"]>): string {
  const json = JSON.stringify(data).replaceAll("<", "\\u003c");
  return `\n<script type="application/json" id="data">${json}</script>\n<script>${code}</script>`;
}

/** Writes a page as one self-contained HTML file, which makes no network request. */
export function toPage(page: Page, canvas: Canvas): string {
  const sections = page.sections.filter((section) => !!section);
  const draw = (figure: Figure, width = canvas.width) => toSvg(figure, { ...canvas, width });
  const links = sections.map(({ heading }, index) =>
    heading ? `<li><a href="#section-${index + 1}">${escapeHtml(heading)}</a></li>` : "",
  );
  const body = sections.map(
    ({ heading, blocks }, index) =>
      `<section id="section-${index + 1}">${tag("h2", heading)}\n${blocksHtml(blocks, draw)}</section>`,
  );
  const without = page.script?.without;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'${page.script ? "; script-src 'unsafe-inline'; worker-src blob:" : ""}">
${tag("title", page.title)}
<style>${STYLES}${page.styles ?? ""}</style>
</head>
<body>
${without ? `<p id="no-script" class="note">${escapeHtml(without)}</p>` : ""}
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
