import type { Dataset, FitContext, FitResult } from "@spotkick/core";
import {
  createChainTask,
  type Sampler,
  type SamplerOptions,
  type SamplingPlan,
  samplePosterior,
  startAtMode,
  sum,
  type Target,
} from "@spotkick/core/math";
import { blankWarnings, checkColumnExpressions, checkIdentified, checkRanges } from "./checks.ts";
import { cellsOf, tabulate } from "./data/cells.ts";
import { takersOwnLookups } from "./data/own-effects.ts";
import { twinLabels } from "./data/twins.ts";
import { gibbsSampler } from "./gibbs/sampler.ts";
import { structureOf } from "./gibbs/structure.ts";
import { evaluateOnce } from "./graph/compile.ts";
import { priorCentre, targetOf } from "./nuts/target.ts";
import type { Problem } from "./problem.ts";
import { type Equations, isUnreported, type Program, withPriors } from "./program.ts";
import { resolve } from "./resolve.ts";
import type { State } from "./state.ts";

export interface Options extends SamplerOptions {
  priors?: string;
  method?: "auto" | "nuts";
}

/** The Gibbs sampler's draws are nearly independent, so on large data fewer of them do. */
const LARGE = { cells: 20_000, draws: 1600, warmup: 40 };
const WARMUP = { gibbs: 100, nuts: 300 };
/** From this many cells on, the chains are sure to be worth workers. */
const HEAVY_CELLS = { gibbs: 10_000, nuts: 500 };

function samplerOf(problem: Problem & { gibbs: boolean }): Target | Sampler {
  const program = resolve(problem.equations);
  const quantities = (parameters: ArrayLike<number>) =>
    program.quantities.map(({ value }) =>
      value.kind === "parameter" ? parameters[value.index]! : evaluateOnce(value, parameters),
    );
  if (problem.gibbs) {
    return (random, warmup) => {
      const kernel = gibbsSampler(program, structureOf(program)!, problem)(random, warmup);
      return { ...kernel, keep: () => quantities(kernel.keep()) };
    };
  }
  const { density, keep, effects } = targetOf(program, problem);
  return {
    density,
    keep: (point) => quantities(keep(point)),
    effects: sum(problem.sizes) > 0 ? effects : undefined,
  };
}

export const chainTask = createChainTask("chain", samplerOf);

function planOf(program: Program, problem: Problem, gibbs: boolean): Partial<SamplingPlan> {
  const cells = sum(problem.cells.map(({ count }) => count));
  const heavy = cells >= HEAVY_CELLS[gibbs ? "gibbs" : "nuts"];
  if (gibbs) {
    const { draws, warmup } = LARGE;
    return cells < LARGE.cells ? { heavy, warmup: WARMUP.gibbs } : { heavy, draws, warmup };
  }
  const start = priorCentre(program, problem.sizes);
  const atMode =
    program.effects.length === 0 && startAtMode(targetOf(program, problem).density, start);
  return { heavy, ...(atMode || { start, warmup: WARMUP.nuts }) };
}

/** Whether a fit is to simulated data or a part of the real data, in which a term may happen to be constant. */
export const isRefit = ({
  start,
  meansOnly,
  standIn,
}: Pick<FitContext, "start" | "meansOnly" | "standIn">) =>
  meansOnly || standIn || start !== undefined;

export async function fitEquations(
  equations: Equations,
  data: Dataset,
  context: FitContext<State, Options>,
): Promise<Required<FitResult<State>>> {
  const program = resolve(equations);
  const { observations, quantities } = program;
  const table = tabulate(program, data);
  const { labels, gaps, defaults, rows } = table;
  const cells = observations.map((line, k) => cellsOf(rows[k]!, line.precision !== undefined));
  for (const [k, line] of observations.entries()) {
    checkColumnExpressions(program, line, rows[k]!);
    checkRanges(program, line, cells[k]!);
  }
  if (!isRefit(context)) checkIdentified(program, table, cells);

  const problem = { equations, cells, gaps, sizes: labels.map(({ length }) => length) };
  const gibbs = context.options.method !== "nuts" && structureOf(program) !== undefined;
  const names = quantities.map(({ name }) => name);
  const { draws, effects, parameters, diagnostics, warnings } = await samplePosterior(
    context,
    chainTask,
    { ...problem, gibbs },
    {
      ...planOf(program, problem, gibbs),
      names,
      unreported: names.filter(isUnreported),
      effects: sum(problem.sizes),
    },
  );

  const twins = twinLabels(program, table);
  const ownLookups = takersOwnLookups(program, table);
  const { id, taken, scored } = data.takers;
  const records = observations[0]!.precision && { records: { id, taken, scored } };
  return {
    state: {
      equations,
      draws,
      labels,
      twins,
      ownLookups,
      defaults,
      ...(effects && { effects }),
      ...records,
    },
    parameters: withPriors(program, parameters),
    diagnostics: { method: gibbs ? "gibbs" : "nuts", ...diagnostics },
    warnings: [...blankWarnings(program, data, table), ...warnings],
  };
}
