// The plan as the sheet shows it. Live mode draws these again when the line-ups change.
import type { Assessment, Side } from "@spotkick/shootout";
import type { Block, Blocks } from "../page/blocks.ts";
import { adviceOn, caveatsOn, whoStarts } from "./advice.ts";
import { likelihood, percent, points, range } from "./numbers.ts";
import { orderTable, substitutionTable, tossTable } from "./tables.ts";

/** A smaller edge in going second is no reason to give up the chance that Sartor is right. */
const CLEAR_EDGE = 0.01;

export const CHANGES =
  "Changes before the whistle, best first. Each gain is in points of win chance, on top of the changes above it:";

function bestChange({ changes: [best], keepers, substitutions }: Assessment) {
  const label = "Best change before the whistle";
  // The figures flatter a stand-in, so they may show no gain from a real keeper.
  const reserve = keepers.us?.standsIn && substitutions.find(({ role }) => role === "keeper");
  if (reserve) {
    return { label, value: `${reserve.on} on`, detail: `A real keeper in place of ${reserve.off}` };
  }
  if (!best) return { label, value: "None", detail: "Nobody on the bench adds to our chance" };
  const { on, off, gain } = best;
  const doubt = gain.pGain === null ? "on your own figures" : `${likelihood(gain)} likely to help`;
  return { label, value: `${on} on`, detail: `For ${off}: ${points(gain.mean)} points, ${doubt}` };
}

function tossChoice({ toss }: Assessment) {
  const { first, second, pressure } = toss.at(-1)!;
  const label = "If we win the toss";
  return second.mean - first.mean >= CLEAR_EDGE
    ? { label, value: "Kick second", detail: `If the pressure model ${pressure} is right` }
    : { label, value: "Kick first", detail: "It may help, or make no difference" };
}

function headlines(plan: Assessment): Block {
  const chance = {
    label: `Our chance, ${whoStarts(plan)}`,
    value: percent(plan.win.mean),
    detail: range(plan.win) ? `Range ${range(plan.win)}` : "From the rates that you gave",
  };
  return {
    stats: [chance, bestChange(plan), ...(plan.first === "toss" ? [tossChoice(plan)] : [])],
  };
}

/** The headlines, the orders, the bench and toss, and the caveats. */
export function planSections(
  plan: Assessment,
  teams: Record<Side, string>,
  warnings: readonly string[],
): Blocks[] {
  const advice = adviceOn(plan);
  const takers = (side: Side): Blocks => [{ subheading: teams[side] }, orderTable(plan, side)];
  const bench: Blocks = [
    { subheading: "Before the whistle" },
    ...(plan.changes.length > 0
      ? [
          substitutionTable(plan.changes),
          `Each gain is in points of win chance, on top of the changes above it. ${advice.bench}`,
        ]
      : [advice.bench || "The squad list has nobody to bring on."]),
  ];
  const toss: Blocks = [{ subheading: "The toss" }, tossTable(plan), advice.toss];
  return [
    [headlines(plan), advice.mayKeep],
    [
      { beside: [takers("us"), takers("them")] },
      { list: [advice.order, advice.ownList, advice.numbers, advice.training].filter(Boolean) },
    ],
    [{ beside: advice.toss ? [bench, toss] : [bench] }],
    [{ subheading: "Bear in mind" }, { list: [...caveatsOn(plan), ...warnings] }],
  ];
}
