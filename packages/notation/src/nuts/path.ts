import type { Path } from "../paths.ts";

/**
 * Turns independent standard normals into a path of scale 1, and carries gradients back to those
 * normals.
 */
export function pathTransform(path: Path, gaps: Float64Array) {
  const distinct = [...new Set(gaps)];
  const places = new Map(distinct.map((gap, place) => [gap, place]));
  const kinds = Int32Array.from(gaps, (gap) => places.get(gap)!);
  const byGap = () => new Float64Array(distinct.length);
  const [carries, spreads, byCarry, bySpread] = [byGap(), byGap(), byGap(), byGap()];
  const shocks = new Float64Array(gaps.length);
  return {
    /** Overwrites the normals in `values` with the path. */
    forward(values: Float64Array, rho: number): void {
      distinct.forEach((gap, kind) => {
        carries[kind] = path.carry(gap, rho);
        spreads[kind] = Math.sqrt(path.variance(gap, rho));
      });
      shocks.set(values);
      for (let i = 0, value = 0; i < values.length; i++) {
        value = carries[kinds[i]!]! * value + spreads[kinds[i]!]! * shocks[i]!;
        values[i] = value;
      }
    },

    /** Overwrites `slopes` with those by the normals. Returns the slope by an AR(1)'s rho. */
    backward(values: Float64Array, slopes: Float64Array, rho: number): number {
      byCarry.fill(0);
      bySpread.fill(0);
      for (let i = values.length - 1, later = 0; i >= 0; i--) {
        const kind = kinds[i]!;
        const slope = slopes[i]! + later;
        if (i > 0) byCarry[kind]! += slope * values[i - 1]!;
        bySpread[kind]! += slope * shocks[i]!;
        slopes[i] = slope * spreads[kind]!;
        later = slope * carries[kind]!;
      }
      // The carry is rho^gap, and the spread is √(1 - carry²).
      return distinct.reduce((total, gap, kind) => {
        const carry = carries[kind]!;
        const slope = byCarry[kind]! - (bySpread[kind]! * carry) / spreads[kind]!;
        return carry === 0 ? total : total + (slope * gap * carry) / rho;
      }, 0);
    },
  };
}
