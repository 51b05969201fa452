import { isSpotkickError, messageOf } from "@spotkick/core";
import { strFromU8, unzipSync } from "fflate";
import { Parser } from "htmlparser2";
import readWorkbook from "read-excel-file/universal";
import { checkSize, LIMITS } from "../limits.ts";
import { badInput } from "../wording.ts";
import { type Table, tableOfRows } from "./table.ts";

/** Checks the archive's list of contents, and unpacks nothing. */
function checkArchive(name: string, bytes: Uint8Array): void {
  let size = 0;
  let isWorkbook = false;
  unzipSync(bytes, {
    filter(entry) {
      if (entry.name.endsWith(".xml")) size += entry.originalSize;
      isWorkbook ||= /^xl\/workbook.*\.xml$/.test(entry.name);
      return false;
    },
  });
  if (!isWorkbook) {
    throw badInput(
      `${name} is not an .xlsx workbook. If it is another kind of spreadsheet, save it as .xlsx or CSV. If it is a zip archive, unpack it first.`,
    );
  }
  checkSize(`${name}, unpacked,`, size, LIMITS.documentBytes);
}

/** The attributes of each element of this name, with any prefix. */
function elementsIn(xml: string, name: string): Record<string, string>[] {
  const found: Record<string, string>[] = [];
  const onopentag = (tag: string, attributes: Record<string, string>) =>
    tag.replace(/^.*:/, "") === name && found.push(attributes);
  new Parser({ onopentag }, { xmlMode: true }).end(xml);
  return found;
}

/** What read-excel-file leaves out: which sheets are hidden, and each one's merged ranges. */
function layoutOf(bytes: Uint8Array): Map<string, { isHidden: boolean; merged: string[] }> {
  const textOf = (path: string) =>
    strFromU8(unzipSync(bytes, { filter: ({ name }) => name === path })[path] ?? new Uint8Array());
  const links = elementsIn(textOf("xl/_rels/workbook.xml.rels"), "Relationship");
  return new Map(
    elementsIn(textOf("xl/workbook.xml"), "sheet").map((sheet) => {
      const id = Object.entries(sheet).find(([key]) => key.endsWith(":id"))?.[1];
      const target = links.find(({ Id }) => Id === id)?.Target ?? "";
      const xml = textOf(`xl/${target.replace(/^\/?xl\//, "")}`);
      const tail = xml.slice(Math.max(0, xml.lastIndexOf("sheetData>")));
      const merged = elementsIn(tail, "mergeCell").map(({ ref = "" }) => ref);
      return [sheet.name!, { isHidden: /hidden/i.test(sheet.state ?? ""), merged }];
    }),
  );
}

/** Only the first cell of a merged range is stored. It is repeated down, and across if it is text. */
function fillMerged(rows: unknown[][], range: string): void {
  const [from, to] = range.split(":").map((cell) => ({
    row: Number(cell.replace(/\D/g, "")) - 1,
    column: [...cell.replace(/\d/g, "")].reduce((n, it) => 26 * n + it.charCodeAt(0) - 64, 0) - 1,
  }));
  const value = from && rows[from.row]?.[from.column];
  if (!from || !to || value === null || value === undefined) return;
  const last = typeof value === "string" ? to.column : from.column;
  for (const cells of rows.slice(from.row, to.row + 1)) cells.fill(value, from.column, last + 1);
}

export async function openXlsx(name: string, bytes: Uint8Array): Promise<Table[]> {
  try {
    checkArchive(name, bytes);
    const sheets = await readWorkbook(new Uint8Array(bytes).buffer);
    const layout = layoutOf(bytes);
    for (const { sheet, data } of sheets) {
      for (const range of layout.get(sheet)?.merged ?? []) fillMerged(data, range);
    }
    return sheets.map(({ sheet, data }) => ({
      ...tableOfRows(data, (row) => `${sheets.length > 1 ? `sheet ${sheet}, ` : ""}row ${row + 1}`),
      title: sheet,
      isHidden: layout.get(sheet)?.isHidden,
    }));
  } catch (cause) {
    if (isSpotkickError(cause)) throw cause;
    throw badInput(
      `${name} is a damaged or incomplete workbook (${messageOf(cause)}). Save it again, as .xlsx or CSV.`,
      cause,
    );
  }
}
