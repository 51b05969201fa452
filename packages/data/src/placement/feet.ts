import { isReadable } from "../cells/problem.ts";
import { isBlank } from "../cells/text.ts";
import type { Field } from "../evidence/roles.ts";
import { byCell } from "../table/column.ts";
import type { Frame } from "../table/frame.ts";
import { counted, quoted } from "../wording.ts";
import { type Cells, gives, wordsOf } from "./cells.ts";
import { readFoot } from "./words.ts";

export const FOOT_FIELD: Field = {
  headers: `body part, body part name, shot body part, shot body part name, shot body type, kick foot,
    kicker foot, taker foot, kicking foot, shot foot, preferred foot, strong foot, footed, footedness,
    fuß, fuss, pie, pied, pie dominante | shot type`,
  isEveryday: true,
  fits: gives(readFoot, 0.3),
};

/** No count depends on the foot, so a cell that names none is a blank, with a remark. */
export function readFeet(frame: Frame): Cells<"left" | "right"> | undefined {
  const column = frame.fields.foot;
  if (!column) return undefined;
  const isOdd = byCell(column, (text) => !isBlank(text) && !isReadable(text, readFoot));
  const odd = [...frame.tableRows.keys()].filter(isOdd);
  if (odd.length > 0) {
    frame.log.remark(
      `The foot is left blank in ${counted(odd.length, "row")} where ${quoted(column.title)} is neither left nor right, such as ${quoted(frame.text("foot", odd[0]!))}.`,
    );
  }
  return wordsOf(frame, "foot", (text) =>
    isReadable(text, readFoot) ? readFoot(text) : undefined,
  );
}
