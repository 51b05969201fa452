import { type Fit, SpotkickError, type SquadMember } from "@spotkick/core";
import type { Pressure } from "../pressure/pressure.ts";
import { resolveConditions } from "../solver/engine.ts";
import { type Estimate, estimate, type Rate, TYPICAL_RATE } from "../solver/setup.ts";
import * as alternatives from "./alternatives.ts";
import { lineUp } from "./line-up.ts";
import { rateSquads } from "./ratings.ts";
import { type Identity, identifySquads, type Player, type Side } from "./squad.ts";
import {
  type Assumptions,
  bestOrders,
  type First,
  keeperOf,
  ratingsOf,
  type Teams,
} from "./tie.ts";
import { fillSides, onPitch } from "./unnamed.ts";

export interface PlanSettings {
  squad: readonly SquadMember[];
  opponent: readonly SquadMember[];
  /** Any model's fit. It may be left out if every player has his own rate. */
  fit?: Fit;
  /** The default is `none`. */
  pressure?: Pressure | string;
  /** The default is `toss`. */
  first?: First;
  /** `listed` takes the opponent's rows as their order. The default, `best`, keeps only their slots. */
  opponentOrder?: "best" | "listed";
  /** Names that are not in the data, however like one they are. */
  newcomers?: readonly string[];
  /** A newcomer's mean rate. The default is what the model gives him. */
  newcomerRate?: number;
  /** How many each side has on the pitch. The default is as many as the longer list names. */
  players?: Record<Side, number>;
  /** What a typical taker scores, on the scale of the squads' own rates. The default is 0.75. */
  typical?: number;
}

/** A taker in his place, with his chance against the other side's keeper. */
export interface PlannedTaker extends Estimate, Omit<Identity, "id"> {
  place: number;
  player: string;
  role: SquadMember["role"];
  /** The squad list fixed his place. */
  fixed: boolean;
}

export interface Plan {
  order: string[];
  win: Estimate;
  pressure: { id: string; description: string };
  first: First;
  takers: Record<Side, PlannedTaker[]>;
  /** Those who do not kick, because the other side has fewer players. */
  dropped: Record<Side, string[]>;
  opponentOrder: "best" | "listed";
  /** Null for a side whose list names none. */
  keepers: Record<Side, (Omit<Identity, "id"> & { player: string }) | null>;
  /** Whether the model tells a kick in a shootout from one in play. */
  seesShootouts: boolean;
  /**
   * Our players in the order of the squad list, with a keeper who kicks last moved there, and what that
   * order gives away. `mayKeep` says that this is too little to matter.
   */
  coach: { order: string[]; win: Estimate; cost: alternatives.Gain; mayKeep: boolean };
  /** How many unnamed typical players fill each side. */
  unnamed: Record<Side, number>;
  substitutions: alternatives.Substitution[];
  /** Null if we have fewer players already. */
  ifTheyLoseOne: ReturnType<typeof alternatives.ifTheyLoseOne>;
  toss: alternatives.Toss[];
  training: ReturnType<typeof alternatives.training>;
  /** Everyone, substitutes too, who has no kick in the data and no rate of his own. */
  newcomers: string[];
  newcomerRate: number;
  /** The joint draws behind `takers`, for live odds. */
  rates: Record<Side, Rate[]>;
}

const DRAWS = 2000;
/** Half a point of win chance, which is less than the figures can be trusted to. */
const NEGLIGIBLE = 0.005;

const namesOf = (players: readonly Player[]) => players.map(({ player }) => player);
const recordOf = ({ source, taken, scored }: Identity) => ({ source, taken, scored });

function bySide<T>(make: (side: Side) => T): Record<Side, T> {
  return { us: make("us"), them: make("them") };
}

function describeTakers(orders: Teams, side: Side, assumptions: Assumptions): PlannedTaker[] {
  return ratingsOf(orders, side, assumptions).map(({ mean, rate }, index) => {
    const { player, role, slot, asTaker } = orders[side][index]!;
    const { lower, upper } = estimate(typeof rate === "number" ? [rate] : rate);
    const fixed = slot !== undefined;
    return { place: index + 1, player, role, fixed, ...recordOf(asTaker), mean, lower, upper };
  });
}

function describeKeeper(players: readonly Player[]) {
  const keeper = keeperOf(players);
  return keeper && keeper.asTaker.source !== "typical"
    ? { player: keeper.player, ...recordOf(keeper.asKeeper) }
    : null;
}

/** Plans a shootout under Law 10: the order, the substitutions, the toss and what training is worth. */
export function planTie(settings: PlanSettings): Plan {
  const { fit, first = "toss", opponentOrder = "best", typical = TYPICAL_RATE } = settings;
  if (![typical, settings.newcomerRate ?? typical].every((rate) => rate > 0 && rate < 1)) {
    throw new SpotkickError(
      "usage",
      "The typical and the newcomer's rate must be between 0 and 1.",
    );
  }
  const { pressure } = resolveConditions(settings);
  const lists = { us: settings.squad, them: settings.opponent };
  const squads = fillSides(identifySquads(lists, fit, settings.newcomers ?? []), settings.players);
  const { ratingOf, isGiven, newcomerRate } = rateSquads(squads, fit, {
    ...settings,
    typical,
    draws: DRAWS,
  });
  const assumptions = { ratingOf, isGiven, pressure, first };
  const listed = opponentOrder === "listed";

  const ours = onPitch(squads.us);
  const searched = bestOrders({ us: ours, them: squads.them }, listed, assumptions);
  const { them } = searched;
  const coach = lineUp(ours, them.length);
  const coachWins = alternatives.drawsFor({ us: coach.order, them }, assumptions);
  const searchedWins = alternatives.drawsFor(searched, assumptions);
  // The search is on mean rates. On the draws, a list that is all but as good may just edge it.
  const coachIsBest = alternatives.gainOver(searchedWins, coachWins).mean > 0;
  const orders = { us: coachIsBest ? coach.order : searched.us, them };
  const wins = coachIsBest ? coachWins : searchedWins;
  const moved = orders.us.filter((player, place) => player !== coach.order[place]);
  const cost = alternatives.gainOver(
    coachWins,
    wins,
    moved.some((player) => isGiven(player, "asTaker")),
  );
  const bench = squads.us.filter(({ status }) => status === "bench");

  return {
    order: namesOf(orders.us),
    win: estimate(wins),
    pressure: { id: pressure.id, description: pressure.description ?? "" },
    first,
    takers: bySide((side) => describeTakers(orders, side, assumptions)),
    dropped: bySide((side) =>
      namesOf(onPitch(squads[side]).filter((p) => !orders[side].includes(p))),
    ),
    opponentOrder,
    keepers: bySide((side) => describeKeeper(orders[side])),
    seesShootouts: fit?.sees("shootout") ?? false,
    coach: {
      order: namesOf(coach.order),
      win: estimate(coachWins),
      cost,
      mayKeep: cost.mean <= NEGLIGIBLE,
    },
    unnamed: bySide(
      (side) => squads[side].filter(({ asTaker }) => asTaker.source === "typical").length,
    ),
    substitutions: alternatives.substitutions(
      { us: ours, them },
      bench,
      { order: orders.us, wins },
      assumptions,
    ),
    ifTheyLoseOne:
      ours.length < squads.them.length
        ? null
        : alternatives.ifTheyLoseOne({ us: ours, them }, listed, assumptions),
    toss: alternatives.toss(orders, assumptions),
    training: alternatives.training(orders, wins, assumptions),
    newcomers: namesOf(
      [...squads.us, ...squads.them].filter(({ asTaker }) => asTaker.source === "newcomer"),
    ),
    newcomerRate,
    rates: bySide((side) => ratingsOf(orders, side, assumptions).map(({ rate }) => rate)),
  };
}
