import type { Summary } from "@spotkick/core";
import { type Draw as FastDraw, type Logit, NOISE, shrinkageOf } from "@spotkick/mixed";
import { type State, valuesOf } from "../state.ts";
import type { Draw } from "./joint-draws.ts";
import { BLANK, GENERAL, loadingsOf, type Terms } from "./terms.ts";

/**
 * Returns a function that writes a matchup's logit in the fast fit's terms. Logits with the same
 * `change` share the drift since their cell's season.
 */
export function logitFinder(state: State): (terms: Terms, change?: number) => Logit {
  const values = valuesOf(state, state.fast.hyper);
  const termOf = new Map(state.names.terms.map((name, term) => [name, term]));
  return (terms, change = 0) => {
    const { onSize, onCell, onChange } = loadingsOf(values, terms);
    const addends = onChange === 0 ? [] : [{ term: NOISE, label: change, load: onChange }];
    const add = (name: string, label: number, load = 1) => {
      const term = termOf.get(name);
      if (term !== undefined && label !== BLANK && load !== 0) addends.push({ term, label, load });
    };
    add("intercept", 0);
    add("shootout", 0, Number(terms.shootout));
    add("size", 0, onSize);
    add("taker", terms.taker);
    add("keeper", terms.keeper);
    if (terms.cell === GENERAL) add("general", 0, onCell);
    else add("cell", terms.cell, onCell);
    return { offset: terms.offset, addends };
  };
}

/**
 * Adds `shrinkage` to a matchup's summary: the weight of the prior for its taker, or for its keeper
 * if it names no taker.
 */
export function withShrinkage(summary: Summary, { fast, names }: State, terms: Terms): Summary {
  const side = terms.taker === BLANK ? "keeper" : "taker";
  if (terms[side] === BLANK) return summary;
  return { ...summary, shrinkage: shrinkageOf(fast, names.terms.indexOf(side), terms[side]) };
}

export function fastDraw(state: State, { held, value }: FastDraw): Draw {
  const { terms } = state.names;
  return {
    values: valuesOf(state, held, (term) => value(term, 0)),
    effect(name, label) {
      const term = terms.indexOf(label === GENERAL ? "general" : name);
      return term < 0 ? 0 : value(term, Math.max(label, 0));
    },
  };
}
