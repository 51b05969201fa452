// Reads the cells that mark shootout kicks, training kicks and the order of kicks.
import { answerOf } from "../vocabulary/cells.ts";
import { saysTraining, situationOf } from "../vocabulary/situations.ts";
import { readPlace } from "./numbers.ts";
import { CellProblem } from "./problem.ts";
import { isBlank, readLabel } from "./text.ts";

export function readShootoutFlag(text: string): number {
  const meaning = isBlank(text) ? "no" : (answerOf(text) ?? situationOf(text));
  if (meaning) return Number(meaning === "yes" || meaning === "shootout");
  throw new CellProblem("does not say whether the kick was in a shootout. Write 1 or 0.");
}

export function readTrainingMark(text: string): number {
  if (answerOf(text) || isBlank(text) || /\p{L}/u.test(text))
    return Number(answerOf(text) === "yes" || saysTraining(text));
  throw new CellProblem("does not say whether the kick was in training. Write 1 or 0.");
}

/** A place in a shootout. Some files give kicks in play a 0. */
export const readKickNumber = (text: string) => readPlace(readLabel(text).replace(/^0$/, ""));
