import {
  createRandom,
  listed,
  type Matchup,
  type Random,
  rowsWhere,
  SpotkickError,
  type StreamKey,
} from "@spotkick/core";
import { drawNormal, effectAt } from "@spotkick/core/math";
import {
  type Cases,
  type CellReader,
  LabelIndex,
  nodesOf,
  positionsOf,
  readCases,
} from "../data/cases.ts";
import { checkLabelsAsked, matchupCell, nestedCell } from "../data/defaults.ts";
import { withDerivedInputs } from "../data/derived.ts";
import { evaluate } from "../graph/compile.ts";
import { indexesIn, type Node } from "../graph/node.ts";
import { between, compareSteps, gapBetween, type Step, stepOf, stepsBefore } from "../paths.ts";
import { isShift } from "../priors.ts";
import { startsOf } from "../problem.ts";
import type { Program } from "../program.ts";
import { resolve } from "../resolve.ts";
import type { State } from "../state.ts";

const NO_EFFECT = new Float64Array(1);

export const NEWCOMER = Number.POSITIVE_INFINITY;

/** A fit's draws, as its expressions read them. With effects, these are the draws that kept them. */
export class Fitted {
  readonly state: State;
  readonly program: Program;
  readonly count: number;
  /** By parameter, then by draw. */
  readonly parameters: Float64Array[];
  /** The expressions of the goals' line, over the inputs that `casesOf` gives. */
  readonly goals: ReturnType<typeof withDerivedInputs>;
  /** Each draw's place among those that were kept. */
  readonly #kept: Int32Array;
  readonly #starts: number[];
  readonly #known: Map<string, number>[];
  /** By effect: the known labels of a path. */
  readonly #steps: (Step[] | undefined)[];
  /** By effect: each argument of its prior, in every draw. */
  readonly #arguments: Float64Array[][];

  /** It uses at most `most` draws, equally many from each chain. */
  constructor(state: State, most = Number.POSITIVE_INFINITY) {
    const { draws, effects, labels } = state;
    const length = (effects?.draws ?? draws.values[0] ?? NO_EFFECT).length / draws.chains;
    const used = Math.max(Math.min(length, Math.ceil(most / draws.chains)), 1);
    this.state = state;
    this.program = resolve(state.equations);
    this.count = used * draws.chains;
    this.#kept = Int32Array.from({ length: this.count }, (_, draw) =>
      Math.floor((draw * length) / used),
    );
    this.parameters = this.program.parameters.map(({ name }) => this.drawsOf(name));
    this.#starts = startsOf(labels.map((own) => own.length));
    this.#known = labels.map(positionsOf);
    this.goals = withDerivedInputs(
      nodesOf(this.program.observations[0]!),
      this.program.inputs.length,
    );
    this.#steps = this.program.effects.map(
      ({ family }, e) => family.path && labels[e]!.map(stepOf),
    );
    this.#arguments = this.program.effects.map(({ family, operands }) =>
      family.arguments.map((name) =>
        isShift(family, name) ? NO_EFFECT : this.overDraws(operands[name]!),
      ),
    );
  }

  drawsOf(name: string): Float64Array {
    const { draws, effects } = this.state;
    const values = draws.values[draws.names.indexOf(name)]!;
    return Float64Array.from(this.#kept, (kept) => values[effects?.draws[kept] ?? kept]!);
  }

  /** An expression in every draw. `inputs` and `effectOf` are those of one case. */
  overDraws(
    node: Node,
    inputs: readonly Float64Array[] = [],
    effectOf: (lookup: number) => Float64Array = () => NO_EFFECT,
    values = new Float64Array(this.count),
  ): Float64Array {
    return evaluate(
      node,
      ({ kind, index }) =>
        kind === "input"
          ? inputs[index]!
          : kind === "parameter"
            ? this.parameters[index]!
            : effectOf(index),
      values,
    );
  }

  newIndexes(): LabelIndex[] {
    return this.#known.map((known) => new LabelIndex(known));
  }

  casesOf(matchups: readonly Matchup[], indexes: LabelIndex[]): Cases {
    const { defaults } = this.state;
    for (const matchup of matchups) checkLabelsAsked(matchup, defaults);
    const cells: CellReader = (name, index = []) => {
      const own = defaults.get(name)!;
      const cellOf = index.includes("taker") ? nestedCell : matchupCell;
      return (row) => cellOf(matchups[row]!, name, own);
    };
    const nodes = nodesOf(this.program.observations[0]!);
    const cases = this.goals.extend(
      readCases(this.program, nodes, matchups.length, cells, defaults, indexes),
    );
    checkFinite(this.program, this.goals.parts, cases);
    return cases;
  }

  #knows(effect: number, label: number): boolean {
    return label < this.#known[effect]!.size;
  }

  /** A label that the fit knows, in one draw. */
  #valueOf(effect: number, label: number, draw: number): number {
    return effectAt(this.state.effects!, this.#starts[effect]! + label, this.#kept[draw]!);
  }

  /** The known labels on each side of an unseen step of a path. */
  #neighbours(effect: number, step: Step) {
    const steps = this.#steps[effect]!;
    const next = stepsBefore(steps, step);
    return [
      { label: next - 1, gap: gapBetween(steps[next - 1], step) },
      { label: next, gap: gapBetween(step, steps[next]) },
    ] as const;
  }

  /** `NEWCOMER` for a label of which the fit knows nothing, since those are all alike, and else the label. */
  kindOf(effect: number, label: number, indexes: LabelIndex[]): number {
    if (this.#knows(effect, label)) return label;
    const sides =
      this.#steps[effect] && this.#neighbours(effect, stepOf(indexes[effect]!.addedAt(label)));
    return sides?.some(({ gap }) => Number.isFinite(gap)) ? label : NEWCOMER;
  }

  /**
   * Returns a function that gives the x of each of these labels in one draw. A label that the fit
   * never saw comes from the prior: on a path, given the labels on each side of it.
   */
  labelDrawer(effect: number, labels: readonly number[], indexes: LabelIndex[]) {
    const { family } = this.program.effects[effect]!;
    const values = new Float64Array(labels.length);
    const known = rowsWhere(labels.length, (k) => this.#knows(effect, labels[k]!));
    const unseen = [...rowsWhere(labels.length, (k) => !this.#knows(effect, labels[k]!))];
    const steps = (family.path ? unseen : [])
      .map((k) => ({ k, ...stepOf(indexes[effect]!.addedAt(labels[k]!)) }))
      .sort(compareSteps)
      .map((step, place, all) => ({
        k: step.k,
        sides: this.#neighbours(effect, step),
        drawn: { k: all[place - 1]?.k ?? 0, gap: gapBetween(all[place - 1], step) },
      }));

    return (draw: number, random: Random, normal = drawNormal): Float64Array => {
      for (const k of known) values[k] = this.#valueOf(effect, labels[k]!, draw);
      if (unseen.length === 0) return values;
      const given = this.#arguments[effect]!.map((argument) => argument[draw] ?? 0);
      if (!family.path) for (const k of unseen) values[k] = family.draw(random, given);
      for (const { k, sides, drawn } of steps) {
        const [before, after] = sides.map(({ label, gap }) => ({
          value: Number.isFinite(gap) ? this.#valueOf(effect, label, draw) : 0,
          gap,
        }));
        const latest = drawn.gap < before!.gap ? { ...drawn, value: values[drawn.k]! } : before!;
        const [mean, variance] = between(family.path!, given[0]!, latest, after!);
        values[k] = mean + given.at(-1)! * Math.sqrt(variance) * normal(random);
      }
      return values;
    };
  }

  /** A label's x in every draw. `stream` names the draws of an unseen one. */
  labelDraws(
    effect: number,
    label: number,
    stream: StreamKey,
    indexes: LabelIndex[],
  ): Float64Array {
    if (label < 0) return NO_EFFECT;
    const values = new Float64Array(this.count);
    if (this.#knows(effect, label)) {
      for (let draw = 0; draw < values.length; draw++)
        values[draw] = this.#valueOf(effect, label, draw);
      return values;
    }
    const { path, range } = this.program.effects[effect]!.family;
    const random = createRandom("unseen", ...stream);
    const drawLabel = this.labelDrawer(effect, [label], indexes);
    const normals = path && balanced(values.map(() => drawNormal(random)));
    for (let draw = 0; draw < values.length; draw++)
      values[draw] = drawLabel(draw, random, () => normals![draw]!)[0]!;
    return range === "real" && !path ? balanced(values) : values;
  }
}

/** Refuses a question whose columns are out of range, as an age of 0 is under `log(age)`. */
function checkFinite({ inputs }: Program, parts: readonly Node[], cases: Cases): void {
  for (const [k, part] of parts.entries()) {
    const row = cases.inputs[inputs.length + k]!.findIndex((value) => !Number.isFinite(value));
    if (row < 0) continue;
    const cells = indexesIn("input", part).flatMap((index) => {
      const input = inputs[index]!;
      const isNumber = "column" in input && input.label === undefined;
      return isNumber ? `${input.column} is ${cases.inputs[index]![row]}` : [];
    });
    throw new SpotkickError(
      "usage",
      `The model has no answer where ${listed([...new Set(cells)])}, because one of its terms is not a finite number there. Ask about a value like those in the data.`,
    );
  }
}

/** Draws of a symmetric distribution, with signs that keep their sum near 0. */
function balanced(values: Float64Array): Float64Array {
  let total = 0;
  return values.map((value) => {
    const signed = total > 0 ? -Math.abs(value) : Math.abs(value);
    total += signed;
    return signed;
  });
}

const fits = new WeakMap<State, Fitted>();

export function fittedOf(state: State): Fitted {
  if (!fits.has(state)) fits.set(state, new Fitted(state));
  return fits.get(state)!;
}

/** One case's inputs, each as an array of one. */
export const inputsAt = ({ inputs }: Cases, row: number) =>
  inputs.map((column) => column.subarray(row, row + 1));
