// A record's log likelihood is a smooth function of a large count. So the thousands of different counts
// within one doubling can be replaced by ten, whose weights give the same sum for any such function.

/**
 * A count, and how many takers have it. After interpolation, `takers` may be fractional or
 * negative.
 */
export type Level = [count: number, takers: number];

const NODES = 10;
/** In this range the error for each taker is at most about a billionth of the count. */
const COUNTS = { from: 64, to: 2 ** 20 };

/** Shares each level's takers among Chebyshev nodes, by the weights of Lagrange interpolation. */
function interpolate(levels: readonly Level[], from: number): Level[] {
  const nodes = Array.from({ length: NODES }, (_, node) =>
    Math.round(from + ((from - 1) * (1 - Math.cos((Math.PI * node) / (NODES - 1)))) / 2),
  );
  return nodes.map((node) => {
    const others = nodes.filter((other) => other !== node);
    let takers = 0;
    for (const level of levels) {
      let product = level[1];
      for (const other of others) product *= level[0] - other;
      takers += product;
    }
    return [node, others.reduce((rest, other) => rest / (node - other), takers)];
  });
}

/**
 * Returns fewer levels that give the same likelihood. Both lists are in ascending order of count.
 */
export function condense(levels: Level[]): Level[] {
  if (levels.length <= 2 * NODES) return levels;
  const within = (from: number, to: number) =>
    levels.filter(([count]) => count >= from && count < to);
  const condensed = within(0, COUNTS.from);
  for (let from = COUNTS.from; from < COUNTS.to; from *= 2) {
    const octave = within(from, 2 * from);
    condensed.push(...(octave.length > 2 * NODES ? interpolate(octave, from) : octave));
  }
  return condensed.concat(within(COUNTS.to, Number.POSITIVE_INFINITY));
}
