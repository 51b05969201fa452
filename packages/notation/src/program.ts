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

/** A name that has a prior: a parameter with one value, or an effect with one value per label. */
export interface Unknown extends Prior {
  name: string;
  at: Place;
  /** The prior as it is written. */
  text: string;
}

/**
 * One way of indexing an effect, such as `skill[taker]`. A leaf of kind `effect` holds the index of
 * a lookup.
 */
export interface Lookup {
  effect: number;
  columns: string[];
  at: Place;
}

/**
 * A number read from each row: a column's value, 1 if the column has a given label, or 1 if a
 * lookup's label is not blank.
 */
export type Input = { at: Place } & ({ column: string; label?: string } | { lookup: number });

/** A line of the likelihood. */
export interface Observation {
  /** The column that is counted. */
  name: string;
  at: Place;
  /** True for one row per kick, and false for one row per taker. */
  perKick: boolean;
  trials: Node;
  chance: Node;
  chanceAt: Place;
  /** Present for a beta-binomial. */
  precision?: Node;
}

/** A model with every name resolved. What is left to check needs the data. */
export interface Program {
  /** Each parameter comes after those that its prior depends on. */
  parameters: Unknown[];
  effects: Unknown[];
  lookups: Lookup[];
  inputs: Input[];
  /** The likelihood lines. The line for goals comes first. */
  observations: Observation[];
  /** The parameters, and what is defined from them alone, in the order of the text. */
  quantities: { name: string; value: Node }[];
}

/**
 * Adds each parameter's prior to its estimate, as written in the equations but with long decimals
 * rounded.
 */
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
