import type { Model, OptionSchema, Plugin } from "@spotkick/core";
import { samplerOptions } from "@spotkick/core/math";
import { COUNTS, EARLIER_KICKS } from "./data/columns.ts";
import { columnUses } from "./data/rows.ts";
import { chainTask, fitEquations, type Options } from "./fit.ts";
import { constant } from "./graph/node.ts";
import { fittedOf } from "./posterior/fitted.ts";
import { jointChances, jointDrawsOf } from "./posterior/joint.ts";
import { meansOf, summariesOf } from "./posterior/marginals.ts";
import { scoreRecords } from "./posterior/whole-records.ts";
import { isUnreported, type Program } from "./program.ts";
import { resolve } from "./resolve.ts";
import { simulator } from "./simulate.ts";
import type { State } from "./state.ts";

export const options = {
  priors: {
    type: "string",
    description: 'Priors in place of its own, parted by ";", as in "sd_taker ~ half_normal(0.2)"',
  },
  method: {
    type: "string",
    choices: ["auto", "nuts"],
    description: "Left out or auto, a Gibbs sampler where the model allows it, and otherwise NUTS",
  },
  ...samplerOptions,
} satisfies OptionSchema;

/** The members of a `Model` that are the same for any equations, once they are fitted. */
export const fromState = {
  tasks: [chainTask],
  predict: (state, matchups) => meansOf(fittedOf(state), matchups),
  posterior(state, matchups) {
    const fitted = fittedOf(state);
    let chances: ReturnType<typeof jointChances> | undefined;
    return {
      summarize: (level) => summariesOf(fitted, matchups, level),
      draw(random) {
        chances ??= jointChances(fitted, matchups);
        return chances(Math.floor(random() * fitted.count), random);
      },
    };
  },
  logLikelihood: (state, data) => scoreRecords(state, data),
  jointDraws: (state, matchups, { data }) => jointDrawsOf(fittedOf(state), matchups, data),
  parameterDraws({ draws: { names, values, chains } }) {
    const reported = (_: unknown, k: number) => !isUnreported(names[k]!);
    return { names: names.filter(reported), values: values.filter(reported), chains };
  },
} satisfies Partial<Model<State, Options>>;

/** The counts of a taker's own record that the chance of his goals depends on. */
function countsUsed(program: Program): string[] {
  const goals = { ...program.observations[0]!, trials: constant(1) };
  return [...new Set(columnUses(program, goals).map(({ name }) => name))].filter((name) =>
    COUNTS.includes(name),
  );
}

function needsOf(program: Program): string[] {
  const { observations } = program;
  const names = observations.flatMap((line) => (line.perKick ? [] : line.name));
  const counts = ["saved", "missed"].filter((count) => names.includes(count));
  return observations.some(({ perKick }) => perKick) ? ["kicks", ...counts] : counts;
}

function readsOf(program: Program): Record<string, "numbers" | string[]> {
  const uses = program.observations.flatMap((line) => columnUses(program, line));
  const names = uses
    .map(({ name }) => name)
    .filter((name) => name !== EARLIER_KICKS && !COUNTS.includes(name));
  return Object.fromEntries(
    names.map((name) => {
      const ways = uses.filter((use) => use.name === name).map(({ as }) => as);
      const labels = ways.flatMap((as) => (typeof as === "object" ? as.label : []));
      return [name, ways.includes("number") ? "numbers" : labels];
    }),
  );
}

export interface Definition {
  id: string;
  /** The equations. */
  model: string;
  /** Left out, the text's first comment. */
  description?: string;
  /** What errors call the text. Left out, "Model" and the id. */
  title?: string;
}

/** A whole model from its equations. A mistake in them is thrown at once, with its line and column. */
export function defineModel({
  id,
  model: text,
  description,
  title = `Model ${id}`,
}: Definition): Model<State, Options> {
  const program = resolve({ text, title });
  const equations = ({ priors = "" }: Options) => ({ text, title, priors });
  return {
    id,
    description: description ?? /^\s*#+(.*)/.exec(text)?.[1]?.trim(),
    options,
    needs: needsOf(program),
    outcomeCovariates: countsUsed(program),
    reads: () => readsOf(program),
    fit: (data, context) => fitEquations(equations(context.options), data, context),
    simulator: (data, chosen) => simulator(resolve(equations(chosen)), data),
    ...fromState,
  };
}

/** A plugin that brings one such model, as a `.model` file does. */
export function definePlugin(definition: Definition): Plugin {
  const name = definition.title ?? definition.id;
  return { name, version: "1.0.0", apiVersion: 1, models: [defineModel(definition)] };
}
