// Rates everyone who may yet play against every keeper whom they may face, so that the sheet can
// replan without the fit.
import type { Pressure } from "../pressure/pressure.ts";
import type { Rate } from "../solver/setup.ts";
import type { Terms } from "./assess.ts";
import { centred, type Rating, shifted } from "./rating.ts";
import { bySide, opposite, type Player, type Side } from "./squad.ts";
import { type Assumptions, type First, keeperOf, type Teams } from "./tie.ts";
import type { Tier } from "./tiers.ts";

export interface RosterPlayer extends Player {
  tier: Tier;
  /** The index in `draws` of this player's chance against the keeper who starts. */
  column: number;
  /** The mean chance against each of the other side's `keepers`. */
  means: number[];
  /** The index in the side's `keepers` that applies when this player is in goal. */
  inGoal: number;
  given: Record<"asTaker" | "asKeeper", boolean>;
}

/** All that `followMatch` needs. It is plain JSON, except for the typed arrays in `draws`. */
export interface Roster {
  /** In the order of the squad lists. */
  players: Record<Side, RosterPlayer[]>;
  /** Placeholders for substitutes who are not in the squad list. */
  strangers: Record<Side, RosterPlayer[]>;
  /** The planned order, as places in `players`. */
  order: Record<Side, number[]>;
  /**
   * For each keeper, the index in `draws` of an unlisted player's chance against them. The first is
   * a typical keeper, and the last an outfield player in goal.
   */
  keepers: Record<Side, number[]>;
  draws: Rate[];
  first: First;
  terms: Terms;
}

export function rosterOf(
  { squads, unlisted, orders }: Record<"squads" | "unlisted" | "orders", Teams>,
  { ratingOf, isGiven, tierOf, first }: Assumptions,
  terms: Terms,
): Roster {
  const draws: Rate[] = [];
  const columnOf = (taker: Player, keeper?: Player) => draws.push(ratingOf(taker, keeper).rate) - 1;
  const keepers = bySide((side) => [
    undefined,
    ...squads[side].filter(({ role }) => role === "keeper"),
    { ...unlisted[side][0]!, standsIn: true },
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
    strangers: rated(unlisted),
    order: bySide((side) => orders[side].map((player) => squads[side].indexOf(player))),
    keepers: bySide((side) =>
      keepers[side].map((keeper) => columnOf(unlisted[opposite(side)][0]!, keeper)),
    ),
    draws,
    first,
    terms,
  };
}

/**
 * Rebuilds the ratings from a roster. Storing draws for every taker and keeper would add megabytes
 * to the sheet. So after a change of keeper, a taker's draws are shifted on the logit scale as an
 * unlisted player's are, and centred on the model's mean for the pair.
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
