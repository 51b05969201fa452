import type { Dataset, LogLikelihood } from "@spotkick/core";
import { addTo, betaBinomialKernel, logChoose, sum } from "@spotkick/core/math";
import { group } from "d3-array";
import { nodesOf } from "../data/cases.ts";
import { labelAt } from "../data/own-effects.ts";
import { type Rows, readRows } from "../data/rows.ts";
import { twinTakers } from "../data/twins.ts";
import { hasClosedForm } from "../mixed/answers.ts";
import { formulaOf, logDensityAt } from "../priors.ts";
import type { State } from "../state.ts";
import { Fitted, fittedOf, inputsAt } from "./fitted.ts";
import { integrate } from "./quadrature.ts";

/** About how many values of one effect a quadrature tries. */
const NODES = 11;
/**
 * Budgets for the chances computed over all takers, draws and nodes. Draws are thinned to meet
 * `usual`, and past `most` refits are used.
 */
const WORK = { usual: 5e7, most: 6e8 };
const MIN_DRAWS = 400;

/** Adds one row's log probability under each draw to `logs`, or multiplies it into `products`. */
function scoreRow(
  rows: Rows,
  row: number,
  [chances, precisions]: Float64Array[],
  logs: Float64Array,
  products: Float64Array,
) {
  const [goals, trials] = [rows.successes[row]!, rows.trials[row]!];
  const failures = trials - goals;
  for (let s = 0; s < logs.length; s++) {
    const chance = Math.min(Math.max(chances![s]!, 0), 1);
    if (trials === 1) products[s]! *= Math.abs(chance - failures);
    else if (precisions) logs[s]! += betaBinomialKernel(goals, trials, chance, 1 / precisions[s]!);
    else
      logs[s]! +=
        (goals && goals * Math.log(chance)) + (failures && failures * Math.log1p(-chance));
    if (products[s]! > 1e-200) continue;
    logs[s]! += Math.log(products[s]!);
    products[s] = 1;
  }
}

/**
 * Returns log p(each taker's whole record) under each draw, with the taker's own effects integrated
 * out. Returns undefined if takers have so many effects, as along a path, that refits are faster.
 */
export function scoreRecords(state: State, data: Dataset): LogLikelihood | undefined {
  const { program } = fittedOf(state);
  const { takers } = data;
  const own = state.ownLookups;
  if (own.some((lookup) => program.effects[program.lookups[lookup]!.effect]!.family.path))
    return undefined;
  const indexes = fittedOf(state).newIndexes();
  const lines = program.observations.map((line) =>
    readRows(program, line, data, state.defaults, indexes),
  );
  // These draws hold some hyperparameters fixed, so reweighting them would flatter the fit's own takers.
  const isHeld = state.approximation && !hasClosedForm(state);
  if (isHeld && own.some((lookup) => indexes[program.lookups[lookup]!.effect]!.added.size === 0))
    return undefined;
  const workPerDraw = lines[0]!.count * NODES ** own.length;
  if (own.length > 1 && workPerDraw * MIN_DRAWS > WORK.most) return undefined;
  const fitted =
    own.length > 0
      ? new Fitted(state, Math.max(WORK.usual / workPerDraw, MIN_DRAWS))
      : fittedOf(state);

  const rowsOf = lines.map(({ taker }) => group(taker.keys(), (row) => taker[row]));
  const buffers = [0, 1].map(() => new Float64Array(fitted.count));
  const priors = own.map((lookup) => {
    const prior = program.effects[program.lookups[lookup]!.effect]!;
    const [location, spread] = [prior.family.location, prior.family.spread].map((text) =>
      fitted.overDraws(formulaOf(text, prior.operands)),
    );
    return {
      lookup,
      location: location!,
      spread: spread!,
      density: logDensityAt(prior, { kind: "own", index: 0 }),
    };
  });

  /** Scores a taker on the first `lineCount` likelihood lines. */
  function score(taker: number, lineCount: number): Float64Array {
    const drawn = new Map<string, Float64Array>();
    const attempts = lines.slice(0, lineCount).flatMap((rows, k) =>
      (rowsOf[k]!.get(taker) ?? []).map((row) => {
        const effects = program.lookups.map(({ effect }, lookup) => {
          const label = own.includes(lookup) ? -1 : labelAt(rows, lookup, row);
          const key = `${effect} ${label}`;
          if (!drawn.has(key))
            drawn.set(key, fitted.labels[effect]!.overDraws(label, indexes[effect]!, [key]));
          return drawn.get(key)!;
        });
        return {
          rows,
          row,
          effects,
          inputs: inputsAt(rows, row),
          nodes: nodesOf(program.observations[k]!),
        };
      }),
    );
    const held: Float64Array[] = [];

    function logProbability(some: typeof attempts): Float64Array {
      const [logs, products] = [
        new Float64Array(fitted.count),
        new Float64Array(fitted.count).fill(1),
      ];
      for (const { rows, row, effects, inputs, nodes } of some) {
        const effectOf = (lookup: number) =>
          (labelAt(rows, lookup, row) >= 0 && held[lookup]) || effects[lookup]!;
        const values = nodes.map((node, k) => fitted.overDraws(node, inputs, effectOf, buffers[k]));
        scoreRow(rows, row, values, logs, products);
      }
      for (let s = 0; s < logs.length; s++) logs[s]! += Math.log(products[s]!);
      return logs;
    }

    /** Integrates out the effects from `depth` on. Given the earlier ones, each label is independent. */
    function integrateFrom(depth: number, some: typeof attempts): Float64Array {
      if (depth === priors.length || some.length === 0) return logProbability(some);
      const { lookup, location, spread, density } = priors[depth]!;
      const integral = (part: typeof attempts) => {
        const integrand = (xs: Float64Array) => {
          held[lookup] = xs;
          const logs = integrateFrom(depth + 1, part);
          addTo(
            logs,
            1,
            fitted.overDraws(density, [], () => xs, buffers[0]),
          );
          return logs;
        };
        const trials = sum(part.map(({ rows, row }) => rows.trials[row]!));
        return integrate(integrand, location, spread, trials);
      };
      const labelled = (label: number) =>
        some.filter(({ rows, row }) => labelAt(rows, lookup, row) === label);
      const labels = [...new Set(some.map(({ rows, row }) => labelAt(rows, lookup, row)))].filter(
        (label) => label >= 0,
      );
      // A later effect may span the rows with this label and those with a blank.
      if (labels.length === 1) return integral(some);
      const logs = integrateFrom(depth + 1, labelled(-1));
      for (const label of labels) addTo(logs, 1, integral(labelled(label)));
      return logs;
    }

    const ways = logChoose(takers.taken[taker]!, takers.scored[taker]!);
    return integrateFrom(0, attempts).map((log) => Math.min(log, 0) + ways);
  }

  return {
    columnOf: twinTakers(takers.id.length, lines, own),
    chains: state.draws.chains,
    column: (taker) => score(taker, 1),
    fitted: lines.length > 1 ? (taker) => score(taker, lines.length) : undefined,
  };
}
