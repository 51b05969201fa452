import {
  type ColumnsUsed,
  figure,
  type Model,
  type OptionSchema,
  type Plugin,
} from "@spotkick/core";
import { samplerOptions } from "@spotkick/core/math";
import { checkNames } from "./checks.ts";
import { COUNTS, EARLIER_KICKS } from "./data/columns.ts";
import { columnUses } from "./data/rows.ts";
import { fitEquations, isRefit, MANY_KICKS, type Options } from "./fit.ts";
import { constant } from "./graph/node.ts";
import {
  fastLeaveKickOut,
  fastLeaveOneOut,
  fastMeans,
  fastSummaries,
  hasClosedForm,
} from "./mixed/answers.ts";
import { effectsOf } from "./posterior/effects.ts";
import { fittedOf } from "./posterior/fitted.ts";
import { jointChances, jointDrawsOf } from "./posterior/joint.ts";
import { meansOf, summariesOf } from "./posterior/marginals.ts";
import { scoreRecords } from "./posterior/whole-records.ts";
import { isUnreported, type Program } from "./program.ts";
import { resolve } from "./resolve.ts";
import { chainTask } from "./sample.ts";
import { simulator } from "./simulate.ts";
import type { State } from "./state.ts";
import { parseStatements } from "./syntax/statements.ts";

export const options = {
  priors: {
    type: "string",
    description:
      'Priors to replace those of the model, separated by ";", as in "sd_taker ~ half_normal(0.2)"',
  },
  method: {
    type: "string",
    choices: ["auto", "ep", "gibbs", "nuts"],
    description: `ep is the fast, approximate fit, and gibbs and nuts are samplers. The default, auto, uses ep above ${figure(MANY_KICKS)} kicks if it passes its accuracy checks, and otherwise a sampler`,
  },
  ...samplerOptions,
} satisfies OptionSchema;

/**
 * The `Model` members that need only a fit's state. All models written as equations or formulas
 * share them.
 */
export const fromState = {
  tasks: [chainTask],
  predict: (state, matchups) =>
    (hasClosedForm(state) ? fastMeans : meansOf)(fittedOf(state), matchups),
  posterior(state, matchups) {
    const fitted = fittedOf(state);
    let chances: ReturnType<typeof jointChances> | undefined;
    return {
      summarize: (level) =>
        (hasClosedForm(state) ? fastSummaries : summariesOf)(fitted, matchups, level),
      draw(random) {
        chances ??= jointChances(fitted, matchups);
        return chances(Math.floor(random() * fitted.count), random);
      },
    };
  },
  leaveOneOut: fastLeaveOneOut,
  leaveKickOut: fastLeaveKickOut,
  logLikelihood: (state, data) => scoreRecords(state, data),
  jointDraws: (state, matchups, { data }) => jointDrawsOf(fittedOf(state), matchups, data),
  effects: (state) => effectsOf(fittedOf(state)),
  columnsUsed: (state) => columnsUsedBy(fittedOf(state).program),
  parameterDraws({ draws: { names, values, chains } }) {
    const reported = (_: unknown, k: number) => !isUnreported(names[k]!);
    return { names: names.filter(reported), values: values.filter(reported), chains };
  },
} satisfies Partial<Model<State, Options>>;

/** The columns that the chance of a goal depends on. */
function columnsUsedBy(program: Program): ColumnsUsed {
  const goals = { ...program.observations[0]!, trials: constant(1) };
  const ofTakers = program.lookups.filter(({ columns }) => columns.includes("taker"));
  const beside = ofTakers.map(({ columns }) => columns.filter((name) => name !== "taker"));
  return {
    names: [...new Set(columnUses(program, goals).map(({ name }) => name))],
    nested: beside.some(({ length }) => length === 0) ? [] : [...new Set(beside.flat())],
  };
}

/** Reduces a model's text to a string that ignores comments and spacing. */
const meaningOf = (text: string) =>
  JSON.stringify(parseStatements(text, String), (key, value) =>
    key === "at" || key === "text" ? undefined : value,
  );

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
      return [name, ways.includes("number") || ways.includes("time") ? "numbers" : labels];
    }),
  );
}

export interface Definition {
  id: string;
  /** The equations. */
  model: string;
  /** The default is the comment at the top of the equations. */
  description?: string;
  /** The name that error messages give the text. The default is "Model" and the id. */
  title?: string;
}

/**
 * Builds a `Model` from its equations. A mistake in them is thrown at once, with its line and
 * column.
 */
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
    outcomeCovariates: columnsUsedBy(program).names.filter((name) => COUNTS.includes(name)),
    reads: () => readsOf(program),
    fit(data, context) {
      if (!isRefit(context)) checkNames(program, data);
      return fitEquations(equations(context.options), data, context);
    },
    wasEdited: (state) => meaningOf(state.equations.text) !== meaningOf(text),
    simulator: (data, chosen) => simulator(resolve(equations(chosen)), data),
    ...fromState,
  };
}

/** Builds a plugin with one model from its equations. A `.model` file is loaded this way. */
export function definePlugin(definition: Definition): Plugin {
  const name = definition.title ?? definition.id;
  return { name, version: "1.0.0", apiVersion: 1, models: [defineModel(definition)] };
}
