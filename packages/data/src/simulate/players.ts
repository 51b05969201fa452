import { nameKey, type Players, type Random } from "@spotkick/core";
import { drawGamma } from "@spotkick/core/math";

/** "Taker 1", "Taker 2" and so on. */
export function numbered(noun: string, count: number): string[] {
  return Array.from({ length: count }, (_, at) => `${noun} ${at + 1}`);
}

/** Players with the ids that reading them from a file would give. */
export function numberedPlayers(noun: string, count: number): Players {
  const name = numbered(noun, count);
  return { id: name.map(nameKey), name };
}

const WORKLOAD_SHAPE = 0.4;

/** How much a player is used, with mean 1. As in real leagues, a few take most of the kicks. */
export function drawWorkload(random: Random): number {
  return drawGamma(random, WORKLOAD_SHAPE) / WORKLOAD_SHAPE;
}
