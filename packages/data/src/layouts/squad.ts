import { nameKey, type SquadMember } from "@spotkick/core";
import { readChance, readPlace } from "../cells/numbers.ts";
import { CellProblem } from "../cells/problem.ts";
import { isBlank, readLabel } from "../cells/text.ts";
import { assignFields, type Fields } from "../columns/assign.ts";
import { FOOT, nameField, PERSON } from "../columns/fields.ts";
import { Rank } from "../columns/titles.ts";
import { mostly, readableBy } from "../columns/validators.ts";
import { readMarks } from "../formats/line-up.ts";
import { readFeet } from "../placement/placement.ts";
import { mirrorOf, readZone } from "../placement/words.ts";
import { askForPlayer, checkRepeatedHeader, splitName } from "../rules/player.ts";
import type { Frame } from "../table/frame.ts";
import type { Layout } from "../table/layout.ts";
import { answerOf, roleOf, statusOf } from "../vocabulary/cells.ts";
import { PLAYER, PLAYER_ID } from "../vocabulary/headers.ts";
import { quoted } from "../wording.ts";
import { leaveOutTotalRows, personColumns, readPeople } from "./people.ts";

const STATUSES = ["on", "bench", "out"] as const;

function readStatus(text: string): number {
  const status = isBlank(text) ? "on" : statusOf(text);
  if (status) return STATUSES.indexOf(status);
  throw new CellProblem("is not a status. Write on, bench or out.");
}

/** FBref lists several positions, as in "FW,MF". */
const roleIn = (text: string) => roleOf(text) ?? roleOf(text.split(/[,/]/)[0]!);

function readIsKeeper(text: string): number {
  const role = roleIn(text);
  if (role || isBlank(text)) return Number(role === "keeper");
  throw new CellProblem("is not a role. Write keeper or outfield.");
}

/** 1 for each keeper. If a column of positions names a keeper, unknown positions are outfield. */
function readKeepers(frame: Frame): Float64Array | undefined {
  const hasKeeper = frame.fields.role?.values.some((text) => roleIn(text) === "keeper");
  const isLenient = hasKeeper && frame.rankOf("role") !== Rank.own;
  return frame.numbers(
    "role",
    isLenient ? (text) => Number(roleIn(text) === "keeper") : readIsKeeper,
  );
}

function readShirtNumber(text: string): number {
  const digits = readLabel(text).replace(/^#/, "");
  if (/^\d{0,3}$/.test(digits)) return digits ? Number(digits) : Number.NaN;
  throw new CellProblem(
    "is not a shirt number. Enter up to three digits, or leave the cell blank.",
  );
}

function readWilling(text: string): string {
  if (isBlank(text)) return "";
  const answer = answerOf(text);
  if (answer) return answer;
  throw new CellProblem("does not say whether the player is willing. Write yes or no.");
}

/** Reads a dive as the keeper sees it. A cell such as "taker's left" is converted. */
function readCall(text: string): string {
  if (isBlank(text)) return "";
  const { side, hasKnownView } = readZone(text);
  if (side) return hasKnownView ? mirrorOf(side)! : side;
  throw new CellProblem(
    "does not say which way the keeper should dive. Write left, centre or right.",
  );
}

const FIELDS = {
  player: nameField(PLAYER),
  id: { headers: PLAYER_ID },
  given_name: PERSON.given_name,
  family_name: PERSON.family_name,
  role: {
    headers: "position, pos, rolle, posición, posição, poste, ruolo, positie",
    fits: (column) =>
      column.values.some((text) => roleIn(text) === "keeper") || mostly(column, roleIn, 0.5),
  },
  status: { headers: "availability", fits: readableBy(readStatus) },
  rate: { headers: "conversion, conversion rate, quote", fits: readableBy(readChance) },
  concedes: { headers: "concede rate" },
  slot: { headers: "fixed slot" },
  number: {
    headers: `shirt, shirt number, shirt no, squad number, jersey, jersey number, kit number, no, nr, #,
      rückennummer, nummer, dorsal, numero`,
    isCommonWord: true,
    fits: readableBy(readShirtNumber),
  },
  foot: FOOT,
  willing: { headers: "willing to kick, willing to take, wants a kick" },
  keeper_goes: { headers: "keeper dives, keeper call" },
  note: { headers: "notes, comment, comments, remark, remarks" },
} satisfies Fields;

export const SQUAD: Layout = {
  name: "squad members",
  fields: FIELDS,
  keyFields: ["player"],
  assign(frame) {
    assignFields(frame, FIELDS);
    splitName(frame, "player");
    checkRepeatedHeader(frame, "player");
    if (frame.fields.player || frame.fields.family_name) return true;
    const point = askForPlayer(frame, "player");
    // Over a lone column of surnames, "Kane" looks as much like a header as "Squad" does.
    const problem = `${point.problem} If that is a player, put a line that says "player" above the name.`;
    frame.problems.push(frame.columns.length > 1 ? point : { ...point, problem, guesses: [] });
    return false;
  },
};

export function readMembers(frame: Frame): SquadMember[] {
  const person = personColumns(frame, "player", "id");
  leaveOutTotalRows(frame, person);
  const { index, mentions } = readPeople(person);
  const keepers = readKeepers(frame);
  const statuses = frame.numbers("status", readStatus);
  const figures = Object.entries({
    rate: frame.numbers("rate", readChance),
    concedes: frame.numbers("concedes", readChance),
    slot: frame.numbers("slot", readPlace),
    number: frame.numbers("number", readShirtNumber),
  });
  const feet = readFeet(frame);
  const textsOf = (field: string, read: (text: string) => string) => {
    const labels = frame.labels(field, read);
    return (row: number) => labels?.values[labels.index[row]!];
  };
  const willing = textsOf("willing", readWilling);
  const call = textsOf("keeper_goes", readCall);
  const statusCell = textsOf("status", readLabel);
  const note = textsOf("note", readLabel);
  const seen = new Set<string>();
  return Array.from(index, (at, row) => {
    if (at < 0) throw frame.error(row, "the row has no player. Enter the name, or remove the row.");
    const { name: marked, id } = mentions[at]!;
    const { name, isKeeper, status: markedStatus } = readMarks(marked);
    const status = STATUSES[statuses?.[row] ?? 0]!;
    if (markedStatus && markedStatus !== status && !isBlank(statusCell(row) ?? "")) {
      throw frame.error(
        row,
        `${quoted(marked)} has the status ${status}, which the name contradicts. Correct one of the two.`,
      );
    }
    const key = id || nameKey(name);
    if (seen.has(key)) {
      throw frame.error(
        row,
        `${quoted(name)} is listed twice. Remove one row, or add an id column if two players have that name.`,
      );
    }
    seen.add(key);
    const given = figures.filter(([, values]) => values && !Number.isNaN(values[row]));
    return {
      player: name,
      ...(id && { id }),
      role: keepers?.[row] || isKeeper ? "keeper" : "outfield",
      status: markedStatus ?? status,
      ...(feet?.[row] && { foot: feet[row] }),
      ...(willing(row) && { willing: willing(row) === "yes" }),
      ...(call(row) && { keeperGoes: call(row) as SquadMember["keeperGoes"] }),
      ...(note(row) && { note: note(row) }),
      ...Object.fromEntries(given.map(([field, values]) => [field, values![row]])),
    };
  });
}
