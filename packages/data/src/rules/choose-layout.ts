// Decides which kind of table a file holds, by the first of the signs below that is true of it.
import { candidatesFor, type Fields } from "../columns/assign.ts";
import { FAILURES, KEEPER_COUNTS, TAKER_COUNTS } from "../columns/fields.ts";
import { matchOf, mentionsPenalties, Rank } from "../columns/titles.ts";
import { cellCounts, isFlag } from "../columns/validators.ts";
import type { Frame } from "../table/frame.ts";
import type { Layout } from "../table/layout.ts";
import * as H from "../vocabulary/headers.ts";
import { tallyOutcomes } from "./outcome.ts";
import { hasTooFewGoals } from "./plausible.ts";
import { hasPlayerColumn } from "./player.ts";

/** `tried` returns the table with the layout's rules applied. They run only when it is called. */
type Test = (table: Frame, tried: () => Frame) => unknown;
type Sign = [layout: string, name: string, holds: Test];

const names = (fields: string) => (table: Frame) =>
  fields.split(" ").some((field) => table.find(table.origin.options.columns?.[field] || "\0"));
const hasTakers = (table: Frame) =>
  !table.has(`keeper, ${H.KEEPER}`) || table.has(H.PLAYER) || names("player taker")(table);
const countsOf = (table: Frame, fields: Fields = TAKER_COUNTS) =>
  Object.entries(fields).flatMap(([field, naming]) => candidatesFor(table, field, naming));

function mentionsKeepers(table: Frame): boolean {
  const titled = Object.entries({ faced: H.FACED, conceded: H.CONCEDED }).flatMap(
    ([field, headers]) => candidatesFor(table, field, { headers, ofPenalties: true }),
  );
  return titled.some(({ rank }) => rank >= Rank.sure) || !hasTakers(table);
}

const countsFaced: Test = (table, tried) => mentionsKeepers(table) && tried().hasResults;
const suitsKeepersJob: Test = (table, tried) =>
  table.origin.options.keepers && countsFaced(table, tried);
const namesCounts: Test = (table) => names("taken scored record")(table) && hasTakers(table);

/** A log may have a flag for each outcome, and then most of its rows are one kick. */
function isLogOfFlags(frame: Frame): boolean {
  const { taken, scored, record, missed, failed } = frame.fields;
  const flags = [scored, missed ?? failed].filter((column) => !!column);
  if (taken || record || flags.length < 2 || !flags.every(isFlag)) return false;
  const marks = flags.flatMap((column) => cellCounts(column)!).filter(([text]) => +text !== 0);
  if (marks.some(([text]) => /\p{L}/u.test(text))) return true;
  const ofKicks = `date, keeper, shootout, ${H.MATCH}, ${H.KEEPER}, ${H.DATE}`;
  return marks.reduce((sum, [, rows]) => sum + rows, 0) * 2 > frame.length && frame.has(ofKicks);
}

/** A test of whether the table counts each taker's kicks, under headers of at least this rank. */
function countsTakers(least: number): Test {
  return (table, tried) => {
    if (!hasTakers(table) || !countsOf(table).some(({ rank }) => rank >= least)) return false;
    const frame = tried();
    // FBref's keepers have "PKatt" and "PKm" too, so more than a vague sign needs a count of goals.
    const hasGoals = frame.fields.scored || frame.fields.record || least === Rank.vague;
    const holds = hasGoals && frame.countsRank >= least && !isLogOfFlags(frame);
    return holds && hasPlayerColumn(frame, "player", "id");
  };
}

const hasLikelyOutcomes: Test = (_, tried) => {
  const { hasResults, fields } = tried();
  if (!hasResults || !fields.outcome || tried().rankOf("outcome") >= Rank.own) return hasResults;
  const tally = tallyOutcomes(tried(), fields.outcome)!;
  return tally.isWorded || !hasTooFewGoals(tally, mentionsPenalties(fields.outcome));
};

/** A table of totals may hold ones and zeros under "scored", or say in words how a latest kick ended. */
const hasPlainOutcomes: Test = (table, tried) => {
  const { outcome, taker, situation } = tried().fields;
  if (!outcome || !hasLikelyOutcomes(table, tried)) return false;
  const tally = tallyOutcomes(tried(), outcome);
  const rank = tried().rankOf("outcome");
  if (rank === Rank.cells) return !taker || situation || taker.values.length < table.length;
  const mayBeCount = rank < Rank.own && matchOf(outcome, "scored", TAKER_COUNTS.scored);
  return tally?.kicks && (tally.isWorded || !mayBeCount);
};

/** A table of penalties under unknown headers still has a player, or a team and an outcome. */
const saysWhoWon: Test = (table, tried) => {
  const { winner, wins, outcome } = tried().fields;
  const isSaid = winner || wins || outcome?.values.some((cell) => /^(?:won|lost)$/i.test(cell));
  return tried().hasResults && isSaid && !table.has(H.PLAYER);
};

const hasRoles: Test = (_, tried) =>
  tried().hasResults && ["role", "concedes", "slot"].some((key) => tried().rankOf(key) >= Rank.own);

const hasTrainingRecords: Test = (table, tried) =>
  table.origin.isTraining && hasTakers(table) && tried().fields.record;

/** Signs that identify a layout, strongest first. The table may still raise a question. */
const SIGNS: readonly Sign[] = [
  ["kicks", "you named its outcome column", names("outcome")],
  ["keepers", "it counts penalties faced", suitsKeepersJob],
  ["totals", "you named its columns of counts", namesCounts],
  ["keepers", "you named its columns of counts", names("faced conceded taken scored")],
  ["totals", "it has counts under spotkick's own headers", countsTakers(Rank.own)],
  ["kicks", "one of its columns clearly holds outcomes", hasPlainOutcomes],
  ["totals", "it has counts under known headers", countsTakers(Rank.sure)],
  ["keepers", "it counts penalties faced", countsFaced],
  ["shootout results", "it says who won", saysWhoWon],
  ["squad members", "it gives players their roles", hasRoles],
  ["totals", "it has counts that fit penalties", countsTakers(Rank.vague)],
  ["kicks", "one of its columns looks like the outcomes of penalties", hasLikelyOutcomes],
  ["totals", "it has records from training", hasTrainingRecords],
];

const RESULT_FIELDS = /^(?:outcome|saved|missed|taken|scored|record)$/;
const hasAdvice: Test = (_, tried) =>
  tried().problems.some(({ guesses }) => guesses?.[0]?.some(({ key }) => RESULT_FIELDS.test(key!)));
const listsGoalsOrSaves: Test = (table) =>
  table.has(H.SCORER) ||
  candidatesFor(table, "saved", FAILURES.saved).some(({ column }) => isFlag(column));
const countsPenalties: Test = (table) =>
  countsOf(table).some(({ column }) => mentionsPenalties(column));
const mayCountFaced: Test = (table) =>
  mentionsKeepers(table) &&
  [TAKER_COUNTS, KEEPER_COUNTS].some((fields) => countsOf(table, fields).length > 1);
const hasRecords: Test = (_, tried) =>
  tried().problems.some(({ questions }) => questions?.[0]?.key === "record");
const hasNoCounts: Test = (table) =>
  !hasTakers(table) || !table.columns.some(({ values }) => /^\d+$/.test(values[0] ?? ""));

/** If no sign holds, these pick the layout whose questions will help the user most. */
const HINTS: readonly Sign[] = [
  ["totals", "it has counts", (table, tried) => hasTakers(table) && tried().hasResults],
  ["kicks", "it is a feed", (_, tried) => tried().fields.situation],
  ["keepers", "it may count", mayCountFaced],
  ["totals", "two columns could be counts", hasAdvice],
  ["kicks", "a header names the outcome", (_, tried) => tried().fields.outcome],
  ["kicks", "a column could be outcomes", hasAdvice],
  ["totals", "several columns hold records", hasRecords],
  ["totals", "a header counts penalties", countsPenalties],
  ["kicks", "it lists scorers or saves", listsGoalsOrSaves],
  ["totals", "a header could count", (table) => hasTakers(table) && countsOf(table).length > 0],
  ["kicks", "it has no counts", hasNoCounts],
];

/** A table under the layout that fits it best. */
export interface InterpretedTable {
  frame: Frame;
  layout: Layout;
  /**
   * The sign that decided. If undefined, no sign held, and the table may not be about penalties.
   */
  sign?: string;
}

type Interpret = (layout: Layout) => Frame;

export function chooseLayout(
  table: Frame,
  layouts: readonly Layout[],
  interpret: Interpret,
): InterpretedTable {
  const frames = new Map<Layout, Frame>();
  const tried: Interpret = (each) =>
    frames.get(each) ?? frames.set(each, interpret(each)).get(each)!;
  const named = (name?: string) => layouts.find((each) => each.name === name);
  const holds = ([name, , test]: Sign) => named(name) && test(table, () => tried(named(name)!));
  const only: Sign = [
    layouts[0]!.name,
    "you gave it as such a table",
    (_, frame) => frame().hasResults,
  ];
  const sign = (layouts.length > 1 ? SIGNS : [only]).find(holds);
  const layout = named((sign ?? HINTS.find(holds))?.[0]) ?? layouts[0]!;
  return { frame: tried(layout), layout, sign: sign?.[1] };
}
