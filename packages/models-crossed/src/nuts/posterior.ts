import { createRandom, type Matchup, type Posterior } from "@spotkick/core";
import { drawNormal, effectAt, logistic, mean, summarizeSample } from "@spotkick/core/math";
import { SIDES, type Side } from "../design/layout.ts";
import type { Approximation } from "../posterior/approximation.ts";
import { jointDrawer, type ParameterDraw } from "../posterior/joint-draws.ts";
import { levelOf, reachOf, withShrinkage } from "../posterior/logits.ts";
import { NEW, type Terms, termsOf } from "../posterior/terms.ts";
import { HEAD, parametersIn } from "./coordinates.ts";
import type { Sample } from "./sample.ts";

/** The draws that have effects, and for each a standard normal for whatever the fit never saw. */
function unpack({ values, effects }: Sample) {
  const draws = Array.from(effects?.draws ?? values[0]!.keys()).map(
    (draw, kept): ParameterDraw => ({
      ...parametersIn((i) => values[i]![draw]!),
      effect: (position) =>
        effects ? effectAt(effects, position, kept) : values[HEAD.length + position]![draw]!,
    }),
  );
  const random = createRandom("newcomers");
  // In pairs of opposite sign, so that they add no noise to a mean.
  const normals = () => {
    const fresh = new Float64Array(draws.length);
    for (let d = 0; d < fresh.length; d++) fresh[d] = d % 2 ? -fresh[d - 1]! : drawNormal(random);
    return fresh;
  };
  return { draws, fresh: { taker: normals(), keeper: normals(), change: normals() } };
}

const unpacked = new WeakMap<Sample, ReturnType<typeof unpack>>();

export function drawsIn(sample: Sample) {
  if (!unpacked.has(sample)) unpacked.set(sample, unpack(sample));
  return unpacked.get(sample)!;
}

/** Reduces each matchup's chances over the draws. Twins get one answer, and so do newcomers. */
function overDraws<T>(
  sample: Sample,
  terms: readonly Terms[],
  reduce: (chances: Float64Array) => T,
): T[] {
  const { draws, fresh } = drawsIn(sample);
  const answers = new Map<string, T>();
  const context = { key: "", logits: new Float64Array(draws.length) };
  const chances = new Float64Array(draws.length);
  return terms.map((own) => {
    const players = SIDES.map((side): [Side, number] => [
      side,
      sample.twins?.[own[side]] ?? own[side],
    ]);
    const occasion = `${own.cell} ${own.gap} ${own.size} ${own.shootout} ${own.offset}`;
    const key = `${players} ${occasion}`;
    if (answers.has(key)) return answers.get(key)!;
    if (context.key !== occasion) {
      context.key = occasion;
      draws.forEach((drawn, d) => {
        const { onCell, onChange, noise } = reachOf(drawn, own);
        const ofCompetition =
          onCell * drawn.effect(own.cell) + onChange * Math.sqrt(noise) * fresh.change[d]!;
        context.logits[d] = own.offset + levelOf(drawn, drawn.coefficients, own) + ofCompetition;
      });
    }
    chances.set(context.logits);
    for (const [side, position] of players) {
      for (let d = 0; d < draws.length; d++) {
        chances[d]! +=
          position === NEW
            ? Math.sqrt(draws[d]!.variance[side]) * fresh[side][d]!
            : draws[d]!.effect(position);
      }
    }
    answers.set(key, reduce(chances.map(logistic)));
    return answers.get(key)!;
  });
}

export function sampledPosterior(
  fast: Approximation,
  sample: Sample,
  matchups: readonly Matchup[],
): Posterior {
  const { draws } = drawsIn(sample);
  return {
    draw: jointDrawer(
      fast.layout,
      matchups,
      (random) => draws[Math.floor(random() * draws.length)]!,
    ),
    summarize(level) {
      const terms = matchups.map((matchup) => termsOf(fast.layout, matchup));
      return overDraws(sample, terms, (chances) => ({
        ...summarizeSample(chances, level),
        mean: mean(chances),
      })).map((summary, i) => withShrinkage(summary, fast, terms[i]!));
    },
  };
}

export function sampledChances(
  { layout }: Approximation,
  sample: Sample,
  matchups: readonly Matchup[],
) {
  return overDraws(
    sample,
    matchups.map((matchup) => termsOf(layout, matchup)),
    mean,
  );
}
