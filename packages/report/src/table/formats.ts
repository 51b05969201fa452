import { escapeHtml, escapeMarkdown, printable } from "./escape.ts";
import { type Cell, cellOf, displayed, type Table } from "./table.ts";

function csvField(cell: Cell): string {
  if (typeof cell !== "string") return Number.isNaN(cell) ? "" : String(cell ?? "");
  // A leading apostrophe keeps a spreadsheet from running the text as a formula.
  const text = printable(cell).replace(/^(?='*\s*[=+\-@])/, "'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A million separate lines would take several times the memory of their text. */
const LINES_AT_ONCE = 1000;

export const toCsv = (table: Table) => [...csvBlocks(table)].join("");

/** The CSV text in pieces, so that a long table can be written without being held whole. */
export function* csvBlocks({ columns, rows }: Table): Generator<string> {
  const written = columns.filter(({ only }) => only !== "people");
  const writers = written.map((column) => {
    const { index, values } = column.coded ?? {};
    const fields = values?.map(csvField);
    return (at: number) =>
      fields ? (fields[index![at]!] ?? "") : csvField(cellOf(column, rows[at]));
  });
  const lineAt = (at: number) => `${writers.map((fieldAt) => fieldAt(at)).join(",")}\n`;
  yield `${written.map(({ key }) => csvField(key)).join(",")}\n`;
  for (let from = 0; from < rows.length; from += LINES_AT_ONCE) {
    const block = rows.slice(from, from + LINES_AT_ONCE);
    yield block.map((_, at) => lineAt(from + at)).join("");
  }
}

export function toMarkdown(table: Table): string {
  const { headers, numeric, cells } = displayed(table);
  const line = (texts: string[]) => `| ${texts.map(escapeMarkdown).join(" | ")} |`;
  const rule = `|${numeric.map((right) => (right ? "--:" : "---")).join("|")}|`;
  return [line(headers), rule, ...cells.map(line)].join("\n");
}

export const isLink = (address: string | null | undefined): address is string =>
  /^https?:\/\//i.test(address ?? "");

/** A table as HTML, with all text escaped. Cells of numeric columns have the class `number`. */
export function toHtml(table: Table): string {
  const { columns, headers, numeric, cells } = displayed(table);
  const classOf = (name: string | false | undefined) => (name ? ` class="${name}"` : "");
  const line = (tag: string, contents: string[], rowClass?: string) =>
    `<tr${classOf(rowClass)}>${contents.map((content, j) => `<${tag}${classOf(numeric[j] && "number")}>${content}</${tag}>`).join("")}</tr>`;
  const linked = (text: string, address: string | null | undefined) =>
    isLink(address)
      ? `<a href="${escapeHtml(address)}" target="_blank" rel="noreferrer">${escapeHtml(text)}</a>`
      : escapeHtml(text);
  const body = table.rows.map((row, at) => {
    const contents = cells[at]!.map((text, j) => linked(text, columns[j]!.link?.(row)));
    return line("td", contents, table.rowClass?.(row));
  });
  return `<table><thead>${line("th", headers.map(escapeHtml))}</thead><tbody>${body.join("\n")}</tbody></table>`;
}

/** Aligned columns for a fixed-width font. `widthOf` says how many cells a text fills. */
export function toText(table: Table, widthOf = (text: string) => text.length): string {
  const { headers, numeric, cells } = displayed(table);
  const lines = [headers, ...cells].map((line) => line.map(printable));
  const widths = headers.map((_, j) =>
    lines.reduce((widest, line) => Math.max(widest, widthOf(line[j]!)), 0),
  );
  const pad = (text: string, j: number) => {
    const gap = " ".repeat(widths[j]! - widthOf(text));
    return numeric[j] ? gap + text : text + gap;
  };
  return lines
    .toSpliced(
      1,
      0,
      widths.map((width) => "-".repeat(width)),
    )
    .map((line) => line.map(pad).join("  ").trimEnd())
    .join("\n");
}
