// An exact sampler. A sweep draws each effect's labels, moves its hyperparameters with the labels all
// but integrated out, and moves the coefficients (compare Papaspiliopoulos, Roberts and Zanella 2020).
// Every approximation only proposes: the exact posterior accepts.
import type { Random } from "@spotkick/core";
import { drawGamma } from "@spotkick/core/math";
import { blocksOf, isFixed, isPlain } from "../blocks/partition.ts";
import { bounded, unbounded } from "../hyperparameters.ts";
import { type MixedModel, sdAt, startsOf } from "../model.ts";
import { BlockUpdate } from "./block.ts";
import type { Chain } from "./chain.ts";
import { EffectUpdate } from "./effect.ts";

/** A plain effect moves with the coefficients if it absorbs this share of their information. */
const CONFOUNDING = 0.45;
/** With few labels the sd swings widely and that move is cheap, so it is always made. */
const FEW_LABELS = 30;
/** By this sweep of the warm-up, the sds are near enough to tell. */
const PARTNERS_AT = 12;

function drawTailFactors({ model, random, hyper, values, factors }: Chain, starts: number[]): void {
  model.terms.forEach((term, t) => {
    const { degrees } = term;
    if (!degrees) return;
    const sd = sdAt(term, hyper);
    for (let j = starts[t]!; j < starts[t + 1]!; j++)
      factors[j] = (2 * drawGamma(random, (degrees + 1) / 2)) / (degrees + (values[j]! / sd) ** 2);
  });
}

/** One chain. Its `hyper` and `values` change in place. */
export function gibbsChain(model: MixedModel, random: Random) {
  const { trials, successes, offset, terms, hyperparameters } = model;
  const starts = startsOf(terms);
  const chain: Chain = {
    model,
    random,
    rows: { trials, successes, odds: offset.map(Math.exp) },
    // The chains start apart, so that R-hat can tell them apart.
    hyper: Float64Array.from(
      hyperparameters,
      (prior) => bounded(prior, unbounded(prior, prior.start) + 2 * random() - 1)[0],
    ),
    values: new Float64Array(starts.at(-1)!),
    factors: new Float64Array(starts.at(-1)!).fill(1),
  };
  const fixed = [...terms.keys()].filter((t) => isFixed(terms[t]!));
  const blocks = blocksOf(model)!;
  const effects = blocks
    .filter((block) => isPlain(model, block))
    .map(([t]) => new EffectUpdate(chain, t!));
  const others = blocks
    .filter((block) => !isPlain(model, block))
    .map((block) => new BlockUpdate(chain, [...block, ...fixed], true));
  const movesFixed = fixed.length > 0;
  let alone = movesFixed && others.length === 0 ? [new BlockUpdate(chain, fixed, false)] : [];
  let partners: { effect: EffectUpdate; update: BlockUpdate }[] = [];

  function sweep(tuning: boolean): void {
    for (const update of [...alone, ...others]) update.sweep(tuning);
    for (const { effect, update } of partners) {
      update.sweep(tuning);
      effect.reload();
    }
    for (const effect of effects) effect.sweep(tuning);
    drawTailFactors(chain, starts);
    // An effect with heavy tails mixes slowest by far, so it has a second turn.
    for (const effect of effects.filter(({ term }) => term.degrees)) {
      effect.sweep(tuning);
      drawTailFactors(chain, starts);
    }
  }

  /** Where labels are well measured, as competitions are, the intercept could otherwise only creep. */
  function choosePartners(): void {
    partners = effects
      .filter((effect) => effect.term.size <= FEW_LABELS || effect.confounding() > CONFOUNDING)
      .map((effect) => ({
        effect,
        update: new BlockUpdate(chain, [terms.indexOf(effect.term), ...fixed], false),
      }));
    if (partners.length > 0) alone = [];
  }

  return {
    hyper: chain.hyper,
    values: chain.values,
    tune(done: number) {
      if (done === PARTNERS_AT && movesFixed) choosePartners();
      sweep(true);
    },
    step: () => sweep(false),
  };
}
