import { type Fit, SpotkickError, type SquadMember } from "@spotkick/core";
import type { Pressure } from "../pressure/pressure.ts";
import { resolveConditions } from "../solver/engine.ts";
import { type Estimate, estimate, type Rate, TYPICAL_RATE } from "../solver/setup.ts";
import * as alternatives from "./alternatives.ts";
import { lineUp } from "./line-up.ts";
import { rateSquads } from "./ratings.ts";
import { type Identity, identifySquads, type Player, type Side } from "./squad.ts";
import { type Assumptions, bestOrders, type First, ratingsOf, type Teams } from "./tie.ts";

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
  /** A newcomer's mean rate. The default is five points below the model's typical taker. */
  newcomerRate?: number;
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
  keepers: Record<Side, (Omit<Identity, "id"> & { player: string }) | null>;
  /** Whether the model tells a kick in a shootout from one in play. */
  seesShootouts: boolean;
  /** Our players in the order of the squad list, and what that order gives away. */
  coach: { order: string[]; win: Estimate; cost: alternatives.Gain };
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

const namesOf = (players: readonly Player[]) => players.map(({ player }) => player);
const onPitch = (players: readonly Player[]) => players.filter(({ status }) => status === "on");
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
  const keeper = players.find(({ role }) => role === "keeper");
  return keeper ? { player: keeper.player, ...recordOf(keeper.asKeeper) } : null;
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
  const squads = identifySquads(lists, fit, settings.newcomers ?? []);
  const { ratingOf, newcomerRate } = rateSquads(squads, fit, {
    ...settings,
    typical,
    draws: DRAWS,
  });
  const assumptions = { ratingOf, pressure, first };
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
      cost: alternatives.gainOver(coachWins, wins),
    },
    substitutions: alternatives.substitutions({ us: ours, them }, bench, wins, assumptions),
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
