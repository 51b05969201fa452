import type { TieScouting } from "@spotkick/scouting";
import type { Logit, Plan, Rate, Side } from "@spotkick/shootout";
import type { Page } from "../page/page.ts";
import { SCOUTING_STYLES, tieSection } from "../scouting/index.ts";
import type { SheetData } from "./data.ts";
import { LIVE_STYLES } from "./live-styles.ts";
import { planSections } from "./sections.ts";
import { SHEET_STYLES } from "./styles.ts";

export interface SheetSettings {
  teams: Record<Side, string>;
  /** Where the figures come from and how old they are, as one sentence. */
  basis: string;
  /** The default export of `@spotkick/report/live-script`. */
  liveScript: string;
  /** The fitted coefficients of the plan's pressure model. Leave it out for a built-in model. */
  logit?: Logit;
  /** What a coach should know about the data, each in a short sentence. */
  warnings?: readonly string[];
  /** Adds the keeper's card, as a page of its own and in live mode. */
  scouting?: TieScouting;
}

declare const crypto: { getRandomValues(into: Uint32Array): Uint32Array };

const WITHOUT_SCRIPTS =
  "This viewer runs no scripts, so the Live tab, which follows the shootout kick by kick, is missing. The plan below is complete. To use Live, open the file in a web browser.";

/** Six decimals halve the file, and move no odds by as much as 1e-6. */
const rounded = (rate: Rate) =>
  typeof rate === "number" ? rate : Array.from(rate, (draw) => Number(draw.toFixed(6)));

function sheetData(plan: Plan, settings: SheetSettings): SheetData {
  const { teams, logit, warnings = [], scouting } = settings;
  return {
    id: crypto.getRandomValues(new Uint32Array(2)).join("-"),
    teams,
    roster: { ...plan.roster, draws: plan.roster.draws.map(rounded) },
    pressure: logit ? { logit, description: plan.pressure.description } : plan.pressure.id,
    warnings,
    scouting,
  };
}

/**
 * The match sheet. It prints as one A4 page, plus one for the keeper's card, and has a live mode on
 * a screen. Turn the result into HTML with `toPage`.
 */
export function matchSheet(plan: Plan, settings: SheetSettings): Page {
  const { teams, basis, liveScript, warnings = [], scouting } = settings;
  return {
    title: `Shootout plan: ${teams.us} v ${teams.them}`,
    subtitle: basis,
    sections: [
      ...planSections(plan, teams, warnings).map((blocks) => ({ blocks })),
      scouting && tieSection(scouting, teams),
    ],
    styles: SCOUTING_STYLES + SHEET_STYLES + LIVE_STYLES,
    script: { code: liveScript, data: sheetData(plan, settings), without: WITHOUT_SCRIPTS },
  };
}
