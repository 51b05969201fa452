// Settles a table of takers' or keepers' totals: which columns hold what.
import { cellCounts, isFlag, isRowNumber } from "../evidence/cells.ts";
import { checkChoice, holdsCounts } from "../evidence/count-checks.ts";
import { settleCounts } from "../evidence/count-columns.ts";
import type { Ways } from "../evidence/count-search.ts";
import {
  askForPlayer,
  checkTwinNames,
  nameField,
  namesSomebody,
  PERSON_FIELDS,
  splitName,
} from "../evidence/player.ts";
import { assignFields, candidatesFor, type Field, type Fields } from "../evidence/roles.ts";
import { isTitled, Rank, rankOf } from "../evidence/titles.ts";
import { pointOf } from "../reading/refusal.ts";
import type { Frame } from "../table/frame.ts";
import { Claim, type Layout } from "../table/layout.ts";
import * as headers from "../vocabulary/headers.ts";
import { quoted } from "../wording.ts";
import { givenCounts } from "./counts.ts";

const count = (list: string): Field => ({ headers: list, ofPenalties: true });

/** Joins lists of headers, the sure ones of each before the vague ones. */
function anyOf(...lists: string[]): string {
  const parts = lists.map((list) => list.split("|"));
  return [0, 1].map((side) => parts.map((part) => part[side] ?? "").join()).join("|");
}

const described = (names: string, ids: string) =>
  ({
    player: nameField(names),
    id: {
      headers: ids,
      isEveryday: true,
      // A long table's "id" that counts the rows would split a player's seasons.
      fits: (column, { fields: { player } }) =>
        !isRowNumber(column, 8) || !player || player.values.length * 1.1 > column.values.length,
    },
    ...PERSON_FIELDS,
    team: { headers: headers.TEAM },
    season: { headers: headers.SEASON },
    competition: { headers: headers.COMPETITION },
  }) satisfies Fields;

const TAKER_COUNTS = {
  record: count(headers.RECORD),
  taken: count(headers.TAKEN),
  scored: count(headers.SCORED),
  saved: count(headers.SAVED),
  missed: count(headers.MISSED),
  failed: count(headers.FAILED),
  conversion: count(headers.CONVERSION),
};

const TAKER_WAYS: Ways = [
  ["taken", "scored"],
  ["record"],
  ["scored", "failed"],
  ["scored", "missed"],
  ["taken", "failed"],
  ["taken", "missed"],
  ["taken", "conversion"],
];

const KEEPER_COUNTS = {
  faced: count(anyOf(headers.FACED, `taken, ${headers.TAKEN}`)),
  conceded: count(anyOf(headers.CONCEDED, "| scored, goals")),
  saved: count(headers.SAVED),
  missed: count(headers.MISSED),
};

const KEEPER_WAYS: Ways = [
  ["faced", "conceded"],
  ["faced", "saved", "missed"],
  ["conceded", "saved"],
];

/** Adds the columns that say how kicks failed, unless they count more than the failed penalties. */
function assignFailures(frame: Frame, fields: Fields): void {
  const chosen = Object.keys(fields).filter((field) => frame.fields[field]);
  const choice = Object.fromEntries(
    chosen.map((field) => [field, { column: frame.fields[field]!, rank: 0 }]),
  );
  const open = ["saved", "missed", "failed"].filter(
    (field) =>
      fields[field] &&
      !frame.fields[field] &&
      candidatesFor(frame, field, fields[field]).length > 0,
  );
  if (open.length === 0 || checkChoice(frame, choice).faults > 0) return;
  const isSum = !chosen.some((field) => ["taken", "faced", "record"].includes(field));
  const isRest = !chosen.some((field) => ["scored", "conceded", "record"].includes(field));
  for (const field of open) {
    const { taken, scored } = givenCounts(frame);
    const found = candidatesFor(frame, field, fields[field]!).find(({ column, rank }) => {
      if (rank >= Rank.own) return true;
      if (!holdsCounts(column)) return false;
      const counts = column.index.map((code) => Number(column.values[code]) || 0);
      if (!isSum && !isRest)
        return counts.every((kicks, row) => kicks <= (taken[row]! - scored[row]! || 0));
      // It would change the totals. "Penalties saved" beside players who score none are a keeper's.
      const marked = [...counts.keys()].filter((row) => counts[row]! > 0);
      return (
        rank >= Rank.sure && marked.filter((row) => scored[row]! > 0).length * 3 > marked.length
      );
    });
    if (found) frame.claim(field, found.column, found.rank);
    else if (isSum && field === "saved") {
      const [unused] = candidatesFor(frame, field, fields[field]!);
      if (unused)
        frame.log.remark(`Did not count ${quoted(unused.column.title)} as a taker's kicks.`);
    }
  }
}

function settleTotals(frame: Frame, description: Fields, counts: Fields, ways: Ways): number {
  assignFields(frame, description);
  splitName(frame, "player");
  const claim = settleCounts(frame, counts, ways);
  if (frame.open.length === 0) assignFailures(frame, counts);
  checkTwinNames(frame, "player");
  if (namesSomebody(frame, "player", "id")) return claim;
  frame.open.unshift(askForPlayer(frame, "player"));
  // Among a page's tables, one that names nobody is seldom the one that is meant.
  return claim === Claim.user ? claim : Math.min(claim, Claim.guessed + claim / 10);
}

const has = (frame: Frame, list: string) => frame.columns.some((column) => isTitled(column, list));
const SURE_PLAYER = `player, ${headers.PLAYER.split("|")[0]}`;
const namesOnlyKeepers = (frame: Frame) =>
  has(frame, `keeper, ${headers.KEEPER}`) &&
  !has(frame, SURE_PLAYER) &&
  !has(frame, headers.PLAYER);

const TAKERS_DESCRIPTION = described(headers.PLAYER, headers.PLAYER_ID);

export const TOTALS: Layout = {
  name: "totals",
  fields: { ...TAKERS_DESCRIPTION, ...TAKER_COUNTS },
  telling: ["player", "record", "taken", "scored", "conversion"],
  settle(frame) {
    if (namesOnlyKeepers(frame) && !frame.fields.player) return Claim.declined;
    const claim = settleTotals(frame, TAKERS_DESCRIPTION, TAKER_COUNTS, TAKER_WAYS);
    const { taken, scored, record } = frame.fields;
    if (frame.open.length > 0 || claim === Claim.user || record || (taken && scored)) return claim;
    // FBref's keepers have "PKatt" and "PKm" too.
    if (!scored) return Math.min(claim, Claim.vague);
    // A log may have a flag for each outcome, and then most of its rows are one kick.
    const flags = [scored, frame.fields.missed ?? frame.fields.failed!];
    const marked = flags.flatMap(
      (column) => cellCounts(column)?.filter(([text]) => Number(text) === 1) ?? [],
    );
    const isBinary =
      flags.every(isFlag) && marked.reduce((sum, [, rows]) => sum + rows, 0) * 2 > frame.length;
    const ofKicks = `date, keeper, shootout, ${headers.MATCH}, ${headers.KEEPER}, ${headers.DATE}`;
    return isBinary && has(frame, ofKicks) ? Claim.vague - 0.2 : claim;
  },
};

const KEEPERS_DESCRIPTION = described(
  `keeper, ${headers.KEEPER}, ${headers.PLAYER}`,
  `${headers.KEEPER_ID}, ${headers.PLAYER_ID}`,
);

export const KEEPERS: Layout = {
  name: "keepers",
  fields: { ...KEEPERS_DESCRIPTION, ...KEEPER_COUNTS },
  telling: ["player", "faced", "conceded"],
  settle(frame) {
    const { file, options } = frame.origin;
    const signs = { faced: count(headers.FACED), conceded: count(headers.CONCEDED) };
    const isSigned = Object.entries(signs).some(
      ([field, naming]) =>
        Object.hasOwn(options.columns ?? {}, field) ||
        frame.columns.some((column) => rankOf(column, field, naming) >= Rank.sure),
    );
    if (!isSigned && !namesOnlyKeepers(frame)) return Claim.declined;
    const claim = settleTotals(frame, KEEPERS_DESCRIPTION, KEEPER_COUNTS, KEEPER_WAYS);
    const isSettled = frame.open.length === 0;
    // One table may hold both sides of its players' records, and the job says which is wanted.
    if (options.keepers) return isSettled ? Math.max(claim, Claim.own) + 0.1 : claim + 0.1;
    const question = { text: "Is the job about keepers?", option: "keepers", choices: [] };
    const problem = `${file} is a table of keepers: it counts penalties faced, not taken.`;
    frame.open.unshift(pointOf(problem, question, [true]));
    return isSettled && claim < Claim.user ? Math.min(claim, Claim.sure - 0.1) : claim - 0.1;
  },
};
