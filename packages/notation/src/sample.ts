import type { FitContext } from "@spotkick/core";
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
import { gibbsChain, startsOf } from "@spotkick/mixed";
import { mixedOf, parametersFrom, unitOf } from "./mixed/describe.ts";
import { priorCentre, targetOf } from "./nuts/target.ts";
import type { Problem } from "./problem.ts";
import { isUnreported, type Program, quantitiesAt } from "./program.ts";
import { resolve } from "./resolve.ts";

export type SamplerName = "gibbs" | "nuts";

/** The Gibbs sampler's draws are nearly independent, so on large data fewer draws are enough. */
const LARGE = { cells: 20_000, draws: 1600, warmup: 40 };
const WARMUP = { gibbs: 100, nuts: 300 };
/** With this many cells, the chains are sure to be slow enough to start workers. */
const HEAVY_CELLS = { gibbs: 10_000, nuts: 500 };

function gibbsSampler(program: Program, problem: Problem): Sampler {
  const mixed = mixedOf(program, problem)!;
  const starts = startsOf(mixed.model.terms);
  return (random) => {
    const { hyper, values, tune, step } = gibbsChain(mixed.model, random);
    const kept = new Float64Array(sum(problem.sizes));
    function effects(): Float64Array {
      for (const effect of problem.sizes.keys()) {
        const unit = unitOf(mixed, effect, hyper);
        const own = values.subarray(starts[effect], starts[effect + 1]);
        kept.set(unit === 1 ? own : own.map((value) => value / unit), starts[effect]);
      }
      return kept;
    }
    const parameters = () => parametersFrom(mixed, hyper, (term) => values[starts[term]!]!);
    return {
      tune,
      step,
      keep: () => quantitiesAt(program, parameters()),
      effects: kept.length > 0 ? effects : undefined,
    };
  };
}

function samplerOf(problem: Problem & { sampler: SamplerName }): Target | Sampler {
  const program = resolve(problem.equations);
  if (problem.sampler === "gibbs") return gibbsSampler(program, problem);
  const { density, keep, effects } = targetOf(program, problem);
  return {
    density,
    keep: (point) => quantitiesAt(program, keep(point)),
    effects: sum(problem.sizes) > 0 ? effects : undefined,
  };
}

export const chainTask = createChainTask("chain", samplerOf);

function planOf(program: Program, problem: Problem, sampler: SamplerName): Partial<SamplingPlan> {
  const cells = sum(problem.cells.map(({ count }) => count));
  const heavy = cells >= HEAVY_CELLS[sampler];
  if (sampler === "gibbs") {
    const { draws, warmup } = LARGE;
    return cells < LARGE.cells ? { heavy, warmup: WARMUP.gibbs } : { heavy, draws, warmup };
  }
  const start = priorCentre(program, problem.sizes);
  const atMode =
    program.effects.length === 0 && startAtMode(targetOf(program, problem).density, start);
  return { heavy, ...(atMode || { start, warmup: WARMUP.nuts }) };
}

/** Samples the posterior. Use "gibbs" only for a problem that `mixedOf` can translate. */
export async function sampleProblem(
  program: Program,
  problem: Problem,
  sampler: SamplerName,
  context: FitContext<unknown, SamplerOptions>,
) {
  const names = program.quantities.map(({ name }) => name);
  const sample = await samplePosterior(
    context,
    chainTask,
    { ...problem, sampler },
    {
      ...planOf(program, problem, sampler),
      names,
      unreported: names.filter(isUnreported),
      effects: sum(problem.sizes),
    },
  );
  return { ...sample, diagnostics: { method: sampler, ...sample.diagnostics } };
}
