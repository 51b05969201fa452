import { mean } from "../math/sample.ts";

/** The draws as twice as many chains of half the length. An odd chain loses its middle draw. */
export function splitChains(values: Float64Array, chains: number): Float64Array {
  const length = values.length / chains;
  if (length % 2 === 0) return values;
  const half = (length - 1) / 2;
  const halves = new Float64Array(2 * chains * half);
  for (let chain = 0; chain < chains; chain++) {
    const from = chain * length;
    halves.set(values.subarray(from, from + half), 2 * chain * half);
    halves.set(values.subarray(from + half + 1, from + length), (2 * chain + 1) * half);
  }
  return halves;
}

/** Each chain's mean, and its draws less that mean. */
export function centreChains(values: Float64Array, chains: number) {
  const length = values.length / chains;
  const means = new Float64Array(chains);
  const centred = new Float64Array(values.length);
  for (let chain = 0; chain < chains; chain++) {
    const end = (chain + 1) * length;
    const centre = mean(values.subarray(end - length, end));
    for (let s = end - length; s < end; s++) centred[s] = values[s]! - centre;
    means[chain] = centre;
  }
  return { means, centred };
}
