// Which kind of table a file holds. The first of these signs that it bears decides.
import { candidatesFor } from "../columns/assign.ts";
import { FAILURES, KEEPER_COUNTS, TAKER_COUNTS } from "../columns/fields.ts";
import { isTitled, matchOf, Rank, speaksOfPenalties } from "../columns/titles.ts";
import { cellCounts, isFlag } from "../columns/validators.ts";
import type { Frame } from "../table/frame.ts";
import type { Layout } from "../table/layout.ts";
import * as H from "../vocabulary/headers.ts";
import { tallyOutcomes } from "./outcome.ts";
import { hasTooFewGoals } from "./plausible.ts";
import { namesSomebody } from "./player.ts";

/** `tried` is the table under the layout's rules, which are applied only if a sign asks for it. */
type Test = (table: Frame, tried: () => Frame) => unknown;
type Sign = [name: string, layout: string, holds: Test];

const names = (table: Frame, fields: string) =>
  fields.split(" ").some((field) => table.find(table.origin.options.columns?.[field] || "\0"));
const namesOnlyKeepers = (table: Frame) =>
  table.has(`keeper, ${H.KEEPER}`) &&
  !table.has(`player, ${H.PLAYER}`) &&
  !names(table, "player taker");

function speaksOfKeepers(table: Frame): boolean {
  const isSure = (field: string, headers: string) =>
    candidatesFor(table, field, { headers, ofPenalties: true }).some(
      ({ rank }) => rank >= Rank.sure,
    );
  return (
    names(table, "faced conceded") ||
    isSure("faced", H.FACED) ||
    isSure("conceded", H.CONCEDED) ||
    namesOnlyKeepers(table)
  );
}

/** A log may have a flag for each outcome, and then most of its rows are one kick. */
function isLogOfFlags(frame: Frame): boolean {
  const { taken, scored, record, missed, failed } = frame.fields;
  const flags = [scored, missed ?? failed].filter((column) => !!column);
  if (taken || record || flags.length < 2 || !flags.every(isFlag)) return false;
  const marked = flags.flatMap((column) =>
    cellCounts(column)!.filter(([text]) => Number(text) !== 0),
  );
  const ofKicks = `date, keeper, shootout, ${H.MATCH}, ${H.KEEPER}, ${H.DATE}`;
  const isWorded = marked.some(([text]) => /\p{L}/u.test(text));
  return (
    isWorded ||
    (marked.reduce((sum, [, rows]) => sum + rows, 0) * 2 > frame.length && frame.has(ofKicks))
  );
}

const countsOf = (table: Frame, fields = Object.entries(TAKER_COUNTS)) =>
  fields.flatMap(([field, naming]) => candidatesFor(table, field, naming));

/** A test of whether the table counts each taker's kicks, under headers of at least this rank. */
const countsTakers =
  (least: number): Test =>
  (table, tried) => {
    if (
      namesOnlyKeepers(table) ||
      !countsOf(table).some(({ rank }) => rank >= Math.min(least, Rank.vague))
    )
      return false;
    const frame = tried();
    const { scored, record } = frame.fields;
    // FBref's keepers have "PKatt" and "PKm" too, so a count of goals is needed for more than a vague sign.
    const rank = scored || record ? frame.countsRank : Math.min(frame.countsRank, Rank.vague);
    return (
      frame.hasResults &&
      rank >= least &&
      namesSomebody(frame, "player", "id") &&
      !isLogOfFlags(frame)
    );
  };

/** A table of totals may hold ones and zeros under "scored", or say in words how a latest kick ended. */
function hasPlainOutcomes(frame: Frame): boolean {
  const { outcome, taker, situation } = frame.fields;
  const tally = frame.hasResults && outcome && tallyOutcomes(frame, outcome);
  if (!tally || tally.kicks === 0 || !hasLikelyOutcomes(frame)) return false;
  const rank = frame.rankOf("outcome");
  if (rank === Rank.cells) return !taker || !!situation || taker.values.length < frame.length;
  return tally.isWorded || rank >= Rank.own || !matchOf(outcome, "scored", TAKER_COUNTS.scored);
}

function hasLikelyOutcomes(frame: Frame): boolean {
  const { outcome } = frame.fields;
  if (!frame.hasResults || !outcome || frame.rankOf("outcome") >= Rank.own) return frame.hasResults;
  const tally = tallyOutcomes(frame, outcome)!;
  return tally.isWorded || !hasTooFewGoals(tally, speaksOfPenalties(outcome));
}

/** A table of penalties under unknown headers still has a player, or a team and an outcome. */
function saysWhoWon(frame: Frame): boolean {
  const { winner, wins, outcome } = frame.fields;
  const isSaid = winner || wins || outcome?.values.some((cell) => /^(?:won|lost)$/i.test(cell));
  return frame.hasResults && !!isSaid && !frame.has(`player, ${H.PLAYER}`);
}

const hasAdvice: Test = (_, tried) =>
  tried().open.some(
    ({ guesses, questions }) =>
      guesses?.[0]?.some(({ key }) =>
        ["outcome", "saved", "missed", "taken", "scored", "record"].includes(key!),
      ) && questions,
  );

/** Under one of these the table is ours, though it may still raise a question. */
const SIGNS: readonly Sign[] = [
  ["you named its outcome", "kicks", (table) => names(table, "outcome")],
  [
    "it counts penalties faced",
    "keepers",
    (table, tried) => table.origin.options.keepers && speaksOfKeepers(table) && tried().hasResults,
  ],
  [
    "you named its counts",
    "totals",
    (table) => names(table, "taken scored record") && !namesOnlyKeepers(table),
  ],
  ["you named its counts", "keepers", (table) => names(table, "faced conceded taken scored")],
  [
    "it has counts under our own headers",
    "totals",
    (table, tried) =>
      countsOf(table).some(({ rank }) => rank === Rank.own) && countsTakers(Rank.own)(table, tried),
  ],
  ["a column can only be outcomes", "kicks", (_, tried) => hasPlainOutcomes(tried())],
  ["it has counts under known headers", "totals", countsTakers(Rank.sure)],
  [
    "it counts penalties faced",
    "keepers",
    (table, tried) => speaksOfKeepers(table) && tried().hasResults,
  ],
  ["it says who won", "shootout results", (_, tried) => saysWhoWon(tried())],
  [
    "it gives players their roles",
    "squad members",
    (_, tried) =>
      tried().hasResults &&
      ["role", "concedes", "slot"].some((field) => tried().rankOf(field) >= Rank.own),
  ],
  ["it has counts that fit penalties", "totals", countsTakers(Rank.vague)],
  ["a column fits the outcomes of penalties", "kicks", (_, tried) => hasLikelyOutcomes(tried())],
];

/** With none of those, these choose the layout whose questions are the most use. */
const HINTS: readonly Sign[] = [
  ["it has counts", "totals", (table, tried) => !namesOnlyKeepers(table) && tried().hasResults],
  [
    "it sorts shots or events",
    "kicks",
    (_, tried) => !tried().fields.outcome && tried().fields.situation,
  ],
  [
    "it may count penalties faced",
    "keepers",
    (table, tried) =>
      speaksOfKeepers(table) &&
      countsOf(table, Object.entries(KEEPER_COUNTS)).length > 1 &&
      !!tried(),
  ],
  ["two columns could be counts", "totals", hasAdvice],
  [
    "a column could be outcomes",
    "kicks",
    (table, tried) => tried().fields.outcome || hasAdvice(table, tried),
  ],
  [
    "a header counts penalties",
    "totals",
    (table) => countsOf(table).some(({ column }) => speaksOfPenalties(column)),
  ],
  [
    "it lists scorers or saves",
    "kicks",
    (table) =>
      table.columns.some(
        (column) =>
          isTitled(column, H.SCORER) ||
          (matchOf(column, "saved", FAILURES.saved) && isFlag(column)),
      ),
  ],
  [
    "a header could count penalties",
    "totals",
    (table) => !namesOnlyKeepers(table) && countsOf(table).length > 0,
  ],
  [
    "it has no counts",
    "kicks",
    (table, tried) =>
      namesOnlyKeepers(table) ||
      (!table.columns.some((column) => /^\d+$/.test(column.values[0] ?? "")) && !!tried()),
  ],
];

/** A table under the layout that fits it best. */
export interface Settled {
  frame: Frame;
  layout: Layout;
  /** The sign that decided, or undefined if the table bears none and may be about something else. */
  sign?: string;
}

export function chooseLayout(
  table: Frame,
  layouts: readonly Layout[],
  settle: (layout: Layout) => Frame,
): Settled {
  const frames = new Map<Layout, Frame>();
  const tried = (layout: Layout) =>
    frames.get(layout) ?? frames.set(layout, settle(layout)).get(layout)!;
  const first = layouts[0]!;
  if (layouts.length === 1) {
    return {
      frame: tried(first),
      layout: first,
      sign: tried(first).hasResults ? "it was given as such" : undefined,
    };
  }
  for (const sign of [...SIGNS, ...HINTS]) {
    const [name, layoutName, holds] = sign;
    const layout = layouts.find((each) => each.name === layoutName);
    if (layout && holds(table, () => tried(layout)))
      return { frame: tried(layout), layout, sign: SIGNS.includes(sign) ? name : undefined };
  }
  return { frame: tried(first), layout: first };
}
