// Where no side is better, the best play is to choose at random, which people do badly. So the plan draws lots.
import { createRandom } from "@spotkick/core";
import { FOOT_SHARES } from "./hypotheses.ts";
import { type Foot, forFoot, SIDES, type Side, type Three } from "./sides.ts";

export interface Lots {
  /** Stands for the tie's inputs, so that its lots repeat, and differ from any other tie's. */
  tie: string;
  /** The equilibrium's odds of natural side, centre and other side, for a dive and for a shot. */
  odds: Record<"dive" | "shot", Three>;
}

/** The lot for a taker's first kick, second kick and so on. `name` tells the taker from the others. */
export function drawLot(
  { tie, odds }: Lots,
  choice: "dive" | "shot",
  { name, foot }: { name: string; foot: Foot | null },
  kick: number,
): Side {
  const random = createRandom(tie, choice, name, kick);
  const likelyFoot = random() < FOOT_SHARES.right ? "right" : "left";
  const [left, centre] = forFoot(odds[choice], foot ?? likelyFoot);
  const lot = random();
  return SIDES[lot < left ? 0 : lot < left + centre ? 1 : 2];
}
