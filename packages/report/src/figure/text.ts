import { printable } from "../table/escape.ts";

/** The size of labels in a panel, in pixels. */
export const FONT_SIZE = 12;

function emsOf(character: string): number {
  if (/[ .,:;'|!ijlftI()[\]-]/.test(character)) return 0.3;
  if (/[mwMW%]/.test(character)) return 0.88;
  if (/\p{Lu}/u.test(character)) return 0.7;
  return character < "\u1100" ? 0.55 : 1;
}

/** About how wide a text is in Helvetica. Without a browser, nothing can measure it. */
export function textWidth(text: string, size = FONT_SIZE): number {
  let ems = 0;
  for (const character of text) ems += emsOf(character);
  return ems * size;
}

/** Shortens text to one line of at most `width` pixels, ending it with "…" if it was cut. */
export function fitText(text: string, width: number, size = FONT_SIZE): string {
  const line = printable(text);
  if (textWidth(line, size) <= width) return line;
  let kept = "";
  for (const character of line) {
    if (textWidth(`${kept}${character}…`, size) > width) break;
    kept += character;
  }
  return `${kept.trimEnd()}…`;
}

export function wrapText(text: string, width: number, size: number): string[] {
  const lines: string[] = [];
  for (const word of printable(text).split(/ +/)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(longer, size) <= width) lines[lines.length - 1] = longer;
    else lines.push(fitText(word, width, size));
  }
  return lines;
}

/** The margin, in pixels, that these axis labels need. */
export function marginFor(labels: readonly string[]): number {
  return Math.ceil(labels.reduce((widest, label) => Math.max(widest, textWidth(label)), 0)) + 14;
}
