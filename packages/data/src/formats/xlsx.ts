import { isSpotkickError, messageOf, SpotkickError } from "@spotkick/core";
import { unzipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { checkSize, LIMITS } from "../limits.ts";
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
    throw new SpotkickError(
      "input",
      `${name} is not an .xlsx workbook. Save a spreadsheet as .xlsx or CSV, and unpack an archive.`,
    );
  }
  checkSize(`${name}, unpacked,`, size, LIMITS.documentBytes);
}

export async function openXlsx(name: string, bytes: Uint8Array): Promise<Table[]> {
  try {
    checkArchive(name, bytes);
    const sheets = await readWorkbook(new Uint8Array(bytes).buffer);
    return sheets.map(({ sheet, data }) => ({
      ...tableOfRows(data, (row) => `${sheets.length > 1 ? `sheet ${sheet}, ` : ""}row ${row + 1}`),
      title: sheet,
    }));
  } catch (cause) {
    if (isSpotkickError(cause)) throw cause;
    throw new SpotkickError(
      "input",
      `${name} is a damaged or incomplete workbook (${messageOf(cause)}). Save it again, as .xlsx or CSV.`,
      { cause },
    );
  }
}
