import { tidy } from "../cells/text.ts";
import type { Header } from "./header.ts";

type Cells = readonly string[];

export function filledCells(cells: Cells, enough: number): number {
  let filled = 0;
  for (let at = 0; at < cells.length && filled < enough; at++) if (cells[at]!.trim()) filled++;
  return filled;
}

/** Whether a cell is this title, given in lower case. Its first letter rules out nearly every cell. */
function isTitle(cell = "", title: string): boolean {
  const first = cell.charCodeAt(0);
  const isOther = first > 32 && first < 128 && (first | 32) !== (title.charCodeAt(0) | 32);
  return !isOther && cell.trim().toLowerCase() === title;
}

/** Returns a test for rows that repeat the header, as long tables do on every page. */
export function repeatTest({ table, row, titles, names }: Header): (cells: Cells) => boolean {
  const above = table.head
    .slice(Math.max(0, row - 2), row + 1)
    .map((cells) => cells.map((cell) => tidy(cell).toLowerCase()));
  const named = [...names.keys()].filter((column) => names[column]);
  const compared = named.length > 1 ? named : [...titles.keys()];
  const tops = above.flatMap((top) => {
    const titled = compared.filter((column) => top[column]);
    return titled.length > (top === above.at(-1) ? 0 : 1) ? { top, titled } : [];
  });
  return (cells) => {
    for (let which = 0; which < tops.length; which++) {
      const { top, titled } = tops[which]!;
      let at = 0;
      while (at < titled.length && isTitle(cells[titled[at]!], top[titled[at]!]!)) at++;
      if (at === titled.length) return true;
    }
    return false;
  };
}

const FOOTNOTE = /^\s*[#*]|:|^[^\p{L}\d]*$/u;
const NAME_FIELDS = ["player", "taker", "family_name"];

/** Whether a row's only cell is a heading or footnote, and not the name of a player. */
export function isRemark({ table, titles, names }: Header, cells: Cells): boolean {
  if (table.hasFields) return false;
  const column = names.findIndex((name) => NAME_FIELDS.includes(name!));
  return FOOTNOTE.test(cells[column < 0 && titles.length === 1 ? 0 : column] ?? "");
}

/** Whether a row is one text that was merged across three cells or more. */
export function isBanner(cells: Cells): boolean {
  if (cells[1] !== cells[2] || !/\p{L}{3}/u.test(cells[1] ?? "")) return false;
  return cells.every((cell) => !cell || cell === cells[1]) && filledCells(cells, 3) === 3;
}
