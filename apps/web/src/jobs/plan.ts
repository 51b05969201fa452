import type { SquadMember } from "@spotkick/core";
import { renameSquad } from "@spotkick/data";
import liveScript from "@spotkick/report/live-script";
import { SCOUTING_STYLES, tieSection } from "@spotkick/report/scouting";
import * as sheet from "@spotkick/report/sheet";
import { formatPercent } from "@spotkick/report/table";
import type { Side } from "@spotkick/shootout";
import { planMatch, type Tie } from "@spotkick/workflow/plan";
import { drawBlocks, drawPage } from "./draw.ts";
import { type FitRequest, fitFiles } from "./fit.ts";
import { memoize } from "./memoize.ts";
import { contextFor } from "./models.ts";
import { readFiles } from "./read.ts";

type PlanRequest = FitRequest & Tie & { teams: Record<Side, string> };

const planOnce = memoize(async ({ input, model, squad, opponent, ...tie }: PlanRequest) => {
  const { aliases } = await readFiles(input);
  const renamed = (list: readonly SquadMember[]) => renameSquad(list, aliases);
  const lists = { squad: renamed(squad), opponent: opponent && renamed(opponent) };
  return planMatch(await fitFiles({ input, model }), { ...tie, ...lists }, contextFor(model));
}, 1);

export async function plan(tie: PlanRequest) {
  const { teams } = tie;
  const { plan, basis, notes, scouting } = await planOnce(tie);
  const card = scouting && tieSection(scouting, teams);
  return {
    win: plan.win.mean,
    chance: formatPercent(plan.win.mean),
    styles: SCOUTING_STYLES,
    html: drawBlocks([...sheet.planSections(plan, teams, notes).flat(), basis]),
    card: card && { heading: card.heading, html: drawBlocks(card.blocks) },
  };
}

export async function savePlan({ as, ...tie }: PlanRequest & { as: "sheet" | "card" }) {
  const { teams } = tie;
  const { plan, ...rest } = await planOnce(tie);
  if (as === "sheet")
    return drawPage(sheet.matchSheet(plan, { ...rest, warnings: rest.notes, teams, liveScript }));
  return drawPage({
    title: `The keeper's card: ${teams.us} v ${teams.them}`,
    subtitle: rest.basis,
    sections: [{ blocks: tieSection(rest.scouting!, teams).blocks }],
    footer: rest.scouting!.warnings.join(" "),
    styles: `${SCOUTING_STYLES}@media print { #section-1 { break-before: auto; } }`,
  });
}
