import { type Dataset, type FitContext, type FitResult, SpotkickError } from "@spotkick/core";
import { hasSamplerOptions, type SamplerOptions, sum } from "@spotkick/core/math";
import { fitFast, fixedDraws, whyUnreliableBeforeFit } from "@spotkick/mixed";
import { blankWarnings, checkColumnExpressions, checkIdentified, checkRanges } from "./checks.ts";
import { cellsOf, tabulate } from "./data/cells.ts";
import { takersOwnLookups } from "./data/own-effects.ts";
import { twinLabels } from "./data/twins.ts";
import { hasClosedForm } from "./mixed/answers.ts";
import { type Mixed, mixedOf } from "./mixed/describe.ts";
import { drawCountOf, fastParameters, quantityDraws } from "./mixed/fast.ts";
import type { Problem } from "./problem.ts";
import { type Equations, type Program, withPriors } from "./program.ts";
import { resolve } from "./resolve.ts";
import { sampleProblem } from "./sample.ts";
import type { State } from "./state.ts";

export interface Options extends SamplerOptions {
  priors?: string;
  method?: "auto" | "ep" | "gibbs" | "nuts";
}

type Context = FitContext<State, Options>;
type Estimates = Required<Omit<FitResult, "state">> &
  Pick<State, "draws" | "effects" | "approximation">;

/** Above this many kicks the fast fit is the default. */
export const MANY_KICKS = 10_000;

/** Whether a fit is to simulated data or a part of the real data, in which a term may happen to be constant. */
export const isRefit = ({
  start,
  meansOnly,
  standIn,
}: Pick<FitContext, "start" | "meansOnly" | "standIn">) =>
  meansOnly || standIn || start !== undefined;

function checkMethod(method: Options["method"], mixed: Mixed | undefined): void {
  const isNormal = mixed?.model.terms.every(({ degrees }) => !degrees);
  if (method === "ep" ? isNormal : method !== "gibbs" || mixed) return;
  const priors = method === "ep" ? "normal priors" : "normal or student_t priors";
  throw new SpotkickError(
    "usage",
    `The method ${method} cannot fit this model. It needs a logit that is a sum of coefficients and effects with ${priors}. Leave the method out, and one that works will be chosen.`,
  );
}

/**
 * Makes the fast fit if the user asked for it, or if the data is large and the fit passes its
 * accuracy checks. Otherwise returns undefined.
 */
function fastEstimates(program: Program, mixed: Mixed, context: Context): Estimates | undefined {
  const { options, start, meansOnly, progress } = context;
  const { model } = mixed;
  const isAsked = options.method === "ep";
  const wantsSampler = (options.method ?? "auto") !== "auto" || hasSamplerOptions(options);
  const isWorthIt = sum(model.trials) > MANY_KICKS || meansOnly || start?.approximation;
  if (!isAsked && (wantsSampler || !isWorthIt || whyUnreliableBeforeFit(model))) return undefined;

  const near = start?.approximation?.hyper;
  const from = near?.length === model.hyperparameters.length ? near : undefined;
  const fit = fitFast(model, from, progress);
  const { rounds, converged } = fit;
  const reason = fit.whyUnreliable();
  if (reason && !isAsked) return undefined;
  const approximation = fit.approximate();
  const count = options.draws ?? drawCountOf(approximation);
  const draws = quantityDraws(program, mixed, fixedDraws(approximation, count));
  return {
    approximation,
    draws,
    parameters: fastParameters(program, mixed, approximation, draws),
    diagnostics: { method: "ep", rounds, converged },
    warnings: reason
      ? [`The fast fit may be inaccurate, because ${reason}. Check it against the method gibbs.`]
      : [],
  };
}

async function estimate(program: Program, problem: Problem, context: Context): Promise<Estimates> {
  const { method } = context.options;
  const mixed = method === "nuts" ? undefined : mixedOf(program, problem);
  checkMethod(method, mixed);
  // With coefficients alone, NUTS from the mode is as quick as the Gibbs sampler, and surer in the tails.
  const isHierarchical = program.effects.length > 0 || mixed?.hyperparameters.length;
  const sampler = mixed && (isHierarchical || method === "gibbs") ? "gibbs" : "nuts";
  return (
    (mixed && fastEstimates(program, mixed, context)) ??
    sampleProblem(program, problem, sampler, context)
  );
}

export async function fitEquations(
  equations: Equations,
  data: Dataset,
  context: Context,
): Promise<Required<FitResult<State>>> {
  const program = resolve(equations);
  const { observations } = program;
  const table = tabulate(program, data);
  const { labels, gaps, defaults, rows } = table;
  const cells = observations.map((line, k) => cellsOf(rows[k]!, line.precision !== undefined));
  for (const [k, line] of observations.entries()) {
    checkColumnExpressions(program, line, rows[k]!);
    checkRanges(program, line, cells[k]!);
  }
  if (!isRefit(context)) checkIdentified(program, table, cells);

  const problem = { equations, cells, gaps, sizes: labels.map(({ length }) => length) };
  const { parameters, diagnostics, warnings, ...posterior } = await estimate(
    program,
    problem,
    context,
  );
  const { id, taken, scored } = data.takers;
  const state: State = {
    equations,
    ...posterior,
    labels,
    twins: labels.map(() => new Int32Array(0)),
    ownLookups: takersOwnLookups(program, table),
    defaults,
    ...(observations[0]!.precision && { records: { id, taken, scored } }),
  };
  // Closed-form answers are already equal for equal records, so they need no twins.
  if (!hasClosedForm(state)) state.twins = twinLabels(program, table);
  return {
    state,
    parameters: withPriors(program, parameters),
    diagnostics,
    warnings: [...blankWarnings(program, data, table), ...warnings],
  };
}
