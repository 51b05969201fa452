/** One speed target. Without its peer, only our side is known. */
export interface Target {
  job: string;
  ours: string;
  peer?: string;
  /** How many times faster we are. */
  ratio?: number;
  target: number;
  /** How far the two sides' answers are apart, and how far they may be. */
  agreement?: { gap: number; allowed: number };
}

export function formatSeconds(seconds: number, digits = 3): string {
  const [value, unit] =
    seconds >= 1 ? [seconds, "s"] : seconds >= 1e-3 ? [seconds * 1e3, "ms"] : [seconds * 1e6, "µs"];
  return `${Number(value.toPrecision(digits))} ${unit}`;
}

/** A target on time. */
export function race(
  job: string,
  target: number,
  ours: number,
  peer?: number,
  agreement?: Target["agreement"],
): Target {
  const theirs =
    peer === undefined ? {} : { peer: formatSeconds(peer), ratio: peer / ours, agreement };
  return { job, target, ours: formatSeconds(ours), ...theirs };
}

export const largestGap = (
  ours: readonly number[],
  theirs: readonly number[],
  scales?: readonly number[],
) => Math.max(...theirs.map((value, i) => Math.abs(ours[i]! - value) / (scales?.[i] ?? 1)));
