import { mixedOf, type Problem, resolve } from "@spotkick/notation";
import type { Design } from "./design/design.ts";
import type { Priors } from "./options.ts";
import {
  COEFFICIENTS,
  isScale,
  type Name,
  priorOf,
  SIZE_PRIOR,
  type Values,
} from "./parameters.ts";

/**
 * Writes the model's equations, leaving out the parts that the data cannot inform. `held` fixes the
 * hyperparameters at given values.
 */
function textOf(present: readonly Name[], priors: Priors, held?: Values): string {
  const given = (name: Name, text: string, otherwise = "") =>
    present.includes(name) ? text : otherwise;
  const drifting = "ar1(exp(-(sd_drift / sd_competition) ^ 2 / 2), sd_competition)";
  const priorLine = (name: Name) => {
    const { mean, sd } = priorOf(name, priors);
    if (held && !COEFFICIENTS.includes(name as "size")) return `${name} = ${held[name]}`;
    if (name === "size") return `size ~ normal(0, ${SIZE_PRIOR} * sd_competition)`;
    return isScale(name) ? `${name} ~ half_normal(${sd})` : `${name} ~ normal(${mean}, ${sd})`;
  };
  return [
    `goal ~ bernoulli(logistic(feed + intercept + players + context))`,
    `players = taker[takers] ${given("sd_keeper", "+ keeper[keepers]")}`,
    `context = ${given("shootout", "shootout * in_shootout", "0")} ${given("sd_competition", "+ _carried * level")}`,
    "taker ~ normal(0, sd_taker)",
    given("sd_keeper", "keeper ~ normal(0, sd_keeper)"),
    ...[
      `_carried = ${given("carryover", "1 + (carryover - 1) * in_shootout", "1")}`,
      `level = ${given("size", "size * log_kicks + exp(size_spread * log_kicks) *")} cell[cells]`,
      `cell ~ ${given("sd_drift", drifting, "normal(0, sd_competition)")}`,
    ].map((line) => given("sd_competition", line)),
    ...present.map(priorLine),
  ].join("\n");
}

/** Sets up the equations on these kicks. `weights` gives each kick's weight in the likelihood. */
export function problemOf(design: Design, priors: Priors, weights?: Float64Array, held?: Values) {
  const { layout, goal, shootout, offset, taker, keeper, cell } = design;
  const equations = { text: textOf(layout.parameters, priors, held), title: "Model crossed" };
  const program = resolve(equations);
  const columns: Record<string, () => Float64Array> = {
    feed: () => offset,
    in_shootout: () => new Float64Array(shootout),
    log_kicks: () => new Float64Array(cell).map((label) => layout.cells.size[label]!),
  };
  const effects = {
    taker: { labels: taker, size: layout.takers.length, gaps: undefined },
    keeper: { labels: keeper, size: layout.keepers.length, gaps: undefined },
    cell: { labels: cell, size: layout.cells.gap.length, gaps: layout.cells.gap },
  };
  const used = program.effects.map(({ name }) => effects[name as "cell"]);
  const successes = new Float64Array(goal);
  const cells = {
    count: goal.length,
    inputs: program.inputs.map((input) => columns[(input as { column: string }).column]!()),
    labels: used.map(({ labels }) => labels),
    trials: weights ?? successes.slice().fill(1),
    successes: weights ? successes.map((scored, kick) => scored * weights[kick]!) : successes,
  };
  const problem: Problem = {
    equations,
    cells: [cells],
    sizes: used.map(({ size }) => size),
    gaps: used.map(({ gaps }) => gaps),
  };
  const mixed = mixedOf(program, problem)!;
  const names = {
    terms: mixed.parts.map(({ prior }) => prior.name),
    hyper: mixed.hyperparameters.map((index) => program.parameters[index]!.name as Name),
  };
  return { program, problem, mixed, names };
}
