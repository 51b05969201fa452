// Where no side is better, the best play is to choose at random, which people do badly. So the plan draws lots.
import { createRandom } from "@spotkick/core";
import { FOOT_SHARES } from "./hypotheses.ts";
import { type Foot, forFoot, SIDES, type Side, type Three } from "./sides.ts";

export interface Lots {
  /**
   * A key made from the tie's inputs. The same tie always draws the same lots, and other ties draw
   * different ones.
   */
  tie: string;
  /** The equilibrium's odds of natural side, centre and other side, for a dive and for a shot. */
  odds: Record<"dive" | "shot", Three>;
}

/**
 * Draws a side at random, at the equilibrium's odds. Each taker's `name` and each of their kicks
 * (1, 2 and so on) has its own draw.
 */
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
