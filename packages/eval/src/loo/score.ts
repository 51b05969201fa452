import { counted, type Dataset, dataHash } from "@spotkick/core";
import { sum } from "@spotkick/core/math";
import { max } from "d3-array";
import type { PointwiseScore, Unit } from "../pointwise.ts";
import type { PsisLoo } from "./psis-loo.ts";

/**
 * The score of each taker or kick when it is left out. The optional members are present only with
 * PSIS.
 */
export interface LooScore {
  pointwise: PointwiseScore;
  pLoo?: number;
  paretoK?: (number | null)[];
  maxParetoK?: number;
  waic?: number;
}

export function looScore(
  data: Dataset,
  unit: Unit,
  { elpd, method }: { elpd: Float64Array; method: string },
): LooScore {
  const ids = unit === "taker" ? data.takers.id : Int32Array.from(elpd.keys());
  const values = Float64Array.from(elpd);
  return { pointwise: { criterion: "loo", method, unit, dataHash: dataHash(data), ids, values } };
}

export function psisScore(
  data: Dataset,
  unit: Unit,
  { elpd, lpd, paretoK, elpdWaic }: PsisLoo,
  refits = 0,
): LooScore {
  const method = refits > 0 ? `psis with ${counted(refits, "refit")}` : "psis";
  return {
    ...looScore(data, unit, { elpd, method }),
    pLoo: sum(lpd) - sum(elpd),
    paretoK,
    maxParetoK: max(paretoK, (shape) => shape),
    waic: -2 * sum(elpdWaic),
  };
}
