import { nameKey, type SquadMember } from "@spotkick/core";
import { readChance, readPlace } from "../cells/numbers.ts";
import { CellProblem } from "../cells/problem.ts";
import { isBlank } from "../cells/text.ts";
import type { Frame } from "../table/frame.ts";
import type { Layout } from "../table/layout.ts";
import { roleOf, statusOf } from "../vocabulary/cells.ts";
import { SQUAD_HEADERS } from "../vocabulary/headers.ts";
import { quoted } from "../wording.ts";
import { leaveOutTotalRows, personColumns, readPeople } from "./people.ts";

export const SQUAD: Layout<keyof typeof SQUAD_HEADERS> = {
  name: "squad members",
  headers: SQUAD_HEADERS,
  needs: [[["player"], ["family_name"]]],
};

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

/** 1 for each keeper. Positions have many names, so once a keeper is found the others need none. */
function readKeepers(frame: Frame): Float64Array | undefined {
  const { foundBy, values = [] } = frame.fields.role ?? {};
  if (foundBy !== "name" && values.some((text) => roleIn(text) === "keeper")) {
    return frame.numbers("role", (text) => Number(roleIn(text) === "keeper"));
  }
  frame.vet("role", readIsKeeper);
  return frame.numbers("role", readIsKeeper);
}

export function readMembers(frame: Frame): SquadMember[] {
  const person = personColumns(frame, "player", "id");
  leaveOutTotalRows(frame, person);
  const { index, mentions } = readPeople(person);
  frame.vet("status", readStatus);
  frame.vet("rate", readChance);
  const keepers = readKeepers(frame);
  const statuses = frame.numbers("status", readStatus);
  const figures = Object.entries({
    rate: frame.numbers("rate", readChance),
    concedes: frame.numbers("concedes", readChance),
    slot: frame.numbers("slot", readPlace),
  });
  const seen = new Set<string>();
  return Array.from(index, (at, row) => {
    if (at < 0) throw frame.error(row, "the row has no player. Enter the name, or remove the row.");
    const { name, id } = mentions[at]!;
    const key = id || nameKey(name);
    if (seen.has(key)) {
      throw frame.error(
        row,
        `${quoted(name)} is listed twice. Remove one row, or give two players of one name their ids.`,
      );
    }
    seen.add(key);
    const given = figures.filter(([, values]) => values && !Number.isNaN(values[row]));
    return {
      player: name,
      ...(id && { id }),
      role: keepers?.[row] ? "keeper" : "outfield",
      status: STATUSES[statuses?.[row] ?? 0]!,
      ...Object.fromEntries(given.map(([field, values]) => [field, values![row]])),
    };
  });
}
