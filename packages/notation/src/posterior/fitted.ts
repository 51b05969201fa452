import type { Matchup } from "@spotkick/core";
import { effectAt } from "@spotkick/core/math";
import { startsOf } from "@spotkick/mixed";
import { type Cases, type CellReader, type LabelIndex, nodesOf, readCases } from "../data/cases.ts";
import { checkLabelsAsked, matchupCell, nestedCell } from "../data/defaults.ts";
import { checkFinite, withDerivedInputs } from "../data/derived.ts";
import { evaluate } from "../graph/compile.ts";
import type { Node } from "../graph/node.ts";
import { drawCountOf, fastDrawsOf } from "../mixed/fast.ts";
import { type Structure, structureOf } from "../mixed/structure.ts";
import { isShift } from "../priors.ts";
import type { Program } from "../program.ts";
import { resolve } from "../resolve.ts";
import type { State } from "../state.ts";
import { LabelDraws, NO_EFFECT } from "./label-draws.ts";

/**
 * A fit's draws, arranged for evaluating its expressions. If it has effects, only the draws that
 * kept them are used.
 */
export class Fitted {
  readonly state: State;
  readonly program: Program;
  readonly count: number;
  /** The draws of each parameter. */
  readonly parameters: Float64Array[];
  /** The expressions of the goals' line, over the inputs that `casesOf` gives. */
  readonly goals: ReturnType<typeof withDerivedInputs>;
  /** Present for a fast fit. */
  readonly structure: Structure | undefined;
  /** For each draw that is used, its position among the stored draws. */
  readonly #kept: Int32Array;
  /** The draws of each effect. */
  readonly labels: LabelDraws[];

  /** Uses no more than `most` draws, and the same number from each chain. */
  constructor(state: State, most = Number.POSITIVE_INFINITY) {
    const { draws, effects, labels, approximation } = state;
    const stored = effects?.draws ?? draws.values[0];
    const length =
      (stored?.length ?? (approximation ? drawCountOf(approximation) : 1)) / draws.chains;
    const used = Math.max(Math.min(length, Math.ceil(most / draws.chains)), 1);
    this.state = state;
    this.program = resolve(state.equations);
    this.structure = approximation && structureOf(this.program);
    this.count = used * draws.chains;
    this.#kept = Int32Array.from({ length: this.count }, (_, draw) =>
      Math.floor((draw * length) / used),
    );
    const fast = approximation && fastDrawsOf(approximation, this.structure!, length, this.#kept);
    this.parameters = this.program.parameters.map(
      ({ name }, index) => fast?.parameter(index) ?? this.drawsOf(name),
    );
    this.goals = withDerivedInputs(
      nodesOf(this.program.observations[0]!),
      this.program.inputs.length,
    );
    const starts = startsOf(labels.map((own) => own.length));
    this.labels = this.program.effects.map(
      ({ family, operands }, e) =>
        new LabelDraws({
          family,
          labels: labels[e]!,
          count: this.count,
          arguments: family.arguments.map((name) =>
            isShift(family, name) ? NO_EFFECT : this.overDraws(operands[name]!),
          ),
          knownValue: (label, draw) =>
            fast?.effect(e, label, draw) ??
            effectAt(effects!, starts[e]! + label, this.#kept[draw]!),
        }),
    );
  }

  drawsOf(name: string): Float64Array {
    const { draws, effects } = this.state;
    const values = draws.values[draws.names.indexOf(name)]!;
    return Float64Array.from(this.#kept, (kept) => values[effects?.draws[kept] ?? kept]!);
  }

  /**
   * Evaluates an expression in every draw, for the one case that `inputs` and `effectOf` describe.
   */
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
    return this.labels.map((own) => own.newIndex());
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
}

const fits = new WeakMap<State, Fitted>();

export function fittedOf(state: State): Fitted {
  if (!fits.has(state)) fits.set(state, new Fitted(state));
  return fits.get(state)!;
}

/** One case's inputs, each as an array of one. */
export const inputsAt = ({ inputs }: Cases, row: number) =>
  inputs.map((column) => column.subarray(row, row + 1));
