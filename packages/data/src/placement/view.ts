// Works out from the kicks whether a file gives left and right as the taker or the keeper sees
// them.
import { Outcome } from "@spotkick/core";
import { group } from "d3-array";
import { ReadError } from "../reading/read-error.ts";
import type { Frame } from "../table/frame.ts";
import { counted } from "../wording.ts";
import { mirrorOf, type Side } from "./words.ts";

export type Sides = (Side | undefined)[];
type Sided = { taker: Int32Array; feet: Sides; sides: Sides };

/** The correlation between two kicks of one taker, at the strongest habits seen in real data. */
const HABIT = 0.1;
/** Right-footers go left about 58 times in 100 where they go to a side. */
const LOG_ODDS = Math.log(58 / 42);

/**
 * Whether takers go against their natural side by more than chance and their own habits explain.
 * Each taker is one piece of evidence, so a few with strong habits raise no alarm. An unknown foot
 * counts as the right, which most are.
 */
function looksMirrored({ taker, feet, sides }: Sided) {
  const sided = [...sides.keys()].filter((kick) => sides[kick] && sides[kick] !== "centre");
  const all = { natural: 0, other: 0 };
  let [evidence, squares] = [0, 0];
  for (const kicks of group(sided, (kick) => taker[kick]).values()) {
    const other = kicks.filter((kick) => sides[kick] === (feet[kick] ?? "right")).length;
    const natural = kicks.length - other;
    const own = (other - natural) / (1 + (natural + other - 1) * HABIT);
    evidence += own;
    squares += own * own;
    all.natural += natural;
    all.other += other;
  }
  return evidence > 2 * Math.sqrt(squares) && evidence * LOG_ODDS > 3 ? all : undefined;
}

/** A keeper saves on the side of the dive, so the saves show if the two columns share a view. */
function savesBySide(outcome: Uint8Array, sides: Sides, dives: Sides) {
  const saves = { same: 0, opposite: 0 };
  sides.forEach((side, kick) => {
    const dive = dives[kick];
    if (outcome[kick] !== Outcome.saved || !side || !dive || [side, dive].includes("centre"))
      return;
    saves[side === dive ? "same" : "opposite"]++;
  });
  return saves;
}

/**
 * Whether to swap left and right in this file. If `mirror` was given for several files at once, it
 * skips those that are clearly in the taker's view, judging by their kicks or their provider.
 */
export function shouldMirror(frame: Frame, kicks: Sided, isProviders: boolean): boolean {
  const { mirror, noMirror } = frame.origin.options;
  if (!mirror || noMirror) return false;
  if (frame.origin.hasOwnReading || looksMirrored(kicks)) return true;
  return !isProviders && !looksMirrored({ ...kicks, sides: kicks.sides.map(mirrorOf) });
}

/**
 * If the sides seem to be as the keeper sees them, asks the user, unless they have already said.
 */
export function checkView(frame: Frame, kicks: Sided, isMirrored: boolean): void {
  const { sides, feet } = kicks;
  const { file, options } = frame.origin;
  const counts = options.noMirror ? undefined : looksMirrored(kicks);
  if (!counts) return;
  const problem = `${isMirrored ? `Once mirrored, ${file}` : file} seems to give left and right as the keeper sees them: ${counted(counts.other, "kick")} went to the side of the kicking foot and ${counts.natural} across the body${sides.some((side, kick) => side && !feet[kick]) ? " (counting takers of unknown foot as right-footed)" : ""}. Real takers shoot across the body more often.`;
  if (isMirrored) {
    frame.log.note(problem);
    return;
  }
  const questions = [
    { text: "Are left and right as the keeper sees them?", option: "mirror", choices: [] },
    { text: "Or are they as the taker sees them?", option: "noMirror", choices: [] },
  ];
  throw new ReadError([{ problem, questions, guesses: [[{ option: "mirror", value: true }]] }]);
}

/** Swaps left and right in the dives if most saves would otherwise be dives away from the ball. */
export function alignDives(frame: Frame, outcome: Uint8Array, sides: Sides, dives: Sides): Sides {
  const { same, opposite } = savesBySide(outcome, sides, dives);
  if (opposite <= same) return dives;
  const evidence = `In ${frame.origin.file} the keeper dives away from the ball in ${opposite} of ${counted(same + opposite, "save")}`;
  const isProven = opposite >= 3 && opposite >= 3 * same;
  frame.log.note(
    isProven
      ? `${evidence}, so left and right were swapped in the dives to match the shots.`
      : `${evidence}. Check that shots and dives are both as the taker sees them.`,
  );
  return isProven ? dives.map(mirrorOf) : dives;
}
