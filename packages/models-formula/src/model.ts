import type { Dataset, Model } from "@spotkick/core";
import {
  fitEquations,
  fromState,
  isRefit,
  type Options,
  options,
  parsePriors,
  resolve,
  type State,
  simulator,
} from "@spotkick/notation";
import { equationsOf } from "./equations.ts";
import { CORRELATION_SHAPE, EFFECT_PREFIX } from "./groups.ts";
import { parseFormula } from "./parse.ts";

interface FormulaOptions extends Options {
  formula?: string;
}

const TITLE = "The formula's equations";

const formulaOf = ({ formula }: FormulaOptions, { keepers, kicks }: Partial<Dataset> = {}) =>
  parseFormula(
    formula ??
      `goal ~ (1|taker)${kicks && keepers && keepers.id.length > 1 ? " + (1|keeper)" : ""}`,
  );

/**
 * Drops priors for parameters that the equations lack, as happens when a part of the data lacks a
 * label.
 */
function priorsStillNeeded(priors: string, text: string): string {
  const names = resolve({ text, title: TITLE }).parameters.map(({ name }) => name);
  const isNeeded = (prior: string) => parsePriors(prior).every(({ name }) => names.includes(name));
  return priors.split(/[;\n]/).filter(isNeeded).join(";");
}

/** A mixed logistic regression, written as in R. */
export const formula: Model<State, FormulaOptions> = {
  id: "formula",
  description: 'Your own mixed model, such as "goal ~ foot + (1|taker) + (1|keeper)"',
  onRequest: true,
  options: {
    formula: {
      type: "string",
      description:
        "The model's formula, as in R. The default has an effect for each taker, and for each keeper if the data names keepers",
    },
    ...options,
  },

  outcomeCovariates(chosen) {
    const { fixed, offsets, groups, paths } = formulaOf(chosen);
    const operands = [
      ...fixed.flat(),
      ...offsets,
      ...groups.flatMap(({ slopes, group }) => [...slopes.flat(), ...group]),
      ...paths.flatMap(({ time, group }) => [time, ...group]),
    ];
    return ["taken", "saved", "missed"].filter((count) =>
      operands.some(({ text, isExpression }) =>
        (isExpression ? text.split(/[^\p{L}\p{N}_]+/u) : [text]).includes(count),
      ),
    );
  },

  async fit(data, context) {
    const { priors = "" } = context.options;
    const isStrict = !isRefit(context);
    const { text, warnings } = equationsOf(formulaOf(context.options, data), data, isStrict);
    const equations = {
      text,
      title: TITLE,
      priors: isStrict ? priors : priorsStillNeeded(priors, text),
    };
    const result = await fitEquations(equations, data, context);
    // Among three or more effects, the correlations follow from partial ones.
    const parameters = result.parameters.map((parameter) =>
      parameter.name.startsWith("cor_") && !parameter.prior
        ? { ...parameter, prior: `lkj(${CORRELATION_SHAPE}), jointly` }
        : parameter,
    );
    return { ...result, parameters, warnings: [...warnings, ...result.warnings] };
  },

  simulator(data, chosen) {
    const { text } = equationsOf(formulaOf(chosen, data), data);
    return simulator(resolve({ text, title: TITLE, priors: chosen.priors }), data);
  },

  ...fromState,

  effects: (state) =>
    fromState
      .effects(state)
      .map((effect) => ({ ...effect, name: effect.name.slice(EFFECT_PREFIX.length) })),
};
