import { type MixedModel, readsOf, type Term } from "../model.ts";

/** Whether a term is a coefficient that depends on no hyperparameter. */
export const isFixed = (term: Term) => !term.labelOf && readsOf(term).length === 0;

/**
 * Whether a block is "plain": one effect with independent labels and no load, whose only
 * hyperparameter, if any, is its sd.
 */
export function isPlain({ terms, hyperparameters }: MixedModel, block: readonly number[]): boolean {
  const { labelOf, load, path, scaledBy } = terms[block[0]!]!;
  const hasOwnSd =
    scaledBy === undefined ||
    (typeof scaledBy === "number" && hyperparameters[scaledBy]!.upper === Number.POSITIVE_INFINITY);
  return block.length === 1 && labelOf !== undefined && !load && !path && hasOwnSd;
}

/**
 * Returns each row's label. For a path it returns the row's whole series, such as one taker's
 * seasons.
 */
function unitsOf({ labelOf, path }: Term): Int32Array {
  if (!path) return labelOf!;
  let series = -1;
  const seriesOf = Int32Array.from(path.gaps, (gap) => (Number.isFinite(gap) ? series : ++series));
  return labelOf!.map((label) => (label < 0 ? -1 : seriesOf[label]!));
}

/** Whether the rows of each inner unit share one outer unit. */
function isNested(inner: Int32Array, outer: Int32Array): boolean {
  const outerOf: number[] = [];
  for (let row = 0; row < inner.length; row++) {
    if (inner[row]! < 0 || outer[row]! < 0) continue;
    outerOf[inner[row]!] ??= outer[row]!;
    if (outerOf[inner[row]!] !== outer[row]) return false;
  }
  return true;
}

/**
 * Groups all terms except the fixed coefficients into blocks, each of which is solved exactly.
 * Terms share a block if they share a hyperparameter or a group. Returns undefined if a block would
 * hold crossed effects, since it would not be sparse.
 */
export function blocksOf({ terms }: MixedModel): number[][] | undefined {
  const belongs = (a: Term, b: Term) =>
    readsOf(a).some((h) => readsOf(b).includes(h)) ||
    (a.group !== undefined && a.group === b.group);
  let blocks: number[][] = [];
  terms.forEach((term, t) => {
    if (isFixed(term)) return;
    const joined = blocks.filter((block) => block.some((other) => belongs(term, terms[other]!)));
    blocks = [...blocks.filter((block) => !joined.includes(block)), [...joined.flat(), t]];
  });
  const crosses = (block: number[]) => {
    const effects = block.map((t) => terms[t]!).filter(({ labelOf }) => labelOf);
    const units = effects.length > 1 ? effects.map(unitsOf) : [];
    return units.some((a, k) => units.slice(k + 1).some((b) => !isNested(a, b) && !isNested(b, a)));
  };
  return blocks.some(crosses) ? undefined : blocks;
}
