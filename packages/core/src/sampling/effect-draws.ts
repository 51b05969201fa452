/** What one chain keeps of its effects. */
export interface ChainEffects {
  /** Which of its draws are kept. */
  draws: Int32Array;
  /** The effects' values, one kept draw after another. */
  values: Float32Array;
  /** Each effect's sum over all the chain's draws, kept or not. */
  sums: Float64Array;
}

/**
 * Thinned draws of many effects, in two bytes each, so that a fit to every player in Europe can be
 * saved. An effect's kept draws are centred on its mean over all the draws.
 */
export interface EffectDraws {
  /** The position of each kept draw among the draws of the parameters. */
  draws: Int32Array;
  means: Float64Array;
  /** Effect e in kept draw d is `means[e] + units[e] * offsets[d * means.length + e]`. */
  units: Float64Array;
  offsets: Int16Array | Float64Array;
}

const LARGEST_OFFSET = 32_000;

export function effectRecorder(size: number, draws: number, wanted: number) {
  const count = Math.min(Math.ceil(wanted), draws);
  const effects: ChainEffects = {
    draws: Int32Array.from({ length: count }, (_, kept) => Math.floor((kept * draws) / count)),
    values: new Float32Array(size * count),
    sums: new Float64Array(size),
  };
  let kept = 0;
  return {
    effects,
    record(values: Float64Array, draw: number): void {
      const { sums } = effects;
      for (let e = 0; e < size; e++) sums[e]! += values[e]!;
      if (effects.draws[kept] === draw) effects.values.set(values, size * kept++);
    },
  };
}

/** Joins chains of `length` draws each. */
export function packEffects(chains: readonly ChainEffects[], length: number): EffectDraws {
  const size = chains[0]!.sums.length;
  const draws = Int32Array.from(
    chains.flatMap((chain, index) => Array.from(chain.draws, (draw) => index * length + draw)),
  );
  const rows = chains.flatMap(({ draws, values }) =>
    Array.from(draws, (_, kept) => values.subarray(kept * size, (kept + 1) * size)),
  );
  const means = new Float64Array(size);
  for (const { sums } of chains) {
    for (let e = 0; e < size; e++) means[e]! += sums[e]! / (length * chains.length);
  }
  const centres = new Float64Array(size);
  const lowest = Float64Array.from(rows[0]!);
  const highest = lowest.slice();
  for (const row of rows) {
    for (let e = 0; e < size; e++) {
      centres[e]! += row[e]!;
      if (row[e]! < lowest[e]!) lowest[e] = row[e]!;
      if (row[e]! > highest[e]!) highest[e] = row[e]!;
    }
  }
  const units = highest.map((top, e) => (top - lowest[e]!) / LARGEST_OFFSET || 1);
  for (let e = 0; e < size; e++) centres[e]! /= rows.length;
  const offsets = new Int16Array(size * rows.length);
  rows.forEach((row, kept) => {
    for (let e = 0; e < size; e++) {
      offsets[kept * size + e] = Math.floor((row[e]! - centres[e]!) / units[e]! + 0.5);
    }
  });
  return { draws, means, units, offsets };
}

export function effectAt({ means, units, offsets }: EffectDraws, effect: number, kept: number) {
  return means[effect]! + units[effect]! * offsets[kept * means.length + effect]!;
}
