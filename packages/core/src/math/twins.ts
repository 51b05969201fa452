/** One effect of a model: how many labels it has, and each row's, with -1 for none. */
export interface Grouping {
  size: number;
  labelOf: Int32Array;
}

function mix(hash: number, word: number): number {
  const spread = Math.imul(hash ^ word, 0x85ebca6b);
  const mixed = Math.imul(spread ^ (spread >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

/**
 * One round of refinement: maps each label to the first with the same colour and the same rows,
 * compared by two sums of hashes.
 */
function refine({ size, labelOf }: Grouping, colours: Int32Array, rows: Int32Array[]): Int32Array {
  const sums = rows.map((hashes) => {
    const totals = colours.map((colour) => mix(colour, size));
    for (let row = 0; row < labelOf.length; row++)
      if (labelOf[row]! >= 0) totals[labelOf[row]!]! += hashes[row]!;
    return totals;
  });
  const firsts = new Map<number, number>();
  return colours.map((_, label) => {
    const key = sums[0]![label]! * 2 ** 21 + (sums[1]![label]! >>> 11);
    if (!firsts.has(key)) firsts.set(key, label);
    return firsts.get(key)!;
  });
}

/** Labels more than this many links away move an estimate far less than Monte Carlo error does. */
const ROUNDS = 4;

/**
 * Maps each label to the first label with equivalent data: the same `kinds` of rows, against labels
 * that are themselves equivalent. Using one label's draws for both makes equal records tie exactly.
 * The method is colour refinement.
 */
export function findTwins(kinds: Int32Array, groupings: readonly Grouping[]): Int32Array[] {
  let colours: Int32Array[] = groupings.map(({ size }) => new Int32Array(size));
  for (let round = 0; round < (groupings.length > 1 ? ROUNDS : 1); round++) {
    const rows = [0x243f6a88, 0x13198a2e].map((seed) => {
      const hashes = new Int32Array(kinds.length);
      for (let row = 0; row < kinds.length; row++) hashes[row] = mix(seed, kinds[row]!);
      groupings.forEach(({ labelOf }, g) => {
        const own = colours[g]!;
        for (let row = 0; row < kinds.length; row++)
          hashes[row] = mix(hashes[row]!, labelOf[row]! < 0 ? -1 : own[labelOf[row]!]!);
      });
      return hashes;
    });
    colours = groupings.map((grouping, g) => refine(grouping, colours[g]!, rows));
  }
  return colours;
}
