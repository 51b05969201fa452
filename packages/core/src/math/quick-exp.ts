// Nodes are 1/64 apart, from -16 to 16. The numbers are literals below, because a bundler turns
// constants into variables that would be loaded on every call.
const TABLE = new Float64Array(2049);
for (let node = 0; node < TABLE.length; node++) TABLE[node] = Math.exp(node / 64 - 16);

/**
 * exp(x) to the last digit or so, from a table and a short Taylor series. In a tight loop it is
 * about twice as quick as Math.exp, which the compiler cannot inline.
 */
export function quickExp(x: number): number {
  if (!(x > -16 && x < 16)) return Math.exp(x);
  const node = ((x + 16) * 64 + 0.5) | 0;
  const r = x - (node / 64 - 16);
  const base = TABLE[node]!;
  return base + base * r * (1 + r * (1 / 2 + r * (1 / 6 + r * (1 / 24 + r * (1 / 120)))));
}
