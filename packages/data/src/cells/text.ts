import { NO_VALUE } from "../vocabulary/cells.ts";

/** A cell without padding, or the marks that keep a spreadsheet from taking text for a formula. */
export function tidy(cell: string): string {
  const text = cell.trim();
  if (text[0] === "'") return text.replace(/^'(?='*[=+\-@\t\r])/, "");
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

/** A name, or "" for none. FBref appends a link after a backslash, and "(pen)" in lists of shots. */
export function readName(text: string): string {
  if (isBlank(text)) return "";
  if (!/[^ -'*-[\]-~]| {2}/.test(text)) return text;
  return text
    .normalize("NFC")
    .replace(/\s+/g, " ")
    .replace(/(?<=\S)\\(?:[0-9a-f]{8}\\)?[A-Z][A-Za-z]*(?:-[A-Za-z]+)+$| \(pen\)$/, "");
}
