// Evaluates two given kicking orders. The sheet does this again whenever the line-ups change.
import type { SquadMember } from "@spotkick/core";
import { type Estimate, estimate, type Rate } from "../solver/setup.ts";
import type { Divisions } from "./adjustments.ts";
import * as alternatives from "./alternatives.ts";
import { type Change, changesInTurn, type Substitution, substitutions } from "./bench.ts";
import { lineUp } from "./line-up.ts";
import type { OpponentOrder } from "./orders.ts";
import { bySide, type Player, type PlayerRecord, recordOf, type Side } from "./squad.ts";
import { type Assumptions, type First, keeperOf, ratingsOf, type Teams } from "./tie.ts";
import type { Tier } from "./tiers.ts";
import { onPitch } from "./unnamed.ts";

/** A player as a taker, with the chance of scoring against the other side's keeper. */
export interface Taker extends Estimate, PlayerRecord {
  player: string;
  role: SquadMember["role"];
  tier: Tier;
  /** False where the squad list says that the player does not want a kick. */
  willing: boolean;
}

export interface PlannedTaker extends Taker {
  place: number;
  /** True if the coach fixed this place. */
  fixed: boolean;
}

/** The plan's settings that stay the same when the players change. */
export interface Terms {
  opponentOrder: OpponentOrder;
  divisions: Divisions | null;
  /** Whether the plan adds experience to the model's figures. */
  addsExperience: boolean;
  /** Whether the model tells a kick in a shootout from one in play. */
  seesShootouts: boolean;
  /** What a player with no record scores against a typical keeper, before experience and divisions. */
  newcomerRate: number;
}

export interface Assessment extends Terms {
  order: string[];
  win: Estimate;
  pressure: { id: string; description: string };
  first: First;
  takers: Record<Side, PlannedTaker[]>;
  /** Those who do not kick, because the other side has fewer players. */
  dropped: Record<Side, string[]>;
  /** Our players who are on the pitch and do not kick, with their records. */
  spare: Taker[];
  /** Each side's keeper. Null if the side's list names none. */
  keepers: Record<Side, (PlayerRecord & { player: string; standsIn?: boolean }) | null>;
  /**
   * The coach's own order: the squad list as it stands, with a keeper who kicks last moved to the
   * end. `cost` is the win chance lost by keeping that order, and `mayKeep` is true if the loss is
   * too small to matter.
   */
  coach: { order: string[]; win: Estimate; cost: alternatives.Gain; mayKeep: boolean };
  /** How many unnamed typical players fill each side. */
  unnamed: Record<Side, number>;
  /** Every like-for-like change, each valued alone. */
  substitutions: Substitution[];
  /** The changes worth making, each valued with those before it made. */
  changes: Change[];
  /** Whom to leave out if the opponent loses a player. Null if we already have fewer players. */
  ifTheyLoseOne: ReturnType<typeof alternatives.ifTheyLoseOne>;
  toss: alternatives.Toss[];
  training: ReturnType<typeof alternatives.training>;
  /** Everyone, substitutes too, who has no kick in the data and no typed rate. */
  newcomers: string[];
  /** The joint draws behind `takers`, for live odds. */
  rates: Record<Side, Rate[]>;
}

const namesOf = (players: readonly Player[]) => players.map(({ player }) => player);

function describeTakers(teams: Teams, side: Side, assumptions: Assumptions): Taker[] {
  return ratingsOf(teams, side, assumptions).map(({ mean, rate }, index) => {
    const taker = teams[side][index]!;
    const { player, role, willing = true, asTaker } = taker;
    const { lower, upper } = estimate(typeof rate === "number" ? [rate] : rate);
    const tier = assumptions.tierOf(taker);
    return { player, role, tier, willing, ...recordOf(asTaker), mean, lower, upper };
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
  const alone = substitutions(standing, bench, them, assumptions);
  const dropped = bySide((side) =>
    onPitch(squads[side]).filter((player) => !orders[side].includes(player)),
  );

  return {
    order: namesOf(orders.us),
    win: estimate(wins),
    pressure: { id: pressure.id, description: pressure.description ?? "" },
    first,
    takers: bySide((side) =>
      describeTakers(orders, side, assumptions).map((taker, index) => ({
        place: index + 1,
        ...taker,
        fixed: orders[side][index]!.slot !== undefined,
      })),
    ),
    dropped: bySide((side) => namesOf(dropped[side])),
    spare: describeTakers({ us: dropped.us, them }, "us", assumptions),
    keepers: bySide((side) => describeKeeper(orders[side])),
    ...terms,
    coach: {
      order: namesOf(coach),
      win: estimate(coachWins),
      cost,
      mayKeep: cost.mean <= alternatives.NEGLIGIBLE,
    },
    unnamed: bySide(
      (side) => squads[side].filter(({ asTaker }) => asTaker.source === "typical").length,
    ),
    substitutions: alone,
    changes: changesInTurn(standing, bench, alone, them, assumptions),
    ifTheyLoseOne:
      ours.length < onPitch(squads.them).length
        ? null
        : alternatives.ifTheyLoseOne({ us: ours, them }, assumptions),
    toss: alternatives.toss(orders, assumptions),
    training: alternatives.training(orders, wins, assumptions),
    newcomers: namesOf(
      [...squads.us, ...squads.them].filter(({ asTaker }) => asTaker.source === "newcomer"),
    ),
    rates: bySide((side) => ratingsOf(orders, side, assumptions).map(({ rate }) => rate)),
  };
}
