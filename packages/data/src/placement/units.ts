// Coordinates on the goal line, which we hold as metres to the taker's right of the middle, and up.
import type { Height, Side } from "./words.ts";

const HALF_WIDTH = 3.66;
const BAR = 2.44;
const YARD = 0.9144;

/** For each system of units: the post on the taker's left, the other post, and the crossbar. */
const SYSTEMS = {
  metres: [-HALF_WIDTH, HALF_WIDTH, BAR],
  statsbomb: [36, 44, BAR / YARD],
  opta: [54.8, 45.2, 38],
  fotmob: [34 + HALF_WIDTH, 34 - HALF_WIDTH, BAR],
  yards: [-4, 4, BAR / YARD],
  feet: [-12, 12, 8],
  centimetres: [-366, 366, 244],
  "metres-from-post": [0, 2 * HALF_WIDTH, BAR],
  "share-of-goal": [0, 1, 1],
} as const;

export type ShotUnits = keyof typeof SYSTEMS;
export const SHOT_UNITS = Object.keys(SYSTEMS) as ShotUnits[];

const toMillimetre = (metres: number) => Math.round(metres * 1000) / 1000 + 0;

export function metresAcross(y: number, units: ShotUnits): number {
  const [left, right] = SYSTEMS[units];
  return toMillimetre(HALF_WIDTH * ((2 * (y - left)) / (right - left) - 1));
}

export const metresUp = (z: number, units: ShotUnits) =>
  toMillimetre((BAR * z) / SYSTEMS[units][2]);

export function sideAt(y: number): Side | undefined {
  if (Number.isNaN(y)) return undefined;
  return Math.abs(y) <= HALF_WIDTH / 3 ? "centre" : y < 0 ? "left" : "right";
}

export function heightAt(z: number): Height | undefined {
  if (Number.isNaN(z)) return undefined;
  return z < BAR / 3 ? "low" : z < (2 * BAR) / 3 ? "mid" : "high";
}

/** Room for a point that was marked by hand. */
const SLACK = 0.25;
/** The share of kicks on target that may be typos. */
const TYPO_SHARE = 0.08;
/** Among this many kicks, some go to each side. */
const ENOUGH = 6;

/** Whether the kicks on target, in metres, are inside the goal. */
export function areInGoal(across: readonly number[], up: readonly number[]): boolean {
  const mostly = (values: readonly number[], test: (value: number) => boolean) =>
    values.filter((value) => !test(value)).length <= TYPO_SHARE * values.length;
  return (
    mostly(across, (y) => Math.abs(y) <= HALF_WIDTH + SLACK) &&
    mostly(up, (z) => z >= -SLACK && z <= BAR + SLACK)
  );
}

/**
 * Whether all kicks are in the middle third, or all right of centre, which suggests wrong units.
 */
export function areClustered(across: readonly number[]): boolean {
  const isCentral = across.length >= ENOUGH && across.every((y) => sideAt(y) === "centre");
  return (isCentral || across.every((y) => y >= 0)) && new Set(across).size > 2;
}
