// The rules that give a table's columns their fields, in the order in which they apply.
import { assignFields, type Fields } from "../columns/assign.ts";
import * as F from "../columns/fields.ts";
import { checkDateOrder } from "../layouts/dates.ts";
import { checkFailureFlags } from "../layouts/outcomes.ts";
import { applyProviders, findKeepers } from "../providers/apply.ts";
import { pointOf } from "../reading/refusal.ts";
import type { Frame } from "../table/frame.ts";
import type { Layout } from "../table/layout.ts";
import { findCounts, findFailureCounts, KEEPER_WAYS, TAKER_WAYS } from "./counts.ts";
import { findOutcome } from "./outcome.ts";
import { checkOutcomeWords } from "./outcome-words.ts";
import { keepPenalties } from "./penalty-rows.ts";
import { checkIds, checkPlayer, checkTaker, splitName } from "./player.ts";
import { checkOneKickPerRow, checkSidesVary, findTraining, mentionUnused } from "./strays.ts";

type Kind = "kicks" | "totals" | "keepers";

interface Rule {
  /** Shown to the user beside each column that the rule gave a field. */
  name: string;
  of: Kind[];
  /** Claims columns, leaves out rows, or notes a question in `frame.open`. "stop" ends the list. */
  apply(frame: Frame): unknown;
}

const rule = (name: string, of: Kind | Kind[], apply: Rule["apply"]): Rule => ({
  name,
  of: [of].flat(),
  apply,
});
const byHeader = (fields: Fields) => (frame: Frame) => assignFields(frame, fields);

function checkJobIsOfKeepers({ origin, open }: Frame): void {
  const question = { text: "Is the job about keepers?", option: "keepers", choices: [] };
  const problem = `${origin.file} is a table of keepers: it counts penalties faced, not taken.`;
  if (!origin.options.keepers) open.unshift(pointOf(problem, question, [true]));
}

const RULES: readonly Rule[] = [
  rule("provider's penalties", "kicks", (frame) =>
    applyProviders(frame, ["situation", "outcome", "shootout"]),
  ),
  rule("occasion", "kicks", byHeader(F.OCCASION)),
  rule("word for training", "kicks", findTraining),
  rule("penalty rows", "kicks", keepPenalties),
  rule("players", "kicks", byHeader(F.KICK_PEOPLE)),
  rule("name in two columns", "kicks", (frame) => splitName(frame, "taker")),
  rule("outcome", "kicks", findOutcome),
  rule(
    "kinds of failure",
    "kicks",
    (frame) => frame.fields.outcome && assignFields(frame, F.FAILURES),
  ),
  rule("circumstances", "kicks", byHeader(F.CIRCUMSTANCES)),
  rule("placement", "kicks", byHeader(F.PLACEMENT)),
  rule("keeper's event", "kicks", findKeepers),
  rule("provider's other fields", "kicks", applyProviders),
  rule("no goal is marked as a failure", "kicks", checkFailureFlags),
  rule("every outcome word is known", "kicks", checkOutcomeWords),
  rule("dates have one order", "kicks", checkDateOrder),
  rule("one kick in each row", "kicks", checkOneKickPerRow),
  rule("a side varies within takers", "kicks", checkSidesVary),
  rule("somebody took the kicks", "kicks", checkTaker),
  rule("unused names and dates", "kicks", mentionUnused),

  rule("players", "totals", byHeader(F.TAKER_DESCRIPTION)),
  rule("players", "keepers", byHeader(F.KEEPER_DESCRIPTION)),
  rule("name in two columns", ["totals", "keepers"], (frame) => splitName(frame, "player")),
  rule("counts", "totals", (frame) => findCounts(frame, F.TAKER_COUNTS, TAKER_WAYS)),
  rule("counts", "keepers", (frame) => findCounts(frame, F.KEEPER_COUNTS, KEEPER_WAYS)),
  rule("counts of failures", "totals", (frame) => findFailureCounts(frame, F.TAKER_COUNTS)),
  rule("counts of failures", "keepers", (frame) => findFailureCounts(frame, F.KEEPER_COUNTS)),
  rule("each row has a player", ["totals", "keepers"], checkPlayer),
  rule("an id stands for one player", ["kicks", "totals", "keepers"], checkIds),
  rule("the job is about keepers", "keepers", checkJobIsOfKeepers),
];

function layoutOf(name: Kind, fields: Fields, telling: string[]): Layout {
  function settle(frame: Frame): boolean {
    for (const each of RULES.filter(({ of }) => of.includes(name))) {
      frame.rule = each.name;
      if (each.apply(frame) === "stop") break;
    }
    return frame.hasResults;
  }
  return { name, fields, telling, settle };
}

export const KICKS = layoutOf("kicks", F.KICK_FIELDS, ["taker", "outcome"]);
export const TOTALS = layoutOf("totals", { ...F.TAKER_DESCRIPTION, ...F.TAKER_COUNTS }, [
  "player",
  "record",
  "taken",
  "scored",
  "conversion",
]);
export const KEEPERS = layoutOf("keepers", { ...F.KEEPER_DESCRIPTION, ...F.KEEPER_COUNTS }, [
  "player",
  "faced",
  "conceded",
]);
