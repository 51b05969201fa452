// Which kicks were taken in training.
import { CellProblem } from "../cells/problem.ts";
import { isBlank } from "../cells/text.ts";
import { cellCounts, readableBy } from "../evidence/cells.ts";
import type { Field } from "../evidence/roles.ts";
import { assignFields } from "../evidence/roles.ts";
import { Rank } from "../evidence/titles.ts";
import type { Frame } from "../table/frame.ts";
import { answerOf } from "../vocabulary/cells.ts";
import { wordList, wordsIn } from "../vocabulary/words.ts";

const isTrainingWord =
  wordList(`training, practice, practise, drill, drills, entrenamiento, entreno,
  treino, treinamento, entraînement, allenamento`);
const saysTraining = (text: string) => text.length < 30 && wordsIn(text).some(isTrainingWord);

export const TRAINING_FIELD: Field = {
  headers: "in training, practice, entrenamiento, treino, entraînement, allenamento",
  isEveryday: true,
  fits: readableBy(readMark),
};

function readMark(text: string): number {
  if (!answerOf(text) && /^[\d\W]+$/.test(text) && !isBlank(text))
    throw new CellProblem("does not say whether the kick was in training. Write 1 or 0.");
  return Number(answerOf(text) === "yes" || saysTraining(text));
}

/** Finds the column by its header, or else by a word such as Training among a few others. */
export function findTraining(frame: Frame): void {
  assignFields(frame, { training: TRAINING_FIELD });
  if (frame.fields.training || frame.isWaived("training")) return;
  const isBare = ([text]: [string, number]) => saysTraining(text) && wordsIn(text).length <= 2;
  const column = frame.unclaimed.find((each) => cellCounts(each, 60)?.some(isBare));
  // A copy, since the column may be the competition or the opponent as well.
  if (column) frame.claim("training", { ...column }, Rank.sure);
}

/** 1 for each kick in training. */
export const readTraining = (frame: Frame) => frame.numbers("training", readMark);
