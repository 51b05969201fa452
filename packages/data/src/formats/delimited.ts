import Papa from "papaparse";
import { badInput } from "../wording.ts";
import { HEAD_ROWS, type Table } from "./table.ts";
import type { Text } from "./text.ts";

const SEPARATORS = [",", ";", "\t", "|"];
const LONGEST_ROW = 2_000_000;

/** Parsed rows. `broken` is the first row with a misplaced quotation mark. */
interface Rows {
  rows: string[][];
  broken?: number;
}

/** The text's rows, a piece at a time. papaparse's own chunking would keep them all in memory. */
function* parse(text: Text, delimiter: string, preview = 0): Generator<Rows> {
  const parser = new Papa.Parser({ delimiter, newline: "\n", preview });
  let rest = "";
  function rowsIn(lines: string, isUnfinished: boolean): Rows {
    const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(lines, 0, isUnfinished);
    rest = lines.slice(meta.cursor);
    const broken = errors.find(({ row }) => row! < data.length)?.row;
    return { rows: data, broken: rest.length > LONGEST_ROW ? data.length : broken };
  }
  let endedInReturn = false;
  for (const piece of text()) {
    const fresh = endedInReturn && piece[0] === "\n" ? piece.slice(1) : piece;
    endedInReturn = piece.endsWith("\r");
    yield rowsIn(rest + (fresh.includes("\r") ? fresh.replace(/\r\n?/g, "\n") : fresh), true);
  }
  yield rowsIn(rest, false);
}

function headOf(text: Text, delimiter: string): string[][] {
  const head: string[][] = [];
  for (const { rows, broken } of parse(text, delimiter, HEAD_ROWS)) {
    head.push(...rows.slice(0, HEAD_ROWS - head.length));
    if (head.length === HEAD_ROWS || broken !== undefined) break;
  }
  return head;
}

function lineOf(text: Text, delimiter: string, row: number): number {
  let [line, left] = [1, row];
  for (const { rows } of parse(text, delimiter)) {
    for (const cells of rows.slice(0, left)) line += cells.join().split("\n").length;
    left -= rows.length;
    if (left <= 0) break;
  }
  return line;
}

function separatedBy(name: string, text: Text, delimiter: string): Table {
  const locate = (row: number) => `line ${lineOf(text, delimiter, row)}`;
  return {
    decimalComma: delimiter === ";",
    head: headOf(text, delimiter),
    eachRow(visit) {
      let before = 0;
      for (const { rows, broken } of parse(text, delimiter)) {
        if (broken !== undefined) {
          throw badInput(
            `${name}, ${locate(before + broken)}: a quotation mark opens a cell and does not close it, or the row never ends. Close it, and double any quotation mark inside the cell.`,
          );
        }
        before += rows.length;
        for (const cells of rows) visit(cells);
      }
    },
    locate,
  };
}

/**
 * One table for each separator that the text could use. The caller picks the table with the best
 * header, which is more reliable than counting separators.
 */
export function delimitedReadings(name: string, text: Text): Table[] {
  const [start = ""] = text();
  const present = SEPARATORS.filter((mark) => mark === "," || start.includes(mark));
  return present.map((separator) => separatedBy(name, text, separator));
}
