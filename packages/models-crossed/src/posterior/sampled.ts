import { createRandom } from "@spotkick/core";
import { drawNormal, effectAt } from "@spotkick/core/math";
import { SIDES } from "../design/layout.ts";
import type { Name } from "../parameters.ts";
import { type State, valuesOf } from "../state.ts";
import type { Draw } from "./joint-draws.ts";
import { BLANK, contextOf, GENERAL, NEW, type Terms } from "./terms.ts";

/** The draws that have effects, and for each a standard normal for whatever the fit never saw. */
function unpack(state: State) {
  const { parameters, effects, general } = state.sample!;
  const { takers, keepers } = state.layout;
  const starts = { taker: 0, keeper: takers.length, cell: takers.length + keepers.length };
  const draws = Array.from(effects.draws, (draw, kept): Draw => {
    const values = valuesOf(state, state.fast.hyper);
    for (const [k, name] of parameters.names.entries())
      values[name as Name] = parameters.values[k]![draw]!;
    return {
      values,
      effect: (name, label) =>
        label === GENERAL ? general[kept]! : effectAt(effects, starts[name] + label, kept),
    };
  });
  const random = createRandom("newcomers");
  // They come in pairs of opposite sign, so that they add no noise to a mean.
  const normals = () => {
    const fresh = new Float64Array(draws.length);
    for (let d = 0; d < fresh.length; d++) fresh[d] = d % 2 ? -fresh[d - 1]! : drawNormal(random);
    return fresh;
  };
  return { draws, starts, fresh: { taker: normals(), keeper: normals(), change: normals() } };
}

const unpacked = new WeakMap<State, ReturnType<typeof unpack>>();

export function drawsIn(state: State) {
  if (!unpacked.has(state)) unpacked.set(state, unpack(state));
  return unpacked.get(state)!;
}

/**
 * Applies `reduce` to each matchup's draws of its logit. Players with equivalent data get the same
 * answer, and so do newcomers.
 */
export function overDraws<T>(
  state: State,
  terms: readonly Terms[],
  reduce: (logits: Float64Array) => T,
  context = contextOf,
): T[] {
  const { draws, starts, fresh } = drawsIn(state);
  const answers = new Map<string, T>();
  const latest = { occasion: "", logits: new Float64Array(draws.length) };
  return terms.map((own) => {
    const players = SIDES.map((side) => {
      const twin =
        own[side] === BLANK ? undefined : state.sample!.twins?.[starts[side] + own[side]];
      return twin === undefined ? own[side] : twin - starts[side];
    });
    const occasion = `${own.cell} ${own.gap} ${own.size} ${own.shootout} ${own.offset}`;
    const key = `${players} ${occasion}`;
    if (answers.has(key)) return answers.get(key)!;
    if (latest.occasion !== occasion) {
      latest.occasion = occasion;
      draws.forEach(({ values, effect }, d) => {
        const cell = own.cell === BLANK ? 0 : effect("cell", own.cell);
        latest.logits[d] = context(values, own, cell, fresh.change[d]!);
      });
    }
    const logits = latest.logits.slice();
    SIDES.forEach((side, s) => {
      const [label, sd] = [players[s]!, `sd_${side}` as const];
      for (let d = 0; label !== BLANK && d < draws.length; d++) {
        const { values, effect } = draws[d]!;
        logits[d]! += label === NEW ? values[sd] * fresh[side][d]! : effect(side, label);
      }
    });
    answers.set(key, reduce(logits));
    return answers.get(key)!;
  });
}
