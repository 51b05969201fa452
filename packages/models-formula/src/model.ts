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

/** A part of the data may lack a label, and so the parameter that a prior is for. */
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
      description: "Left out, takers, and keepers where the data has them",
    },
    ...options,
  },

  outcomeCovariates(chosen) {
    const { fixed, groups } = formulaOf(chosen);
    const texts = [...fixed, ...groups.flatMap(({ slope, group }) => [slope, group])]
      .flat()
      .map(({ text }) => text);
    return ["taken", "saved", "missed"].filter((count) =>
      texts.some(
        (text) =>
          text.split(/[^\p{L}\p{N}_]+/u).includes(count) && (text === count || text.includes("(")),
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
    return { ...result, warnings: [...warnings, ...result.warnings] };
  },

  simulator(data, chosen) {
    const { text } = equationsOf(formulaOf(chosen, data), data);
    return simulator(resolve({ text, title: TITLE, priors: chosen.priors }), data);
  },

  ...fromState,
};
