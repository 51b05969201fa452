// Each taker's chance against each keeper whom they may face, from one set of joint draws.
import { createRandom, type Fit, type Matchup } from "@spotkick/core";
import { drawNormal, logistic } from "@spotkick/core/math";
import { centred, drawOf, fixed, type Rating, shifted } from "./rating.ts";
import { opposite, type Player, SIDES, type Side } from "./squad.ts";

export interface RatingSettings {
  draws: number;
  /** What a typical taker scores, on the scale of the rates typed into the squad lists. */
  typical: number;
  /** A newcomer's mean against a typical keeper, in place of the model's. */
  newcomerRate?: number;
}

export type RatingOf = (taker: Player, keeper: Player | undefined) => Rating;

export interface Ratings {
  ratingOf: RatingOf;
  /** Whether a player's figure is the coach's own. */
  isGiven(player: Player, role: "asTaker" | "asKeeper"): boolean;
}

/** The sd of keepers' effects on the logit scale: 0.23 in the Bundesliga, and 0.26 across Europe. */
const KEEPER_SD = 0.25;

/** No data says how outfield players do in goal. They are taken to be two sds worse than a typical keeper. */
const STAND_IN = fixed(logistic(2 * KEEPER_SD));

const NEWCOMER = "new: anyone";

/**
 * Asks the model about all pairs of taker and keeper in one call, so that their draws are joint.
 */
function askModel(
  fit: Fit,
  pairs: readonly [string | undefined, string | undefined][],
  draws: number,
) {
  const byKey = new Map(pairs.map((pair) => [JSON.stringify(pair), pair]));
  const matchups = [...byKey.values()].map(
    ([taker, keeper]): Matchup => ({ taker, keeper, shootout: true }),
  );
  const means = fit.predict(matchups);
  const columns = fit.draws(matchups, draws);
  const keys = [...byKey.keys()];
  return (taker?: string, keeper?: string): Rating => {
    const index = keys.indexOf(JSON.stringify([taker, keeper]));
    return { mean: means[index]!, rate: columns[index]! };
  };
}

export function rateSquads(
  squads: Record<Side, Player[]>,
  fit: Fit | undefined,
  settings: RatingSettings,
): Ratings & { newcomerRate: number } {
  const pairs = SIDES.flatMap((side) => {
    const takers = [undefined, NEWCOMER, ...squads[side].map(({ asTaker }) => asTaker.id)];
    const keepers = [undefined, ...squads[opposite(side)].map(({ asKeeper }) => asKeeper.id)];
    return takers.flatMap((taker) =>
      keepers.map((keeper): [typeof taker, typeof keeper] => [taker, keeper]),
    );
  });
  const model = fit ? askModel(fit, pairs, settings.draws) : () => fixed(settings.typical);
  const typical = model().mean;
  const newcomer = model(NEWCOMER).mean;
  const newcomerRate = settings.newcomerRate ?? newcomer;

  /**
   * Whether this keeper's ability is already covered, by the model's draws or by the coach's
   * figure.
   */
  function isRated({ asKeeper: { id, source } }: Player): boolean {
    if (source !== "newcomer") return source !== "typical";
    const [against, plain] = [model(undefined, id), model()];
    return (against.rate as Float64Array).some((chance, draw) => chance !== drawOf(plain, draw));
  }

  /**
   * Draws the uncertainty about a keeper of whom nothing is known, as what a 50% chance becomes
   * against that keeper.
   */
  function spreadOf(side: Side, keeper: Player | undefined): Rating | undefined {
    if (!fit || (keeper && isRated(keeper))) return undefined;
    const row = keeper
      ? squads[side].findIndex(({ asKeeper }) => asKeeper === keeper.asKeeper)
      : "unnamed";
    const random = createRandom(...fit.record.stream, "keeper", side, row);
    const rate = new Float64Array(settings.draws).map(() =>
      logistic(KEEPER_SD * drawNormal(random)),
    );
    return { mean: 0.5, rate };
  }

  function rate(taker: Player, keeper: Player | undefined): Rating {
    const keeperId = keeper?.asKeeper.id;
    const { id, source, trainingRecord } = taker.asTaker;
    let rating = source === "own" ? fixed(taker.rate!) : model(id, keeperId);
    if (source === "newcomer" || source === "typical") {
      // Give everyone with no record the same mean. A sampled model's noise would otherwise make
      // them differ.
      if (!trainingRecord) rating = { ...rating, mean: model(NEWCOMER, keeperId).mean };
      rating = shifted(rating, fixed(newcomer), fixed(newcomerRate));
    }
    if (source === "own" && keeperId) rating = shifted(rating, model(), model(undefined, keeperId));
    if (keeper?.standsIn) return shifted(rating, fixed(0.5), STAND_IN);
    if (keeper?.concedes === undefined) return rating;
    const baseline = source === "own" ? settings.typical : typical;
    return shifted(rating, fixed(baseline), fixed(keeper.concedes));
  }

  const known = new Map<Player | Side, { spread?: Rating; takers: Map<Player, Rating> }>();
  function ratingOf(taker: Player, keeper: Player | undefined): Rating {
    const inGoal = opposite(taker.side);
    const key = keeper ?? inGoal;
    if (!known.has(key)) known.set(key, { spread: spreadOf(inGoal, keeper), takers: new Map() });
    const { spread, takers } = known.get(key)!;
    if (!takers.has(taker)) {
      const rating = rate(taker, keeper);
      takers.set(taker, centred(spread ? shifted(rating, fixed(0.5), spread) : rating));
    }
    return takers.get(taker)!;
  }

  function isGiven(player: Player, role: "asTaker" | "asKeeper"): boolean {
    const { source } = player[role];
    if (!fit || source === "own") return true;
    return role === "asTaker" && source !== "model" && settings.newcomerRate !== undefined;
  }

  return { ratingOf, isGiven, newcomerRate };
}
