// Which kicks were taken in a shootout.
import type { Kicks } from "@spotkick/core";
import { readPlace } from "../cells/numbers.ts";
import { CellProblem } from "../cells/problem.ts";
import { isBlank, readLabel } from "../cells/text.ts";
import { cellCounts, mostly, readableBy } from "../evidence/cells.ts";
import type { Fields } from "../evidence/roles.ts";
import { isTitled } from "../evidence/titles.ts";
import type { Frame } from "../table/frame.ts";
import { answerOf } from "../vocabulary/cells.ts";
import { SITUATION } from "../vocabulary/headers.ts";
import { situationOf } from "../vocabulary/situations.ts";

const saysShootout = (text: string) => situationOf(text) === "shootout" || /shoot.?out/i.test(text);

/** Most feeds call the shootout period 5, and Wyscout calls it P. */
const isLastPeriod = (text: string) =>
  /^(?:5|P)$/.test(readLabel(text)) || saysShootout(text) || situationOf(text) === "penalty";

function readShootoutFlag(text: string): number {
  const meaning = isBlank(text) ? "no" : (answerOf(text) ?? situationOf(text));
  if (meaning) return Number(meaning === "yes" || meaning === "shootout");
  throw new CellProblem("does not say whether the kick was in a shootout. Write 1 or 0.");
}

/** A place in a shootout. Some files give kicks in play a 0. */
export const readKickNumber = (text: string) => readPlace(readLabel(text).replace(/^0$/, ""));

export const SHOOTOUT_FIELDS = {
  shootout: {
    headers: `penalty shootout, in shootout, shootout penalty, pso, elfmeterschießen, tanda,
      tanda penaltis, tirs au but, strafschoppenserie`,
    fits: readableBy(readShootoutFlag),
  },
  period: {
    headers:
      "period id, match period, half, event half, match half, periodo, période | phase, fase, stage, moment",
    isEveryday: true,
    fits: (column) =>
      isTitled(column, "phase, fase, stage, moment")
        ? mostly(column, (text) => ["time", "shootout", "penalty"].includes(situationOf(text)!))
        : mostly(
            column,
            (text) =>
              /^[1-5]$|half|time/i.test(readLabel(text)) ||
              isLastPeriod(text) ||
              situationOf(text) === "time",
          ),
  },
  kick: {
    headers: `kick number, kick no, kick order, penalty number, penalty no, penalty order,
      shootout order, shot order, kick index | order, sequence, round, shot number, orden, ordem, ordre, ordine`,
    isEveryday: true,
    fits: readableBy(readKickNumber),
  },
  /** Yes for the kicks of the team that began, or that team's name. */
  first: {
    headers: "first shooter, kicked first, kicks first, shot first, went first, first team",
    isEveryday: true,
    fits: (column) => !/^first$/i.test(column.title) || mostly(column, answerOf),
  },
} satisfies Fields;

/** 1 for each kick in a shootout, where some column tells. */
export function readShootouts(frame: Frame): Uint8Array | undefined {
  const { shootout, period, situation } = frame.fields;
  const flags = new Uint8Array(frame.length);
  if (shootout) return frame.fill(flags, shootout, readShootoutFlag);
  if (frame.isWaived("shootout")) return undefined;
  const kinds = [
    situation,
    ...frame.unclaimed.filter((column) => isTitled(column, `situation, ${SITUATION}`)),
  ];
  for (const column of kinds) {
    const words = (column && cellCounts(column)?.map(([text]) => text)) ?? [];
    const isOfPeriods = words.some((text) => situationOf(text) === "time");
    const test = (text: string) => saysShootout(text) || (isOfPeriods && /^penalties$/i.test(text));
    if (words.some(test)) return frame.fill(flags, column!, (text) => Number(test(text)));
  }
  return period && frame.fill(flags, period, (text) => Number(isLastPeriod(text)));
}

/** No match has had this many penalties in play, and no shootout ends with fewer. */
const SHORTEST_SHOOTOUT = 6;

/** Whether every match has a shootout's worth of kicks, shared evenly by two teams or else numbered. */
export function areAllShootouts(frame: Frame, { match, team }: Known): boolean {
  if (!match || match.index.length < SHORTEST_SHOOTOUT * match.values.length) return false;
  if (!team) {
    const kick = frame.numbers("kick", readKickNumber);
    const groups = rowsByShootout({ match, shootout: new Uint8Array(frame.length).fill(1) });
    return (
      !!kick && groups.every((rows) => rows.length >= SHORTEST_SHOOTOUT && countUp(rows, kick))
    );
  }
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

export type Known = Pick<Kicks, "shootout" | "match" | "team" | "date">;

export function rowsByShootout({ shootout, match, date }: Known): number[][] {
  const groups = new Map<string, number[]>();
  for (let row = 0; row < shootout!.length; row++) {
    if (!shootout![row]) continue;
    const key = `${match?.index[row]} ${date?.[row]}`;
    if (!groups.get(key)?.push(row)) groups.set(key, [row]);
  }
  return [...groups.values()];
}

/** Whether these rows are numbered 1, 2, 3 and so on, in any order. */
export const countUp = (rows: number[], kick: Float64Array) =>
  rows
    .map((row) => kick[row]!)
    .sort((a, b) => a - b)
    .every((number, at) => number === at + 1);
