// Each taker's chance against each keeper whom he may face, from one set of joint draws.
import type { Fit, Matchup } from "@spotkick/core";
import { mean } from "@spotkick/core/math";
import type { Rate } from "../solver/setup.ts";
import { opposite, type Player, SIDES, type Side } from "./squad.ts";

export interface Rating {
  mean: number;
  rate: Rate;
}

export interface RatingSettings {
  draws: number;
  /** What a typical taker scores, on the scale of the rates typed into the squad lists. */
  typical: number;
  /** A newcomer's mean against a typical keeper. */
  newcomerRate?: number;
}

/** By default a newcomer is this far below a typical taker: those with a record were picked. */
const NEWCOMER_GAP = 0.05;

/** Moves a chance by the step on the logit scale that leads from one chance to another. */
function shift(chance: number, from: number, to: number): number {
  const goal = chance * to * (1 - from);
  const total = goal + (1 - chance) * (1 - to) * from;
  return from === to || total === 0 ? chance : goal / total;
}

const fixed = (rate: number): Rating => ({ mean: rate, rate });
const drawOf = ({ rate }: Rating, draw: number) => (typeof rate === "number" ? rate : rate[draw]!);

function shifted(rating: Rating, from: Rating, to: Rating): Rating {
  const mean = shift(rating.mean, from.mean, to.mean);
  const draws = [rating.rate, to.rate].find((rate) => typeof rate !== "number");
  const rate = draws?.map((_, i) => shift(drawOf(rating, i), drawOf(from, i), drawOf(to, i)));
  return { mean, rate: rate ?? mean };
}

/** Scales the draws to their known mean, so that sampling noise cannot favour one of two equals. */
function centred({ mean: wanted, rate }: Rating): Rating {
  if (typeof rate === "number") return fixed(wanted);
  const actual = mean(rate);
  if (actual > wanted) return { mean: wanted, rate: rate.map((p) => (p * wanted) / actual) };
  const scale = actual === wanted ? 1 : (1 - wanted) / (1 - actual);
  return { mean: wanted, rate: rate.map((p) => Math.max(0, 1 - (1 - p) * scale)) };
}

/** Asks the model everything at once, which is what makes the draws joint. */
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
) {
  const pairs = SIDES.flatMap((side) => {
    const takers = [undefined, ...squads[side].map(({ asTaker }) => asTaker.id)];
    const keepers = [undefined, ...squads[opposite(side)].map(({ asKeeper }) => asKeeper.id)];
    return takers.flatMap((taker) =>
      keepers.map((keeper): [typeof taker, typeof keeper] => [taker, keeper]),
    );
  });
  const model = fit ? askModel(fit, pairs, settings.draws) : () => fixed(settings.typical);
  const typical = model().mean;
  const newcomerRate = settings.newcomerRate ?? Math.max(typical - NEWCOMER_GAP, typical / 2);

  function rate(taker: Player, keeper: Player | undefined): Rating {
    const keeperId = keeper?.asKeeper.id;
    const { id, source } = taker.asTaker;
    let rating = source === "own" ? fixed(taker.rate!) : model(id, keeperId);
    if (source === "newcomer") rating = shifted(rating, fixed(model(id).mean), fixed(newcomerRate));
    if (source === "own" && keeperId) rating = shifted(rating, model(), model(undefined, keeperId));
    if (keeper?.concedes === undefined) return rating;
    const baseline = source === "own" ? settings.typical : typical;
    return shifted(rating, fixed(baseline), fixed(keeper.concedes));
  }

  const known = new Map<Player | undefined, Map<Player, Rating>>();
  function ratingOf(taker: Player, keeper: Player | undefined): Rating {
    const row = known.get(keeper) ?? new Map<Player, Rating>();
    const rating = row.get(taker) ?? centred(rate(taker, keeper));
    known.set(keeper, row.set(taker, rating));
    return rating;
  }

  return { ratingOf, newcomerRate };
}

export type RatingOf = ReturnType<typeof rateSquads>["ratingOf"];
