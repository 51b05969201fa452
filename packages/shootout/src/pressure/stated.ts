import { SpotkickError } from "@spotkick/core";
import type { Pressure } from "./pressure.ts";

function readChances(settings: string, count: number, example: string): number[] {
  const values = settings.split(",").map((text) => (text.trim() ? Number(text) : Number.NaN));
  if (values.length === count && values.every((value) => value >= 0 && value <= 1)) return values;
  const wanted = count === 1 ? "one number" : `${count} numbers`;
  throw new SpotkickError(
    "usage",
    `This pressure model needs ${wanted} from 0 to 1, as in ${example}, not "${settings}".`,
  );
}

export const none: Pressure = {
  id: "none",
  description: "Every taker scores at their own rate, whatever the score",
  chance: (rate) => rate,
};

function bySlot(opener: number, follower: number): Pressure {
  return {
    id: `slot:${opener},${follower}`,
    description: `The first kick of each round is scored with chance ${opener}, and the second with chance ${follower}`,
    alone: ({ second }) => (second ? follower : opener),
  };
}

export const slot: Pressure = {
  ...bySlot(0.75, 0.667),
  configure: (settings) =>
    bySlot(...(readChances(settings, 2, "slot:0.75,0.667") as [number, number])),
};

function whenFacingDefeat(drop: number): Pressure {
  return {
    id: `must-score:${drop}`,
    description: `A taker's rate falls by ${drop} when a miss would lose at once`,
    chance: (rate, { mustScore }) => (mustScore ? Math.max(0, rate - drop) : rate),
  };
}

export const mustScore: Pressure = {
  ...whenFacingDefeat(0.15),
  configure: (settings) => whenFacingDefeat(readChances(settings, 1, "must-score:0.15")[0]!),
};
