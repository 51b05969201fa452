import type { Parameter } from "@spotkick/core";
import { evaluateOnce } from "./graph/compile.ts";
import type { Node } from "./graph/node.ts";
import type { Place } from "./mistakes.ts";
import type { Prior } from "./priors.ts";

/** A model's text, and priors that replace some of its own. */
export interface Equations {
  text: string;
  /** What errors call the text, such as the name of its file. */
  title: string;
  priors?: string;
}

/** A name with a prior: one value, or for an effect one per label. */
export interface Unknown extends Prior {
  name: string;
  at: Place;
  /** The prior as it is written. */
  text: string;
}

/** An effect as one expression indexes it. Leaves of the kind `effect` number these. */
export interface Lookup {
  effect: number;
  columns: string[];
  at: Place;
}

/** A number for each row: a column, whether it holds a label, or whether a lookup has one at all. */
export type Input = { at: Place } & ({ column: string; label?: string } | { lookup: number });

/** A line of the likelihood. */
export interface Observation {
  /** The column that is counted. */
  name: string;
  at: Place;
  /** One row per kick, or one per taker. */
  perKick: boolean;
  trials: Node;
  chance: Node;
  chanceAt: Place;
  /** Of a beta-binomial. */
  precision?: Node;
}

/** A model with every name resolved. What is left to check needs the data. */
export interface Program {
  /** Each comes after those that its prior depends on. */
  parameters: Unknown[];
  effects: Unknown[];
  lookups: Lookup[];
  inputs: Input[];
  /** The goals come first. */
  observations: Observation[];
  /** The parameters, and what is defined from them alone, in the order of the text. */
  quantities: { name: string; value: Node }[];
}

/** Gives each parameter its prior, as written but with long decimals rounded. */
export function withPriors({ parameters }: Program, estimates: Parameter[]): Parameter[] {
  return estimates.map((estimate) => {
    const prior = parameters
      .find(({ name }) => name === estimate.name)
      ?.text.replace(/\d+\.\d{9,}(e[+-]\d+)?/g, (long) => `${Number(Number(long).toPrecision(3))}`);
    return prior ? { ...estimate, prior } : estimate;
  });
}

/** The value of each of the program's quantities. */
export const quantitiesAt = ({ quantities }: Program, parameters: ArrayLike<number>) =>
  quantities.map(({ value }) =>
    value.kind === "parameter" ? parameters[value.index]! : evaluateOnce(value, parameters),
  );

/** A name that starts with an underscore is left out of the results. */
export const isUnreported = (name: string) => name.startsWith("_");
