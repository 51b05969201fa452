import { type Fit, SpotkickError, type SquadMember } from "@spotkick/core";
import type { Pressure } from "../pressure/pressure.ts";
import { resolveConditions } from "../solver/engine.ts";
import { TYPICAL_RATE } from "../solver/setup.ts";
import { addsExperience, adjusted, type Divisions } from "./adjustments.ts";
import { type Assessment, assess } from "./assess.ts";
import { chooseOrders, lineUps, type OpponentOrder } from "./orders.ts";
import { type RatingOf, rateSquads } from "./ratings.ts";
import { type Roster, rosterOf } from "./roster.ts";
import { hasLostKeeper, sideSizes } from "./side-size.ts";
import { bySide, identifySquads, opposite, type Side } from "./squad.ts";
import { type Assumptions, type First, keeperOf, type Teams } from "./tie.ts";
import { tierAt } from "./tiers.ts";
import { fillSides, onPitch, unlistedSubstitutes, withStandIn } from "./unnamed.ts";

export interface PlanSettings {
  squad: readonly SquadMember[];
  /** If this is left out, the opponent is a side of typical players. */
  opponent?: readonly SquadMember[];
  /** Any model's fit. It may be left out if every player has a `rate`. */
  fit?: Fit;
  /** The pressure model. The default is `none`. */
  pressure?: Pressure | string;
  /** Who kicks first. The default is `toss`, which means that it is not yet known. */
  first?: First;
  /** How the opponent lines up. The default is `likely`. Slots in their list are always kept. */
  opponentOrder?: OpponentOrder;
  /** Each side's division, where 1 is the top flight. The side from the higher one scores more often. */
  divisions?: Divisions;
  /** Names to treat as players with no record, even if they resemble a name in the data. */
  newcomers?: readonly string[];
  /** The mean rate of a player with no record. The default comes from the model. */
  newcomerRate?: number;
  /** How many players each side has on the pitch. The default is what `sideSize` reads from its list. */
  players?: Partial<Record<Side, number>>;
  /** What a typical taker scores, on the scale of the squads' own rates. The default is 0.75. */
  typical?: number;
}

export interface Plan extends Assessment {
  /** Everyone who may yet play, for `followMatch`. */
  roster: Roster;
}

const DRAWS = 2000;

/**
 * Measures training records against the players on the pitch, so that weaker club-mates in the file
 * cannot make the team look better.
 */
function withTrainingBaseline({ us, them }: Teams, fit: Fit | undefined): Fit | undefined {
  if (!fit?.record.training) return fit;
  const squad = [...us, ...them]
    .filter(({ status }) => status === "on")
    .flatMap(({ asTaker, asKeeper }) => [asTaker.id ?? [], asKeeper.id ?? []].flat());
  return fit.withTraining({ ...fit.record.training, squad });
}

/** Plans a shootout under Law 10: the order, the substitutions, the toss and what training is worth. */
export function planTie(settings: PlanSettings): Plan {
  const { fit, divisions, first = "toss", opponentOrder = "likely" } = settings;
  const { typical = TYPICAL_RATE } = settings;
  if (![typical, settings.newcomerRate ?? typical].every((rate) => rate > 0 && rate < 1)) {
    throw new SpotkickError(
      "usage",
      "The scoring rates of a typical taker and of a newcomer must be between 0 and 1. Write 75% as 0.75.",
    );
  }
  const { pressure } = resolveConditions(settings);
  const lists = { us: settings.squad, them: settings.opponent };
  const named = identifySquads(lists, fit, settings.newcomers ?? []);
  const keeperIsOut = bySide((side) => hasLostKeeper(lists[side]));
  const filled = fillSides(named, sideSizes(lists, settings.players), keeperIsOut);
  const unlisted = bySide(unlistedSubstitutes);
  const everyone = bySide((side) => [...filled[side], ...unlisted[side]]);
  const ratings = rateSquads(everyone, withTrainingBaseline(filled, fit), {
    ...settings,
    typical,
    draws: DRAWS,
  });
  const squads = bySide((side) =>
    keeperIsOut[side]
      ? withStandIn(filled[side], (player) => ratings.ratingOf(player, undefined).mean)
      : filled[side],
  );
  const teams = bySide((side) => onPitch(squads[side]));

  const assuming = (ratingOf: RatingOf): Assumptions => ({
    pressure,
    first,
    ratingOf,
    isGiven: ratings.isGiven,
    tierOf(taker) {
      const keeper = keeperOf(teams[opposite(taker.side)]);
      const untried = unlisted[taker.side][0]!;
      return tierAt(taker, ratingOf(taker, keeper).mean, ratingOf(untried, keeper).mean);
    },
  });
  // Two passes: experience first helps to pick each side's five, and is then measured from the
  // average of those five.
  const experience = addsExperience(fit);
  const adjustments = { fit, experience, divisions, draws: DRAWS };
  const picked = lineUps(teams, opponentOrder, assuming(adjusted(ratings, adjustments)));
  const fives = bySide((side) => picked[side].order);
  const assumptions = assuming(adjusted(ratings, adjustments, fives));

  const orders = chooseOrders(teams, opponentOrder, assumptions);
  const terms = {
    opponentOrder,
    divisions: divisions ?? null,
    addsExperience: experience,
    seesShootouts: fit?.sees("shootout") ?? false,
    newcomerRate: ratings.newcomerRate,
  };
  return {
    ...assess(squads, orders, assumptions, terms),
    roster: rosterOf({ squads, unlisted, orders }, assumptions, terms),
  };
}
