import { nameKey } from "@spotkick/core";
import { readLabel } from "../cells/text.ts";
import { listed, quoted } from "../wording.ts";
import type { Frame } from "./frame.ts";

export const cellKey = (text: string) => nameKey(readLabel(text) || text);

export function columnList({ columns }: Frame): string {
  const titles = columns.map(({ title }) => title).filter(Boolean);
  return titles.length > 0 ? listed(titles.map(quoted), 25) : `#1 to #${columns.length}`;
}

/** Keeps the rows that the reading asks for. A condition holds only in the files that have its column. */
export function keepWanted(frame: Frame): void {
  const { file, options } = frame.origin;
  for (const [name, given] of Object.entries(options.where ?? {})) {
    const column = frame.find(name);
    if (!column) {
      frame.log.note(
        `There is no column ${quoted(name)} in ${file}, so all of its rows were kept.`,
      );
      continue;
    }
    const values = [given].flat();
    const wanted = values.map(cellKey);
    const reason = `${frame.origin.isAlone ? "" : `of ${file} `}where ${quoted(name)} is not ${values.map(quoted).join(" or ")}`;
    frame.leaveOutCells(reason, column, (text) => !wanted.includes(cellKey(text)));
  }
}
