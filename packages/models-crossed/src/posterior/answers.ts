import type { Effect, Matchup, Posterior, Summary } from "@spotkick/core";
import { logistic, mean, summarizeSample } from "@spotkick/core/math";
import { drawFrom, meanChance, partsOf, summarizeChance, summarizeSum } from "@spotkick/mixed";
import { SIDES } from "../design/layout.ts";
import type { State } from "../state.ts";
import { fastDraw, logitFinder, withShrinkage } from "./fast.ts";
import { jointChances } from "./joint-draws.ts";
import { drawsIn, overDraws } from "./sampled.ts";
import { BLANK, contextOf, type Terms, termsOf } from "./terms.ts";

const termsIn = ({ layout }: State, matchups: readonly Matchup[]) =>
  matchups.map((matchup) => termsOf(layout, matchup));

export function predict(state: State, matchups: readonly Matchup[]): number[] {
  const terms = termsIn(state, matchups);
  if (state.sample) return overDraws(state, terms, (logits) => mean(logits.map(logistic)));
  const logitOf = logitFinder(state);
  return terms.map((own) => meanChance(partsOf(state.fast, logitOf(own))));
}

function summarize(state: State, matchups: readonly Matchup[], level: number): Summary[] {
  const [terms, logitOf] = [termsIn(state, matchups), logitFinder(state)];
  const summaries = state.sample
    ? overDraws(state, terms, (logits) => {
        const chances = logits.map(logistic);
        return { ...summarizeSample(chances, level), mean: mean(chances) };
      })
    : terms.map((own) => summarizeChance(partsOf(state.fast, logitOf(own)), level));
  return summaries.map((summary, i) => withShrinkage(summary, state, terms[i]!));
}

export function posterior(state: State, matchups: readonly Matchup[]): Posterior {
  const chancesIn = jointChances(state.layout, matchups);
  return {
    summarize: (level) => summarize(state, matchups, level),
    draw(random) {
      if (!state.sample) return chancesIn(fastDraw(state, drawFrom(state.fast, random)), random);
      const { draws } = drawsIn(state);
      return chancesIn(draws[Math.floor(random() * draws.length)]!, random);
    },
  };
}

const NOTHING = {
  taker: BLANK,
  keeper: BLANK,
  cell: BLANK,
  gap: 0,
  size: 0,
  shootout: false,
  offset: 0,
};

/** What each taker, each keeper, and each competition in each season adds to a logit in play. */
export function effects(state: State): Effect[] {
  const { layout, fast, names } = state;
  const { cells, competitions } = layout;
  const effectOf = (columns: string[], rows: [(string | number)[], Partial<Terms>][]): Effect => ({
    name: columns[0]!,
    columns,
    summarize(level) {
      const [terms, logitOf] = [
        rows.map(([, own]) => ({ ...NOTHING, ...own })),
        logitFinder(state),
      ];
      const summaries = state.sample
        ? overDraws(
            state,
            terms,
            (logits) => summarizeSample(logits, level),
            (values, ...rest) => contextOf({ ...values, intercept: 0 }, ...rest),
          )
        : terms.map((own) => {
            const addends = logitOf(own).addends.filter(
              ({ term }) => names.terms[term] !== "intercept",
            );
            return summarizeSum(partsOf(fast, { offset: 0, addends }), level);
          });
      return summaries.map(({ mean, ...rest }, i) => ({
        label: rows[i]![0],
        estimate: mean,
        ...rest,
      }));
    },
  });
  const players = SIDES.filter((side) => names.terms.includes(side)).map((side) =>
    effectOf(
      [side],
      layout[`${side}s`].map((id, label) => [[id], { [side]: label }]),
    ),
  );
  if (!names.terms.includes("cell")) return players;
  const columns = ["competition", ...(names.hyper.includes("sd_drift") ? ["season"] : [])];
  const rows = Array.from(cells.size, (size, cell): Parameters<typeof effectOf>[1][number] => [
    [competitions[cells.competition[cell]!]!, cells.season[cell]!].slice(0, columns.length),
    { cell, size },
  ]);
  return [...players, effectOf(columns, rows)];
}
