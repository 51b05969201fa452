import FFT from "fft.js";

/** Chains that mix well need a handful of lags. Past this many, one transform is cheaper. */
const DIRECT_LAGS = 64;

function sumAtLag(centred: Float64Array, length: number, lag: number): number {
  let total = 0;
  for (let end = length; end <= centred.length; end += length) {
    for (let s = end - length + lag; s < end; s++) total += centred[s]! * centred[s - lag]!;
  }
  return total;
}

/** The Wiener-Khinchin theorem, with zeros added so that no lag wraps around. */
function sumsAtAllLags(centred: Float64Array, length: number): Float64Array {
  const size = 2 ** Math.ceil(Math.log2(2 * length));
  const fft = new FFT(size);
  const padded = new Float64Array(size);
  const complex = new Float64Array(2 * size);
  const power = new Float64Array(2 * size);
  for (let from = 0; from < centred.length; from += length) {
    padded.set(centred.subarray(from, from + length));
    fft.realTransform(complex, padded);
    fft.completeSpectrum(complex);
    for (let i = 0; i < 2 * size; i += 2) power[i]! += complex[i]! ** 2 + complex[i + 1]! ** 2;
  }
  fft.inverseTransform(complex, power);
  return Float64Array.from({ length }, (_, lag) => complex[2 * lag]!);
}

/** The autocovariance at any lag, averaged over centred chains of this length. */
export function autocovariance(centred: Float64Array, length: number): (lag: number) => number {
  let sums: Float64Array | undefined;
  return (lag) => {
    if (lag < DIRECT_LAGS) return sumAtLag(centred, length, lag) / centred.length;
    sums ??= sumsAtAllLags(centred, length);
    return sums[lag]! / centred.length;
  };
}
