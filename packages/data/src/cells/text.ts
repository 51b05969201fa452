import { NO_VALUE } from "../vocabulary/cells.ts";

/** Control characters, as our own CSV spells them out. */
const SPELLED_OUT = /\\u(00[0189][0-9a-f]|007f|202[89a-e]|206[6-9])/g;

/** Trims a cell, and undoes the escapes that make a CSV safe for spreadsheets and terminals. */
export function tidy(cell: string): string {
  let text = cell.trim();
  // A space typed after the separator hides the quotation marks from the parser.
  if (cell[0] === " ") text = text.replace(/^"([^"]*)"$/, "$1");
  if (text.includes("\\u")) {
    text = text.replace(SPELLED_OUT, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  }
  if (text[0] === "'") return text.replace(/^'(?='*\s*[=+\-@])/, "");
  return text[0] === "=" ? text.replace(/^="([^"]*)"$/, "$1") : text;
}

export function isBlank(text: string): boolean {
  return NO_VALUE.test(text);
}

/** An id or label, or "" for none. pandas writes 993 as "993.0" in a column that has a blank. */
export function readLabel(text: string): string {
  if (isBlank(text)) return "";
  return text.endsWith("0") ? text.replace(/^(\d+)[.,]0+$/, "$1") : text;
}

/** Reads a player's id. A negative id, which providers give to unknown players, is a blank. */
export const readId = (text: string) =>
  text[0] === "-" && /^-\d+(?:\.0)?$/.test(text) ? "" : readLabel(text);

/** What is written after a name and is no part of it: "(pen)", a captain's "(c)", or a footnote's mark. */
const NOTE_ON_A_NAME = /(?<=\S)(?: ?\((?:pen|c)\)| ?[*†‡]{1,3})$/iu;

/** A name, or "" for none. FBref appends a link after a backslash. */
export function readName(text: string): string {
  if (isBlank(text)) return "";
  if (!/[^ -'+-[\]-~]| {2}/.test(text)) return text;
  return text
    .normalize("NFC")
    .replace(/\s+/g, " ")
    .replace(/(?<=\S)\\(?:[0-9a-f]{8}\\)?[A-Z][A-Za-z]*(?:-[A-Za-z]+)+$/, "")
    .replace(NOTE_ON_A_NAME, "");
}

/** The player's id in a link to their page, or else the whole link. */
export function idInLink(link: string): string {
  return /\/(?:players?|spieler|jugador)\/([^/?#]{2,})/i.exec(link)?.[1] ?? link;
}
