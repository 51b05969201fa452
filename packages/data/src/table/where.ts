import { nameKey } from "@spotkick/core";
import { readLabel } from "../cells/text.ts";
import { cellCounts } from "../evidence/cells.ts";
import { Refusal } from "../reading/refusal.ts";
import { listed, quoted } from "../wording.ts";
import type { Frame } from "./frame.ts";

const keyOf = (text: string) => nameKey(readLabel(text) || text);

export function columnList({ columns }: Frame): string {
  const titles = columns.map(({ title }) => title).filter(Boolean);
  return titles.length > 0 ? listed(titles.map(quoted), 25) : `#1 to #${columns.length}`;
}

/** Keeps the rows that the reading asks for. Returns, for each value, why it matched none. */
export function keepWanted(frame: Frame): Map<string, string | undefined> {
  const { file, options } = frame.origin;
  const complaints = new Map<string, string | undefined>();
  const tests = Object.entries(options.where ?? {}).map(([name, given]) => {
    const column = frame.find(name);
    if (!column) {
      const problem = `${file} has no column ${quoted(name)} to choose rows by. Its columns are ${columnList(frame)}.`;
      throw new Refusal([{ problem }]);
    }
    const present = new Set(column.values.map(keyOf));
    const values = [given].flat();
    for (const value of values) {
      const cells = () =>
        cellCounts(column, Number.POSITIVE_INFINITY)!.map(([text]) => quoted(text));
      complaints.set(
        `where ${name}=${value}`,
        present.has(keyOf(value))
          ? undefined
          : `No row of ${file} has ${quoted(value)} in ${quoted(name)}, which holds ${listed(cells(), 12)}.`,
      );
    }
    return { name, column, values };
  });
  for (const { name, column, values } of tests) {
    const wanted = values.map(keyOf);
    const reason = `where ${quoted(name)} is not ${values.map(quoted).join(" or ")}`;
    frame.leaveOutCells(reason, column, (text) => !wanted.includes(keyOf(text)));
  }
  return complaints;
}
