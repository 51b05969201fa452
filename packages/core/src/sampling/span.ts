/**
 * What the U-turn criterion needs from a stretch of trajectory: its two end momenta, and the sum of
 * all its momenta.
 */
export interface Span {
  first: Float64Array;
  last: Float64Array;
  sum: Float64Array;
}

export function createSpan(size: number): Span {
  const vector = () => new Float64Array(size);
  return { first: vector(), last: vector(), sum: vector() };
}

/** Makes `span` the stretch of a single point. */
export function startSpan({ first, last, sum }: Span, momentum: Float64Array): void {
  for (let i = 0; i < momentum.length; i++) first[i] = last[i] = sum[i] = momentum[i]!;
}

export function reverseSpan(span: Span): void {
  const { first, last } = span;
  span.first = last;
  span.last = first;
}

/**
 * Appends `next` to `span`, and says whether the whole is free of U-turns (Betancourt 2017, A.4.2).
 * As in Stan, each part is also tested with one point of the other, to catch a turn where the two
 * join.
 */
export function joinSpans(span: Span, next: Span): boolean {
  const { first, last, sum } = span;
  let wholeStart = 0;
  let wholeEnd = 0;
  let earlyStart = 0;
  let earlyEnd = 0;
  let lateStart = 0;
  let lateEnd = 0;
  for (let i = 0; i < sum.length; i++) {
    const whole = sum[i]! + next.sum[i]!;
    const early = sum[i]! + next.first[i]!;
    const late = last[i]! + next.sum[i]!;
    wholeStart += whole * first[i]!;
    wholeEnd += whole * next.last[i]!;
    earlyStart += early * first[i]!;
    earlyEnd += early * next.first[i]!;
    lateStart += late * last[i]!;
    lateEnd += late * next.last[i]!;
    sum[i] = whole;
    last[i] = next.last[i]!;
  }
  return Math.min(wholeStart, wholeEnd, earlyStart, earlyEnd, lateStart, lateEnd) > 0;
}
