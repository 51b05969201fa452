// The rules that give a table's columns their fields, in the order in which they apply.
import { assignFields, type Fields } from "../columns/assign.ts";
import * as F from "../columns/fields.ts";
import { checkDateOrder } from "../layouts/dates.ts";
import { checkFailureFlags } from "../layouts/outcomes.ts";
import { applyProviders, findKeepers } from "../providers/apply.ts";
import { problemWith } from "../reading/read-error.ts";
import type { Frame } from "../table/frame.ts";
import type { Layout } from "../table/layout.ts";
import { findFailureCounts, findKeepersCounts, findTakersCounts } from "./counts.ts";
import { turnKeepersLog } from "./keepers-log.ts";
import { findOutcome } from "./outcome.ts";
import { checkOutcomeWords } from "./outcome-words.ts";
import { keepPenalties } from "./penalty-rows.ts";
import { checkPlayer, checkTaker, splitName } from "./player.ts";
import { checkOneKickPerRow, checkSidesVary, mentionUnused } from "./suspect-columns.ts";
import { checkSessions, findTraining } from "./training.ts";

type Kind = "kicks" | "totals" | "keepers";

/**
 * A rule assigns columns, drops rows or records a problem, and may return "stop" to skip the later
 * rules. Its name is shown in the explanation of each column that it assigned.
 */
type Rule = [name: string, of: Kind[], apply: (frame: Frame) => unknown];

const [ofKicks, ofTotals, ofKeepers]: [Kind[], Kind[], Kind[]] = [
  ["kicks"],
  ["totals"],
  ["keepers"],
];
const ofCounts = [...ofTotals, ...ofKeepers];
const byHeader = (fields: Fields) => (frame: Frame) => assignFields(frame, fields);

function checkJobIsOfKeepers({ origin, problems }: Frame): void {
  const question = { text: "Do you want results for keepers?", option: "keepers", choices: [] };
  const problem = `${origin.file} is a table of keepers: it counts penalties faced, not taken.`;
  if (!origin.options.keepers) problems.unshift(problemWith(problem, question, [true]));
}

const RULES: readonly Rule[] = [
  [
    "provider's penalties",
    ofKicks,
    (it) => applyProviders(it, ["situation", "outcome", "shootout"]),
  ],
  ["shootout, period and training", ofKicks, byHeader(F.OCCASION)],
  ["word for training", ofKicks, findTraining],
  ["penalty rows", ofKicks, keepPenalties],
  ["players", ofKicks, byHeader(F.KICK_PEOPLE)],
  ["name in two columns", ofKicks, (frame) => splitName(frame, "taker")],
  ["outcome", ofKicks, findOutcome],
  ["kinds of failure", ofKicks, (frame) => frame.fields.outcome && assignFields(frame, F.FAILURES)],
  ["date, teams and match", ofKicks, byHeader(F.CIRCUMSTANCES)],
  ["placement", ofKicks, byHeader(F.PLACEMENT)],
  ["keeper's event", ofKicks, findKeepers],
  ["provider's other columns", ofKicks, applyProviders],
  ["a keeper stays with one team", ofKicks, turnKeepersLog],
  ["no goal is marked as a failure", ofKicks, checkFailureFlags],
  ["every outcome word is known", ofKicks, checkOutcomeWords],
  ["each kick is from a match or from training", ofKicks, checkSessions],
  ["dates have one order", ofKicks, checkDateOrder],
  ["one kick in each row", ofKicks, checkOneKickPerRow],
  ["a side varies within takers", ofKicks, checkSidesVary],
  ["somebody took the kicks", ofKicks, checkTaker],
  ["unused names, dates and sides", ofKicks, mentionUnused],

  ["players", ofTotals, byHeader(F.TAKER_DESCRIPTION)],
  ["players", ofKeepers, byHeader(F.KEEPER_DESCRIPTION)],
  ["name in two columns", ofCounts, (frame) => splitName(frame, "player")],
  ["counts", ofTotals, findTakersCounts],
  ["counts", ofKeepers, findKeepersCounts],
  ["counts of failures", ofTotals, (frame) => findFailureCounts(frame, F.TAKER_COUNTS)],
  ["counts of failures", ofKeepers, (frame) => findFailureCounts(frame, F.KEEPER_COUNTS)],
  ["each row has a player", ofCounts, checkPlayer],
  ["results for keepers are wanted", ofKeepers, checkJobIsOfKeepers],
];

function layoutOf(name: Kind, keyFields: string, ...tables: Fields[]): Layout {
  function assign(frame: Frame): boolean {
    for (const [rule, of, apply] of RULES) {
      frame.rule = rule;
      if (of.includes(name) && apply(frame) === "stop") break;
    }
    return frame.hasResults;
  }
  return { name, fields: Object.assign({}, ...tables), keyFields: keyFields.split(" "), assign };
}

const COUNTS = "player record taken scored conversion";
export const KICKS = layoutOf("kicks", "taker outcome", F.KICK_FIELDS);
export const TOTALS = layoutOf("totals", COUNTS, F.TAKER_DESCRIPTION, F.TAKER_COUNTS);
export const KEEPERS = layoutOf(
  "keepers",
  "player faced conceded",
  F.KEEPER_DESCRIPTION,
  F.KEEPER_COUNTS,
);
