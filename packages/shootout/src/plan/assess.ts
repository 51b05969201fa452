// All that a plan says of two orders. The sheet works it out again when the line-ups change.
import type { SquadMember } from "@spotkick/core";
import { type Estimate, estimate, type Rate } from "../solver/setup.ts";
import * as alternatives from "./alternatives.ts";
import { type Change, changesInTurn, type Substitution, substitutions } from "./bench.ts";
import { lineUp } from "./line-up.ts";
import { bySide, type Identity, type Player, type Side } from "./squad.ts";
import { type Assumptions, type First, keeperOf, ratingsOf, type Teams } from "./tie.ts";
import { onPitch } from "./unnamed.ts";

/** A taker in his place, with his chance against the other side's keeper. */
export interface PlannedTaker extends Estimate, Omit<Identity, "id"> {
  place: number;
  player: string;
  role: SquadMember["role"];
  /** The squad list fixed his place. */
  fixed: boolean;
}

/** What a plan takes as given, whoever is on the pitch. */
export type Terms = Pick<Assessment, "opponentOrder" | "seesShootouts" | "newcomerRate">;

export interface Assessment {
  order: string[];
  win: Estimate;
  pressure: { id: string; description: string };
  first: First;
  takers: Record<Side, PlannedTaker[]>;
  /** Those who do not kick, because the other side has fewer players. */
  dropped: Record<Side, string[]>;
  opponentOrder: "best" | "listed";
  /** Null for a side whose list names none. */
  keepers: Record<Side, (Omit<Identity, "id"> & { player: string; standsIn?: boolean }) | null>;
  /** Whether the model tells a kick in a shootout from one in play. */
  seesShootouts: boolean;
  /**
   * Our players in the order of the squad list, with a keeper who kicks last moved there, and what that
   * order gives away. `mayKeep` says that this is too little to matter.
   */
  coach: { order: string[]; win: Estimate; cost: alternatives.Gain; mayKeep: boolean };
  /** How many unnamed typical players fill each side. */
  unnamed: Record<Side, number>;
  /** Every like-for-like change, each valued alone. */
  substitutions: Substitution[];
  /** The changes worth making, each valued with those before it made. */
  changes: Change[];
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

/** Half a point of win chance, which is less than the figures can be trusted to. */
const NEGLIGIBLE = 0.005;

const namesOf = (players: readonly Player[]) => players.map(({ player }) => player);
const recordOf = ({ source, taken, scored, trainingRecord = null }: Identity) => ({
  source,
  taken,
  scored,
  trainingRecord,
});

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
  return keeper && (keeper.standsIn || keeper.asTaker.source !== "typical")
    ? { player: keeper.player, standsIn: keeper.standsIn, ...recordOf(keeper.asKeeper) }
    : null;
}

export function assess(
  squads: Teams,
  orders: Teams,
  assumptions: Assumptions,
  terms: Terms,
): Assessment {
  const { pressure, first, isGiven } = assumptions;
  const { them } = orders;
  const ours = onPitch(squads.us);
  const wins = alternatives.drawsFor(orders, assumptions);
  const coach = lineUp(ours, them.length).order;
  const coachWins = alternatives.drawsFor({ us: coach, them }, assumptions);
  const moved = orders.us.filter((player, place) => player !== coach[place]);
  const cost = alternatives.gainOver(
    coachWins,
    wins,
    moved.some((player) => isGiven(player, "asTaker")),
  );
  const bench = squads.us.filter(({ status }) => status === "bench");
  const standing = { onPitch: ours, order: orders.us, wins };

  return {
    order: namesOf(orders.us),
    win: estimate(wins),
    pressure: { id: pressure.id, description: pressure.description ?? "" },
    first,
    takers: bySide((side) => describeTakers(orders, side, assumptions)),
    dropped: bySide((side) =>
      namesOf(onPitch(squads[side]).filter((p) => !orders[side].includes(p))),
    ),
    keepers: bySide((side) => describeKeeper(orders[side])),
    ...terms,
    coach: {
      order: namesOf(coach),
      win: estimate(coachWins),
      cost,
      mayKeep: cost.mean <= NEGLIGIBLE,
    },
    unnamed: bySide(
      (side) => squads[side].filter(({ asTaker }) => asTaker.source === "typical").length,
    ),
    substitutions: substitutions(standing, bench, them, assumptions),
    changes: changesInTurn(standing, bench, them, assumptions),
    ifTheyLoseOne:
      ours.length < onPitch(squads.them).length
        ? null
        : alternatives.ifTheyLoseOne(
            { us: ours, them },
            terms.opponentOrder === "listed",
            assumptions,
          ),
    toss: alternatives.toss(orders, assumptions),
    training: alternatives.training(orders, wins, assumptions),
    newcomers: namesOf(
      [...squads.us, ...squads.them].filter(({ asTaker }) => asTaker.source === "newcomer"),
    ),
    rates: bySide((side) => ratingsOf(orders, side, assumptions).map(({ rate }) => rate)),
  };
}
