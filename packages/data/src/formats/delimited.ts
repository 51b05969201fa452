import { SpotkickError } from "@spotkick/core";
import Papa from "papaparse";
import { HEAD_ROWS, type Table } from "./table.ts";

const SEPARATORS = [",", ";", "\t", "|"];
const HEAD_CHARACTERS = 1 << 17;
const CHUNK_CHARACTERS = 1 << 18;
const LONGEST_ROW_CHUNKS = 16;

function lineOf(text: string, delimiter: string, row: number): string {
  let start = 0;
  let rows = 0;
  Papa.parse(text, {
    delimiter,
    newline: "\n",
    step({ meta }, parser) {
      if (rows++ === row) parser.abort();
      else start = meta.cursor;
    },
  });
  return `line ${text.slice(0, start).split("\n").length}`;
}

function separatedBy(name: string, text: string, delimiter: string): Table {
  const dialect = { delimiter, newline: "\n" } as const;
  const locate = (row: number) => lineOf(text, delimiter, row);
  let head: string[][] | undefined;
  return {
    decimalComma: delimiter === ";",
    get head() {
      const start = text.slice(0, HEAD_CHARACTERS);
      head ??= Papa.parse<string[]>(start, { ...dialect, preview: HEAD_ROWS }).data;
      return head;
    },
    eachRow(visit) {
      let [rows, unfinished] = [0, 0];
      Papa.parse<string[]>(text, {
        ...dialect,
        chunkSize: CHUNK_CHARACTERS,
        chunk({ data, errors }: Papa.ParseResult<string[]>) {
          // A chunk's unfinished last row is parsed again with the next chunk.
          const broken = errors.find(({ row }) => row! < data.length);
          unfinished = data.length > 0 ? 0 : unfinished + 1;
          if (broken || unfinished > LONGEST_ROW_CHUNKS) {
            throw new SpotkickError(
              "input",
              `${name}, ${locate(rows + (broken?.row ?? 0))}: a quotation mark opens a cell and does not close it. Close it, and double any quotation mark inside the cell.`,
            );
          }
          rows += data.length;
          for (const cells of data) visit(cells);
        },
        complete() {},
      });
    },
    locate,
  };
}

/**
 * The text as each usual separator would split it. The one that reveals a header is the right one,
 * which holds up under titles and names with commas where counting separators does not.
 */
export function delimitedReadings(name: string, text: string): Table[] {
  const lines = text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
  const start = lines.slice(0, HEAD_CHARACTERS);
  const present = SEPARATORS.filter((mark) => mark === "," || start.includes(mark));
  return present.map((separator) => separatedBy(name, lines, separator));
}
