// Each kick's place in its shootout.
import { type Labels, nameKey } from "@spotkick/core";
import { group } from "d3-array";
import { readKickNumber } from "../cells/marks.ts";
import { readEitherNumber } from "../cells/numbers.ts";
import { Rank } from "../columns/titles.ts";
import { byCell } from "../table/column.ts";
import type { Frame } from "../table/frame.ts";
import { answerOf } from "../vocabulary/cells.ts";
import { countUp, type Known, rowsByShootout } from "./shootouts.ts";

/** Orders the kicks by a feed's clock, if no two kicks of a shootout have the same time. */
function orderByClock(frame: Frame, known: Known): Float64Array | undefined {
  const secondsIn = (text: string) =>
    text
      .replace(/^0 days /, "")
      .split(":")
      .map(readEitherNumber)
      .reduce((sum, part) => 60 * sum + part);
  const clockOf = (headers: string) => {
    const column = frame.titled(headers);
    return column && byCell(column, secondsIn);
  };
  const [minute, second] = [clockOf("minute, min, time min"), clockOf("second, sec, time sec")];
  const clocks = [
    clockOf("timestamp, time seconds, event sec, seconds, match timestamp"),
    minute && second && ((row: number) => 60 * minute(row) + second(row)),
  ];
  const groups = rowsByShootout(known);
  const hasTwoTeams = (rows: number[]) =>
    known.team ? new Set(rows.map((row) => known.team!.index[row])).size <= 2 : known.match;
  const clock = clocks.find(
    (time) =>
      time &&
      groups.every((rows) => new Set(rows.map(time).filter((at) => at >= 0)).size === rows.length),
  );
  if (!clock || !groups.every(hasTwoTeams)) return undefined;
  const kick = new Float64Array(frame.length).fill(Number.NaN);
  for (const rows of groups) {
    for (const [at, row] of rows.sort((a, b) => clock(a) - clock(b)).entries()) kick[row] = at + 1;
  }
  return kick;
}

/** Turns each team's own numbers into places over both, if the file shows who kicked first. */
function interleave(frame: Frame, groups: number[][], kick: Float64Array, team: Labels) {
  const { first } = frame.fields;
  const teams = team.values.map(nameKey);
  const began = (row: number) => {
    const text = nameKey(frame.text("first", row));
    return teams.includes(text) ? text === teams[team.index[row]!] : answerOf(text) === "yes";
  };
  const goesByRound = (rows: number[]) => rows.every((row, at) => kick[row] === (at >> 1) + 1);
  if (!first && !groups.every(goesByRound)) {
    frame.log.note(
      `The kicks of ${frame.origin.file} are numbered separately for each team, so the order of each shootout is unknown and was left out. To keep it, add a column "first" that names the team that kicked first.`,
    );
    return undefined;
  }
  if (!first) {
    frame.log.note(
      "The kicks are numbered separately for each team. In each round, the kick listed first was assumed to have been taken first.",
    );
  }
  const places = new Float64Array(frame.length).fill(Number.NaN);
  for (const rows of groups.filter((each) => !first || each.some(began))) {
    for (const [at, row] of rows.entries())
      places[row] = first ? 2 * kick[row]! - Number(began(row)) : at + 1;
  }
  return places;
}

/** Each kick's place in its shootout, over both teams. It never comes from the order of rows alone. */
export function readKickOrder(frame: Frame, known: Known): Float64Array | undefined {
  const { shootout, team } = known;
  const kick = frame.numbers("kick", readKickNumber);
  if (!kick)
    return shootout?.includes(1) && !frame.isIgnored("kick")
      ? orderByClock(frame, known)
      : undefined;
  const groups = shootout ? rowsByShootout(known) : [];
  const isByTeam = (rows: number[]) => {
    const sides = [...group(rows, (row) => team!.index[row]).values()];
    return sides.length === 2 && sides.every((own) => countUp(own, kick));
  };
  const most = (test: (rows: number[]) => boolean) =>
    groups.filter(test).length * 2 > groups.length;
  if (team && most(isByTeam)) return interleave(frame, groups.filter(isByTeam), kick, team);
  // "Round" and "order" often mean something else, so their numbers must run 1, 2, 3 and so on.
  if (frame.rankOf("kick") >= Rank.sure || most((rows) => rows.length > 1 && countUp(rows, kick)))
    return kick;
  frame.fields.kick = undefined;
  return readKickOrder(frame, known);
}
