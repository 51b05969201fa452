import type { Logit, Plan, Rate, Side, Substitution } from "@spotkick/shootout";
import type { Blocks, Page } from "../page/page.ts";
import { adviceOn, caveatsOn, NOTICEABLE, whoStarts } from "./advice.ts";
import type { SheetData } from "./data.ts";
import { LIVE_STYLES } from "./live-styles.ts";
import { likelihood, percent, points, range } from "./numbers.ts";
import { SHEET_STYLES } from "./styles.ts";
import { orderTable, substitutionTable, tossTable } from "./tables.ts";

export interface SheetSettings {
  teams: Record<Side, string>;
  /** Where the figures come from and how old they are, as one sentence. */
  basis: string;
  /** The default export of `@spotkick/report/live-script`. */
  liveScript: string;
  /** The fit behind the plan's pressure model, unless that is a built-in one. */
  logit?: Logit;
  /** The model's warnings. */
  warnings?: readonly string[];
}

/** As many as fit on the page. */
const MAX_SUBSTITUTES = 6;
/** A smaller edge in going second is no reason to give up the chance that Sartor is right. */
const CLEAR_EDGE = 0.01;

/** Six decimals halve the file, and move no odds by as much as 1e-6. */
const written = (rate: Rate) =>
  typeof rate === "number" ? rate : Array.from(rate, (draw) => Number(draw.toFixed(6)));

function sheetData(plan: Plan, { teams, logit }: SheetSettings): SheetData {
  const takers = (side: Side) =>
    plan.takers[side].map(({ player, role, mean }, place) => ({
      player,
      keeper: role === "keeper",
      mean,
      rate: written(plan.rates[side][place]!),
    }));
  return {
    teams,
    takers: { us: takers("us"), them: takers("them") },
    pressure: logit ?? plan.pressure.id,
  };
}

function headlines(plan: Plan): Blocks[number] {
  const [best] = plan.substitutions;
  const helps = best && best.gain.mean >= NOTICEABLE;
  const toss = plan.toss.at(-1)!;
  const second = toss.second.mean - toss.first.mean >= CLEAR_EDGE;
  return {
    stats: [
      {
        label: `Our chance, ${whoStarts(plan)}`,
        value: percent(plan.win.mean),
        detail: range(plan.win) ? `Range ${range(plan.win)}` : "From the rates that you gave",
      },
      {
        label: "Best change before the whistle",
        value: helps ? `${best.on} on` : "None",
        detail: helps
          ? `For ${best.off}: ${points(best.gain.mean)} points, ${best.gain.pGain === null ? "on your own figures" : `${likelihood(best.gain)} likely to help`}`
          : "Nobody on the bench adds to our chance",
      },
      {
        label: "If we win the toss",
        value: second ? "Kick second" : "Kick first",
        detail: second
          ? `If the pressure model ${toss.pressure} is right`
          : "It may help, or make no difference",
      },
    ],
  };
}

function bench(substitutions: readonly Substitution[]): Blocks {
  if (substitutions.length === 0) return ["The squad list has nobody to bring on."];
  const best = substitutions.filter(
    ({ on }, index) => substitutions.findIndex((other) => other.on === on) === index,
  );
  const more =
    best.length > MAX_SUBSTITUTES ? `, for the top ${MAX_SUBSTITUTES} of ${best.length}` : "";
  return [
    substitutionTable(best.slice(0, MAX_SUBSTITUTES)),
    `Each substitute's best swap${more}, with its gain in points of win chance and how likely it is to help, unless it rests on your figures. Only those on the pitch at the end may kick.`,
  ];
}

/** One A4 page on paper. On a screen it also has a live mode. Draw it with `toPage`. */
export function matchSheet(plan: Plan, settings: SheetSettings): Page {
  const { teams, basis, liveScript, warnings = [] } = settings;
  const advice = adviceOn(plan);
  const takers = (side: Side): Blocks => [{ subheading: teams[side] }, orderTable(plan, side)];
  return {
    title: `Shootout plan: ${teams.us} v ${teams.them}`,
    subtitle: basis,
    sections: [
      { blocks: [headlines(plan), advice.mayKeep] },
      {
        blocks: [
          { beside: [takers("us"), takers("them")] },
          { list: [advice.order, advice.ownList, advice.numbers, advice.training].filter(Boolean) },
        ],
      },
      {
        blocks: [
          {
            beside: [
              [{ subheading: "Before the whistle" }, ...bench(plan.substitutions)],
              [{ subheading: "The toss" }, tossTable(plan), advice.toss],
            ],
          },
        ],
      },
      { blocks: [{ subheading: "Bear in mind" }, { list: [...caveatsOn(plan), ...warnings] }] },
    ],
    styles: SHEET_STYLES + LIVE_STYLES,
    script: { code: liveScript, data: sheetData(plan, settings) },
  };
}
