import type { SquadMember } from "@spotkick/core";
import { renameSquad } from "@spotkick/data";
import liveScript from "@spotkick/report/live-script";
import { SCOUTING_STYLES, tieSection } from "@spotkick/report/scouting";
import * as sheet from "@spotkick/report/sheet";
import { formatPercent } from "@spotkick/report/table";
import { hasSides, scoutTie } from "@spotkick/scouting";
import { type PlanSettings, planTie, readShootoutLogs, type Side } from "@spotkick/shootout";
import { drawBlocks, drawPage } from "./draw.ts";
import { type FitRequest, fitFiles } from "./fit.ts";
import { keepingLatest } from "./latest.ts";
import { readFiles } from "./read.ts";

interface Tie
  extends FitRequest,
    Pick<PlanSettings, "first" | "opponentOrder" | "players" | "newcomers"> {
  squads: Record<Side, SquadMember[]>;
  pressure: string;
}

interface PlanRequest {
  tie: Tie;
  teams: Record<Side, string>;
}

const planOnce = keepingLatest(async ({ input, model, squads, pressure, ...settings }: Tie) => {
  const { fit, data, training, warnings } = await fitFiles({ input, model });
  const { aliases } = await readFiles(input);
  const lists = {
    squad: renameSquad(squads.us, aliases),
    opponent: renameSquad(squads.them, aliases),
  };
  const logs = pressure === sheet.FITTED ? readShootoutLogs(data) : undefined;
  const leftOut = logs && sheet.remarksOnShootouts(logs, "abab").leftOut;
  const fitted = logs && sheet.fitPressure(logs);
  const plan = planTie({ ...settings, ...lists, fit, pressure: fitted?.pressure ?? pressure });
  const scouting = hasSides(data)
    ? scoutTie(data, { ...lists, training, newcomers: settings.newcomers })
    : undefined;
  return {
    plan,
    basis: sheet.basisOf(fit),
    logit: fitted?.logit,
    warnings: [warnings, leftOut ?? [], scouting?.warnings ?? []].flat(),
    scouting,
  };
}, 1);

export async function plan({ tie, teams }: PlanRequest) {
  const { plan, basis, warnings, scouting } = await planOnce(tie);
  const card = scouting && tieSection(scouting, teams);
  return {
    win: plan.win,
    chance: formatPercent(plan.win.mean),
    html: drawBlocks([...sheet.planSections(plan, teams, warnings).flat(), basis]),
    card: card && drawBlocks([{ subheading: card.heading! }, ...card.blocks]),
  };
}

export async function savePlan({ tie, teams, as }: PlanRequest & { as: "sheet" | "card" }) {
  const { plan, ...rest } = await planOnce(tie);
  if (as === "sheet") return drawPage(sheet.matchSheet(plan, { ...rest, teams, liveScript }));
  return drawPage({
    title: `The keeper's card: ${teams.us} v ${teams.them}`,
    subtitle: rest.basis,
    sections: [{ blocks: tieSection(rest.scouting!, teams).blocks }],
    footer: rest.scouting!.warnings.join(" "),
    styles: `${SCOUTING_STYLES}@media print { #section-1 { break-before: auto; } }`,
  });
}
