// Sartor, section II: every taker of A scores with chance p, and every taker of B with chance q.
import { logChoose, sum } from "@spotkick/core/math";

/** The chances of 0 to n goals from n kicks. */
function binomial(n: number, p: number): number[] {
  return Array.from(
    { length: n + 1 },
    (_, goals) => Math.round(Math.exp(logChoose(n, goals))) * p ** goals * (1 - p) ** (n - goals),
  );
}

/** Eq. 2 and 3: A wins the regular rounds, or draws them. Both are linear in A's distribution. */
function regularRounds(a: number[], b: number[]) {
  return {
    win: sum(a.map((chance, goals) => chance * sum(b.slice(0, goals)))),
    draw: sum(a.map((chance, goals) => chance * b[goals]!)),
  };
}

/** The chance that a round of sudden death produces a winner. */
const decides = (p: number, q: number) => p * (1 - q) + q * (1 - p);

/** Eq. 1 to 5: the chance that A wins. NaN if p and q are both 0 or both 1. */
export function closedForm(p: number, q: number, rounds = 5): number {
  const { win, draw } = regularRounds(binomial(rounds, p), binomial(rounds, q));
  return win + (draw * p * (1 - q)) / decides(p, q);
}

/** The derivative of {@link closedForm} in p: points of win probability per point of conversion. */
export function closedFormSlope(p: number, q: number, rounds = 5): number {
  const a = binomial(rounds, p);
  const b = binomial(rounds, q);
  const fewer = binomial(rounds - 1, p);
  const slopes = a.map((_, goals) => rounds * ((fewer[goals - 1] ?? 0) - (fewer[goals] ?? 0)));
  const change = regularRounds(slopes, b);
  return (
    change.win +
    (change.draw * p * (1 - q)) / decides(p, q) +
    (regularRounds(a, b).draw * q * (1 - q)) / decides(p, q) ** 2
  );
}
