// Which kicks were taken in a shootout.
import { type Kicks, rowsWhere } from "@spotkick/core";
import { group } from "d3-array";
import { readKickNumber, readShootoutFlag } from "../cells/marks.ts";
import { isTitled } from "../columns/titles.ts";
import { cellCounts } from "../columns/validators.ts";
import type { Frame } from "../table/frame.ts";
import { SITUATION } from "../vocabulary/headers.ts";
import { isLastPeriod, saysShootout, situationOf } from "../vocabulary/situations.ts";

/** 1 for each shootout kick and 0 for the others. Undefined if no column says which is which. */
export function readShootouts(frame: Frame): Uint8Array | undefined {
  const { shootout, period, situation } = frame.fields;
  const flags = new Uint8Array(frame.length);
  if (shootout) return frame.fill(flags, shootout, readShootoutFlag);
  if (frame.isIgnored("shootout")) return undefined;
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
  if (match.index.includes(-1)) return false;
  const kick = team ? undefined : frame.numbers("kick", readKickNumber);
  const isEven = (rows: number[]) => {
    const sides = [...group(rows, (row) => team!.index[row]).values()];
    return sides.length === 2 && Math.abs(sides[0]!.length - sides[1]!.length) <= 1;
  };
  return [...group(match.index.keys(), (row) => match.index[row]).values()].every(
    (rows) =>
      rows.length >= SHORTEST_SHOOTOUT && (team ? isEven(rows) : kick && countUp(rows, kick)),
  );
}

export type Known = Pick<Kicks, "shootout" | "match" | "team" | "date">;

export function rowsByShootout({ shootout, match, date }: Known): number[][] {
  const rows = rowsWhere(shootout!.length, (row) => shootout![row] === 1);
  return [...group(rows, (row) => `${match?.index[row]} ${date?.[row]}`).values()];
}

/** Whether these rows are numbered 1, 2, 3 and so on, in any order. */
export const countUp = (rows: number[], kick: Float64Array) =>
  rows
    .map((row) => kick[row]!)
    .sort((a, b) => a - b)
    .every((number, at) => number === at + 1);
