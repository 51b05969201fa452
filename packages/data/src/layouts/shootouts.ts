// Which kicks were taken in a shootout, and in what order.
import { type Kicks, type Labels, nameKey } from "@spotkick/core";
import { readEitherNumber, readPlace } from "../cells/numbers.ts";
import { CellProblem } from "../cells/problem.ts";
import { isBlank, readLabel } from "../cells/text.ts";
import { cellCounts, mostly, readableBy } from "../evidence/cells.ts";
import type { Fields } from "../evidence/roles.ts";
import { isTitled, Rank } from "../evidence/titles.ts";
import { byCell } from "../table/column.ts";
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
const readKickNumber = (text: string) => readPlace(readLabel(text).replace(/^0$/, ""));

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
      shootout order, shot order | order, sequence, round, shot number, orden, ordem, ordre, ordine`,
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

type Known = Pick<Kicks, "shootout" | "match" | "team" | "date">;

function rowsByShootout({ shootout, match, date }: Known): number[][] {
  const groups = new Map<string, number[]>();
  for (let row = 0; row < shootout!.length; row++) {
    if (!shootout![row]) continue;
    const key = `${match?.index[row]} ${date?.[row]}`;
    if (!groups.get(key)?.push(row)) groups.set(key, [row]);
  }
  return [...groups.values()];
}

/** The order by a feed's clock, if that tells every kick of every shootout from the next. */
function orderByClock(frame: Frame, known: Known): Float64Array | undefined {
  const secondsIn = (text: string) =>
    text
      .replace(/^0 days /, "")
      .split(":")
      .map(readEitherNumber)
      .reduce((sum, part) => 60 * sum + part);
  const clockOf = (headers: string) => {
    const column = frame.columns.find((each) => isTitled(each, headers));
    return column && byCell(column, secondsIn);
  };
  const [minute, second] = [clockOf("minute, min, time min"), clockOf("second, sec, time sec")];
  const clocks = [
    clockOf("timestamp, time seconds, event sec, seconds, match timestamp"),
    minute && second && ((row: number) => 60 * minute(row) + second(row)),
  ];
  const groups = rowsByShootout(known);
  const hasTwoTeams = (rows: number[]) =>
    new Set(rows.map((row) => known.team?.index[row])).size <= 2;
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

/** Whether these rows are numbered 1, 2, 3 and so on, in any order. */
const countUp = (rows: number[], kick: Float64Array) =>
  rows
    .map((row) => kick[row]!)
    .sort((a, b) => a - b)
    .every((number, at) => number === at + 1);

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
    frame.log.remark(
      `The kicks of ${frame.origin.file} are numbered by team, and no column "first" says which team began, so their order is not kept.`,
    );
    return undefined;
  }
  if (!first) {
    frame.log.remark(
      "The kicks are numbered by team. In each round the upper row was taken to be the earlier kick.",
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
    return shootout?.includes(1) && !frame.isWaived("kick")
      ? orderByClock(frame, known)
      : undefined;
  const groups = shootout ? rowsByShootout(known) : [];
  const isByTeam = (rows: number[]) => {
    const sides = [...new Set(rows.map((row) => team!.index[row]))];
    return (
      sides.length === 2 &&
      sides.every((side) =>
        countUp(
          rows.filter((row) => team!.index[row] === side),
          kick,
        ),
      )
    );
  };
  const most = (test: (rows: number[]) => boolean) =>
    groups.filter(test).length * 2 > groups.length;
  if (team && most(isByTeam)) return interleave(frame, groups.filter(isByTeam), kick, team);
  // "Round" and "order" often mean something else, so the numbers must prove themselves.
  if (frame.rankOf("kick") >= Rank.sure || most((rows) => rows.length > 1 && countUp(rows, kick)))
    return kick;
  frame.fields.kick = undefined;
  return readKickOrder(frame, known);
}
