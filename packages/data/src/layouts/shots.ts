import { type Labels, Outcome } from "@spotkick/core";
import { CellProblem } from "../cells/problem.ts";
import { isBlank, readLabel } from "../cells/text.ts";
import type { Frame } from "../table/frame.ts";
import { answerOf, situationOf } from "../vocabulary/cells.ts";

const NOT_PENALTIES = "of shots that are not penalties";

/** Cuts a table of all shots down to its penalties. A table of penalties is left as it is. */
export function keepPenalties(frame: Frame): void {
  const { situation, taker } = frame.fields;
  // FBref's lists of shots mark a penalty in the name.
  const isMarked = (name: string) => name.endsWith("(pen)");
  if (taker?.values.some(isMarked)) {
    frame.leaveOutCells(NOT_PENALTIES, taker, (name) => !isMarked(name));
  }
  if (!situation) return;
  if (
    /penalty/i.test(situation.title) &&
    situation.values.some((text) => answerOf(text) === "no")
  ) {
    frame.leaveOutCells(NOT_PENALTIES, situation, (text) => answerOf(text) !== "yes");
    return;
  }
  const kinds = new Set(situation.values.map(situationOf));
  const isShotTable = kinds.has("penalty") || kinds.has("other");
  const isOpenPlay = (text: string) => /^open.?play$/i.test(text);
  if (!isShotTable && (kinds.has("shootout") || !situation.values.some(isOpenPlay))) return;
  frame.leaveOutCells(NOT_PENALTIES, situation, (text) => {
    const kind = situationOf(text);
    return kind !== "penalty" && kind !== "shootout";
  });
}

/** About three penalties in four are goals, and one shot in ten. */
export function remarkOnFewGoals({ origin }: Frame, outcome: Uint8Array): void {
  let goals = 0;
  for (let kick = 0; kick < outcome.length; kick++) if (outcome[kick] === Outcome.goal) goals++;
  if (outcome.length < 20 || goals * 4 > outcome.length) return;
  origin.log.remark(
    `So few kicks in ${origin.file} are goals that it may list all shots. If so, name the column that marks penalties: --column situation=HEADER.`,
  );
}

function readShootoutFlag(text: string): number {
  const meaning = isBlank(text) ? "no" : (answerOf(text) ?? situationOf(text));
  if (meaning) return Number(meaning === "yes" || meaning === "shootout");
  throw new CellProblem("does not say whether the kick was in a shootout. Write 1 or 0.");
}

/** 1 for each kick in a shootout, where some column tells. StatsBomb calls it period 5. */
export function readShootouts(frame: Frame): Uint8Array | undefined {
  frame.vet("shootout", readShootoutFlag);
  const { shootout, period, situation } = frame.fields;
  const flags = new Uint8Array(frame.length);
  const saysShootout = (text: string) => situationOf(text) === "shootout";
  if (shootout) return frame.fill(flags, shootout, readShootoutFlag);
  if (situation?.values.some(saysShootout)) {
    return frame.fill(flags, situation, (text) => Number(saysShootout(text)));
  }
  return (
    period &&
    frame.fill(flags, period, (text) => Number(readLabel(text) === "5" || saysShootout(text)))
  );
}

/** No match has had this many penalties in play, and no shootout ends with fewer. */
const SHORTEST_SHOOTOUT = 6;

/** Whether every match has a shootout's worth of kicks, shared evenly between two teams. */
export function areAllShootouts(match: Labels, team: Labels): boolean {
  if (match.index.length < SHORTEST_SHOOTOUT * match.values.length) return false;
  const kicksByTeam = match.values.map(() => new Map<number, number>());
  for (const [row, code] of match.index.entries()) {
    const kicks = kicksByTeam[code];
    if (!kicks || kicks.size > 2) return false;
    kicks.set(team.index[row]!, (kicks.get(team.index[row]!) ?? 0) + 1);
  }
  return kicksByTeam.every((kicks) => {
    const [a = 0, b = 0] = kicks.values();
    return kicks.size === 2 && a + b >= SHORTEST_SHOOTOUT && Math.abs(a - b) <= 1;
  });
}
