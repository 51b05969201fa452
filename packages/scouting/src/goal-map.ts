// The chance that a kick on target goes in, by the part of the goal that it is aimed at.
import { type Dataset, kicksOf, Outcome } from "@spotkick/core";
import { betaQuantile, logistic, logit, sum } from "@spotkick/core/math";
import { cross } from "d3-array";
import { type PlacedKick, placementOf } from "./placed-kicks.ts";
import type { Estimate } from "./shares.ts";
import { HEIGHTS, type Height, named, SIDES, type Side } from "./sides.ts";

export interface Zone extends Estimate {
  /** The kicks on target, and how many of them went in. */
  kicks: number;
  goals: number;
}

export type GoalMap = Record<Side, Record<Height, Zone>>;

/** Four in five kicks on target go in: 3,432 of 4,288 in the Bundesliga. */
const USUAL_RATE = 0.8;
/**
 * Each zone's rate is shrunk towards what its side and height suggest, by a prior worth this many
 * kicks.
 */
const POOLING = 20;
/**
 * A failed kick with no recorded cause may have been a save. If such kicks exceed this share of the
 * saves, the map would overstate the chances, so none is made.
 */
const MOST_UNEXPLAINED = 0.1;

/**
 * Estimates the goal map. Returns null unless the data has sides and heights, and tells saves from
 * misses.
 */
export function goalMapOf(data: Dataset, level: number): GoalMap | null {
  const placement = placementOf(data);
  const zones = cross(SIDES, HEIGHTS, (side, height) => ({ side, height, kicks: 0, goals: 0 }));
  const zoneAt = (side: number, height: number) => zones[side * HEIGHTS.length + height]!;
  let unexplained = 0;
  kicksOf(data, "Scouting").outcome.forEach((outcome, kick) => {
    const [side, height] = [placement.side(kick), placement.height(kick)];
    if (!side || !height) return;
    const zone = zoneAt(SIDES.indexOf(side), HEIGHTS.indexOf(height));
    if (outcome === Outcome.failed) unexplained++;
    if (outcome === Outcome.goal || outcome === Outcome.saved) zone.kicks++;
    if (outcome === Outcome.goal) zone.goals++;
  });
  const saves = sum(zones.map(({ kicks, goals }) => kicks - goals));
  if (zones.every(({ kicks }) => kicks === 0) || unexplained > MOST_UNEXPLAINED * saves)
    return null;

  const pooled = (some: typeof zones, expected: number) =>
    (sum(some.map(({ goals }) => goals)) + POOLING * expected) /
    (sum(some.map(({ kicks }) => kicks)) + POOLING);
  const overall = pooled(zones, USUAL_RATE);

  function describe(zone: (typeof zones)[number]): Zone {
    const { kicks, goals } = zone;
    const lift = (key: "side" | "height") => {
      const alike = zones.filter((other) => other !== zone && other[key] === zone[key]);
      return logit(pooled(alike, overall)) - logit(overall);
    };
    const mean = pooled([zone], logistic(logit(overall) + lift("side") + lift("height")));
    const end = (p: number) =>
      betaQuantile(p, mean * (kicks + POOLING), (1 - mean) * (kicks + POOLING));
    return { mean, lower: end((1 - level) / 2), upper: end((1 + level) / 2), kicks, goals };
  }
  return named(SIDES, (side) => named(HEIGHTS, (height) => describe(zoneAt(side, height))));
}

/** The map's chance for each of these kicks that was on target in a known zone. */
export function onTarget(map: GoalMap, kicks: readonly PlacedKick[]) {
  return kicks.flatMap(({ side, height, outcome }) =>
    side && height && (outcome === "goal" || outcome === "saved")
      ? { chance: map[side][height].mean, goal: outcome === "goal" }
      : [],
  );
}
