import { createRandom, type Matchup, type Random, type StreamKey } from "@spotkick/core";
import { effectAt } from "@spotkick/core/math";
import {
  type Cases,
  type CellReader,
  LabelIndex,
  nodesOf,
  positionsOf,
  readCases,
} from "../data/cases.ts";
import { checkLabelsAsked, matchupCell, nestedCell } from "../data/defaults.ts";
import { evaluate } from "../graph/compile.ts";
import type { Node } from "../graph/node.ts";
import { startsOf } from "../problem.ts";
import type { Program } from "../program.ts";
import { resolve } from "../resolve.ts";
import type { State } from "../state.ts";

const NO_EFFECT = new Float64Array(1);

/** A fit's draws, as its expressions read them. With effects, these are the draws that kept them. */
export class Fitted {
  readonly state: State;
  readonly program: Program;
  readonly count: number;
  /** By parameter, then by draw. */
  readonly parameters: Float64Array[];
  /** Each draw's place among those that were kept. */
  readonly #kept: Int32Array;
  readonly #starts: number[];
  readonly #known: Map<string, number>[];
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
    this.#arguments = this.program.effects.map(({ family, operands }) =>
      family.arguments.map((name) =>
        name === "centre" ? NO_EFFECT : this.overDraws(operands[name]!),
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
    return readCases(this.program, nodes, matchups.length, cells, defaults, indexes);
  }

  knows(effect: number, label: number): boolean {
    return label < this.#known[effect]!.size;
  }

  /** A label's x in one draw. That of a label which the fit never saw comes from the prior. */
  labelAt(effect: number, label: number, draw: number, random: Random): number {
    if (this.knows(effect, label))
      return effectAt(this.state.effects!, this.#starts[effect]! + label, this.#kept[draw]!);
    const values = this.#arguments[effect]!.map((argument) => argument[draw] ?? 0);
    return this.program.effects[effect]!.family.draw(random, values);
  }

  /** A label's x in every draw. `stream` names the draws of an unseen one. */
  labelDraws(effect: number, label: number, stream: StreamKey): Float64Array {
    if (label < 0) return NO_EFFECT;
    const values = new Float64Array(this.count);
    if (this.knows(effect, label)) {
      const [effects, position] = [this.state.effects!, this.#starts[effect]! + label];
      for (let draw = 0; draw < values.length; draw++)
        values[draw] = effectAt(effects, position, this.#kept[draw]!);
      return values;
    }
    const random = createRandom("unseen", ...stream);
    for (let draw = 0; draw < values.length; draw++)
      values[draw] = this.labelAt(effect, label, draw, random);
    const isSymmetric = this.program.effects[effect]!.family.range === "real";
    return isSymmetric ? balanced(values) : values;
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
