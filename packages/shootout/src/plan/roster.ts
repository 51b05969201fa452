// Everyone who may yet play, rated against every keeper whom they may face: a plan that needs no fit.
import type { Pressure } from "../pressure/pressure.ts";
import type { Rate } from "../solver/setup.ts";
import type { Terms } from "./assess.ts";
import { centred, type Rating, shifted } from "./rating.ts";
import { bySide, opposite, type Player, type Side } from "./squad.ts";
import { type Assumptions, type First, keeperOf, type Teams } from "./tie.ts";
import type { Tier } from "./tiers.ts";

export interface RosterPlayer extends Player {
  tier: Tier;
  /** Where `draws` has the player's chance against the keeper of the plan. */
  column: number;
  /** The mean chance against each of the other side's `keepers`. */
  means: number[];
  /** Which of the side's `keepers` this player counts as in goal. */
  inGoal: number;
  given: Record<"asTaker" | "asKeeper", boolean>;
}

/** Plain data but for `draws`. */
export interface Roster {
  /** In the order of the squad lists. */
  players: Record<Side, RosterPlayer[]>;
  /** These stand for substitutes who are on no list. */
  strangers: Record<Side, RosterPlayer[]>;
  /** The planned order, as places in `players`. */
  order: Record<Side, number[]>;
  /** Where `draws` has what a stranger scores against each keeper. The first is a typical keeper, and the last a stand-in. */
  keepers: Record<Side, number[]>;
  draws: Rate[];
  first: First;
  terms: Terms;
}

export function rosterOf(
  { squads, strangers, orders }: Record<"squads" | "strangers" | "orders", Teams>,
  { ratingOf, isGiven, tierOf, first }: Assumptions,
  terms: Terms,
): Roster {
  const draws: Rate[] = [];
  const columnOf = (taker: Player, keeper?: Player) => draws.push(ratingOf(taker, keeper).rate) - 1;
  const keepers = bySide((side) => [
    undefined,
    ...squads[side].filter(({ role }) => role === "keeper"),
    { ...strangers[side][0]!, standsIn: true },
  ]);
  const rated = (teams: Teams) =>
    bySide((side) =>
      teams[side].map((player) => ({
        ...player,
        tier: tierOf(player),
        column: columnOf(player, keeperOf(orders[opposite(side)])),
        means: keepers[opposite(side)].map((keeper) => ratingOf(player, keeper).mean),
        inGoal: Math.max(0, keepers[side].indexOf(player)),
        given: { asTaker: isGiven(player, "asTaker"), asKeeper: isGiven(player, "asKeeper") },
      })),
    );
  return {
    players: rated(squads),
    strangers: rated(strangers),
    order: bySide((side) => orders[side].map((player) => squads[side].indexOf(player))),
    keepers: bySide((side) =>
      keepers[side].map((keeper) => columnOf(strangers[opposite(side)][0]!, keeper)),
    ),
    draws,
    first,
    terms,
  };
}

/**
 * Draws for every pair would make a sheet of megabytes. So against another keeper a taker's draws
 * move as a stranger's do on the logit scale, and are then centred on the model's mean for the pair.
 */
export function assumptionsOf(roster: Roster, pressure: Pressure): Assumptions {
  const { players, order, keepers, draws, first } = roster;
  const planned = bySide((side) =>
    Math.max(0, ...order[side].map((player) => players[side][player]!.inGoal)),
  );
  const known = new Map<string, Rating>();

  function rate({ side, column, means }: RosterPlayer, inGoal: number): Rating {
    const rating = { mean: means[inGoal]!, rate: draws[column]! };
    const was = planned[opposite(side)];
    if (inGoal === was) return rating;
    const against = (keeper: number) => ({
      mean: roster.strangers[side][0]!.means[keeper]!,
      rate: draws[keepers[opposite(side)][keeper]!]!,
    });
    return centred({ ...shifted(rating, against(was), against(inGoal)), mean: rating.mean });
  }

  return {
    pressure,
    first,
    isGiven: (player: RosterPlayer, role) => player.given[role],
    tierOf: ({ tier }: RosterPlayer) => tier,
    ratingOf(taker, keeper) {
      const inGoal = (keeper as RosterPlayer | undefined)?.inGoal ?? 0;
      const key = `${(taker as RosterPlayer).column} ${inGoal}`;
      if (!known.has(key)) known.set(key, rate(taker as RosterPlayer, inGoal));
      return known.get(key)!;
    },
  };
}
