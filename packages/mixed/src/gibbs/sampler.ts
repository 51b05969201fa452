// An exact sampler. A sweep draws each effect's labels, moves its hyperparameters with the labels
// approximately integrated out, and moves the coefficients (compare Papaspiliopoulos, Roberts and
// Zanella 2020). Approximations are used only for proposals, which are accepted under the exact
// posterior.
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
/**
 * An effect with this few labels always moves with the coefficients, since its sd varies widely and
 * the move is cheap.
 */
const FEW_LABELS = 30;
/** The warm-up sweep at which joint updates are chosen. By then the sds are roughly right. */
const CHOOSE_JOINT_UPDATES_AT = 12;

function drawTailFactors({ model, random, hyper, values, factors }: Chain, starts: number[]): void {
  model.terms.forEach((term, t) => {
    const { degrees } = term;
    if (!degrees) return;
    const sd = sdAt(term, hyper);
    for (let j = starts[t]!; j < starts[t + 1]!; j++)
      factors[j] = (2 * drawGamma(random, (degrees + 1) / 2)) / (degrees + (values[j]! / sd) ** 2);
  });
}

/** Creates one chain. Its `hyper` and `values` are updated in place. */
export function gibbsChain(model: MixedModel, random: Random) {
  const { trials, successes, offset, terms, hyperparameters } = model;
  const starts = startsOf(terms);
  const chain: Chain = {
    model,
    random,
    rows: { trials, successes, odds: offset.map(Math.exp) },
    // The chains start at different points, so that R-hat can detect chains that do not mix.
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
  let jointUpdates: { effect: EffectUpdate; update: BlockUpdate }[] = [];

  function sweep(tuning: boolean): void {
    for (const update of [...alone, ...others]) update.sweep(tuning);
    for (const { effect, update } of jointUpdates) {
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

  /**
   * Chooses the effects that move jointly with the coefficients. With well-measured labels, such as
   * competitions, the intercept would otherwise mix very slowly.
   */
  function chooseJointUpdates(): void {
    jointUpdates = effects
      .filter((effect) => effect.term.size <= FEW_LABELS || effect.confounding() > CONFOUNDING)
      .map((effect) => ({
        effect,
        update: new BlockUpdate(chain, [terms.indexOf(effect.term), ...fixed], false),
      }));
    if (jointUpdates.length > 0) alone = [];
  }

  return {
    hyper: chain.hyper,
    values: chain.values,
    tune(done: number) {
      if (done === CHOOSE_JOINT_UPDATES_AT && movesFixed) chooseJointUpdates();
      sweep(true);
    },
    step: () => sweep(false),
  };
}
