// Sending the keeper the wrong way, as an outcome that any model of goals can be fitted to.
import {
  type Dataset,
  datasetFromKicks,
  type Fit,
  Outcome,
  pickKicks,
  rowsById,
  rowsWhere,
} from "@spotkick/core";
import { mean } from "@spotkick/core/math";
import { placementOf } from "./placed-kicks.ts";

/**
 * Priors for `goal ~ (1|taker) + (1|keeper)`, centred on a fit to 28,437 kicks by Oosterwegel's penaltystats:
 * an intercept of 0.23, and sds of 0.31 for takers and 0.15 for keepers.
 */
export const WRONG_WAY_PRIORS = {
  intercept: "intercept ~ normal(0.23, 0.3)",
  taker: `sd_taker ~ lognormal(${Math.log(0.31).toFixed(2)}, 0.35)`,
  keeper: `sd_keeper ~ lognormal(${Math.log(0.15).toFixed(2)}, 0.35)`,
};

/**
 * The kicks with both a side and a dive, recoded so that a "goal" means that the keeper went the
 * wrong way. Staying counts as going to the centre. Undefined if there is no such kick.
 */
export function wrongWayKicks(data: Dataset): Dataset | undefined {
  const { side, dive } = placementOf(data);
  const rows = rowsWhere(data.kicks?.taker.length ?? 0, (kick) =>
    Boolean(side(kick) && dive(kick)),
  );
  if (rows.length === 0) return undefined;
  const { kicks, takers, keepers } = pickKicks(data, rows);
  const outcome = Uint8Array.from(rows, (kick) =>
    side(kick) === dive(kick) ? Outcome.failed : Outcome.goal,
  );
  return datasetFromKicks({ ...kicks!, outcome }, takers, keepers);
}

export interface WrongWay {
  /** The taker's kicks with both a side and a dive, and how many sent the keeper the wrong way. */
  kicks: number;
  wrong: number;
  /**
   * True if the taker is at least 90% likely to send keepers the wrong way more often than a
   * typical taker.
   */
  isGood: boolean;
}

const CLEARLY = 0.9;
const DRAWS = 2000;

/**
 * The wrong-way record of each of these takers who has one, by id. `fit` must be a fit to
 * `wrongWayKicks`.
 */
export function wrongWayRecords(
  fit: Fit,
  ids: readonly (string | undefined)[],
): Map<string, WrongWay> {
  const { takers } = fit.record.data;
  const rows = rowsById(takers);
  const known = ids.filter((id): id is string => rows.has(id!));
  const [typical, ...own] = fit.draws([{}, ...known.map((taker) => ({ taker }))], DRAWS);
  return new Map(
    known.map((id, index) => {
      const better = mean(own[index]!.map((chance, draw) => Number(chance > typical![draw]!)));
      const row = rows.get(id)!;
      return [
        id,
        { kicks: takers.taken[row]!, wrong: takers.scored[row]!, isGood: better >= CLEARLY },
      ];
    }),
  );
}
