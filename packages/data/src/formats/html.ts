import { Parser } from "htmlparser2";
import { checkCount } from "../limits.ts";
import { badInput } from "../wording.ts";
import { joinByHeadings } from "./html-headings.ts";
import { type Table, tableOfRows } from "./table.ts";

interface Cell {
  text: string;
  /** The title of an icon or crest, which stands in for a text. */
  label: string;
  colspan: number;
  rowspan: number;
  isHeader: boolean;
}

interface HtmlTable {
  id: string;
  caption: string;
  /** The nearest heading above it. */
  heading: string;
  rows: Cell[][];
  /** The cell that is open. */
  cell?: Cell;
  inCaption?: boolean;
}

const WIDEST_SPAN = 100;

const spanOf = (attribute = "") => Math.min(Number.parseInt(attribute, 10) || 1, WIDEST_SPAN);
const squeezed = (text: string) => text.replace(/\s+/g, " ").trim();
const textOf = ({ text, label }: Cell) => squeezed(text) || label;

/** Lays cells out on a grid. One that spans several rows is repeated down, and a header across too. */
function gridOf(name: string, rows: readonly Cell[][]): string[][] {
  const grid: string[][] = rows.map(() => []);
  for (const [row, cells] of rows.entries()) {
    let column = 0;
    for (const cell of cells) {
      while (grid[row]![column] !== undefined) column++;
      checkCount(name, column + cell.colspan, "columns");
      const across = cell.isHeader || /^per 90/i.test(textOf(cell)) ? textOf(cell) : "";
      for (const line of grid.slice(row, row + cell.rowspan)) {
        for (let at = 0; at < cell.colspan; at++) line[column + at] = at ? across : textOf(cell);
      }
    }
  }
  return grid;
}

interface Page {
  tables: HtmlTable[];
  /** Its first main heading, and its latest heading of any level. */
  subject?: string;
  heading: string;
}

function collectTables(html: string, page: Page): Page {
  const open: HtmlTable[] = [];
  let inHeading = false;
  let inScript = false;
  const parser = new Parser({
    onopentag(tag, { id = "", colspan, rowspan, title, alt }) {
      const table = open.at(-1);
      inScript = tag === "script" || tag === "style";
      if (/^h[1-4]$/.test(tag) && !table) [inHeading, page.heading] = [true, ""];
      if (tag === "table")
        open.push({ id, caption: "", heading: squeezed(page.heading), rows: [] });
      else if (!table) return;
      else if (tag === "caption") table.inCaption = true;
      else if (tag === "tr") table.rows.push([]);
      else if (tag === "td" || tag === "th") {
        table.cell = {
          text: "",
          label: "",
          colspan: spanOf(colspan),
          rowspan: spanOf(rowspan),
          isHeader: tag === "th",
        };
        if (table.rows.length === 0) table.rows.push([]);
        table.rows.at(-1)!.push(table.cell);
      } else if (table.cell) {
        table.cell.label ||= squeezed(title ?? alt ?? "");
        if (tag === "br") table.cell.text += " ";
      }
    },
    ontext(text) {
      const table = open.at(-1);
      if (inHeading) page.heading += text;
      else if (table?.inCaption) table.caption += text;
      else if (table?.cell && !inScript) table.cell.text += text;
    },
    onclosetag(tag) {
      const table = open.at(-1);
      inScript = false;
      if (/^h[1-4]$/.test(tag)) inHeading = false;
      if (tag === "h1") page.subject ??= squeezed(page.heading);
      if (!table) return;
      if (tag === "caption") table.inCaption = false;
      if (tag === "td" || tag === "th") table.cell = undefined;
      if (tag !== "table") return;
      open.pop();
      if (open.length === 0 || table.rows.length > 2) page.tables.push(table);
      // Transfermarkt puts a small table in the player's cell: a photo, the name, the position.
      const first = table.rows.flat().find(({ text }) => text.trim());
      const outer = open.at(-1)?.cell;
      if (outer && first) outer.text += ` ${first.text}`;
    },
    // FBref's pages hold most of their tables in comments.
    oncomment(comment) {
      if (comment.includes("<table")) collectTables(comment.replaceAll("<!--", ""), page);
    },
  });
  parser.end(html);
  return page;
}

export function openHtml(name: string, html: string): Table[] {
  const count = (tag: RegExp) => html.match(tag)?.length ?? 0;
  if (count(/<table[\s>]/gi) > count(/<\/table\s*>/gi)) {
    throw badInput(`${name} ends in the middle of a table. Download it again.`);
  }
  const page = collectTables(html, { tables: [], heading: "" });
  const tables = page.tables
    .filter(({ rows }) => rows.length > 1)
    .map(({ id, caption, heading, rows }) => ({
      id,
      heading,
      label: squeezed(caption) || id || heading,
      grid: gridOf(name, rows),
    }));
  const joined = joinByHeadings(name, tables, page.subject);
  if (joined) return [tableOfRows(joined)];
  // FBref gives a table for each competition the same caption.
  const isOwn = (key: "label" | "id", text: string) =>
    text && tables.filter((table) => table[key] === text).length === 1;
  return tables.map(({ id, label, grid }, at) => ({
    ...tableOfRows(grid),
    title: isOwn("label", label) ? label : isOwn("id", id) ? id : String(at + 1),
  }));
}
