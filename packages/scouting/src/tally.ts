import { type Dataset, kicksOf } from "@spotkick/core";
import { placementOf } from "./placed-kicks.ts";
import { type Foot, HEIGHTS, SIDES, type Three } from "./sides.ts";

/** Counts of left, centre and right, by the foot that struck the ball. */
export type ByFoot = Record<Foot | "unknown", Three>;

export const noCounts = (): ByFoot => ({ right: [0, 0, 0], left: [0, 0, 0], unknown: [0, 0, 0] });

export interface TakerTally {
  /** The foot used most often. A tie goes to the foot of the later kick. */
  foot: Foot | null;
  sides: ByFoot;
  heights: Three;
  /** The taker's rows among the kicks. */
  kicks: number[];
}

export const noKicks = (): TakerTally => ({
  foot: null,
  sides: noCounts(),
  heights: [0, 0, 0],
  kicks: [],
});

/** Each taker's and each keeper's counts, in the order of the data's totals. */
export function tallyPlacement(data: Dataset) {
  const { taker, keeper } = kicksOf(data, "Scouting");
  const { foot, side, height, dive } = placementOf(data);
  const takers = data.takers.id.map(noKicks);
  const keepers = (data.keepers?.id ?? []).map(() => ({
    dives: noCounts(),
    kicks: [] as number[],
  }));

  const leadOfRight = new Int32Array(takers.length);
  for (let kick = 0; kick < taker.length; kick++) {
    const [row, used] = [taker[kick]!, foot(kick)];
    if (!used) continue;
    const lead = leadOfRight[row]! + (used === "right" ? 1 : -1);
    leadOfRight[row] = lead;
    takers[row]!.foot = lead === 0 ? used : lead > 0 ? "right" : "left";
  }
  const footOf = (kick: number) => foot(kick) ?? takers[taker[kick]!]!.foot;

  for (let kick = 0; kick < taker.length; kick++) {
    const [own, inGoal] = [takers[taker[kick]!]!, keepers[keeper?.[kick] ?? -1]];
    const [used, shot, up, dived] = [footOf(kick), side(kick), height(kick), dive(kick)];
    own.kicks.push(kick);
    inGoal?.kicks.push(kick);
    if (shot) own.sides[used ?? "unknown"][SIDES.indexOf(shot)]!++;
    if (up) own.heights[HEIGHTS.indexOf(up)]!++;
    if (dived && inGoal) inGoal.dives[used ?? "unknown"][SIDES.indexOf(dived)]!++;
  }
  return { takers, keepers, footOf };
}

export type Tally = ReturnType<typeof tallyPlacement>;
