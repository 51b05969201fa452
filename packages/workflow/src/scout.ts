import { kicksOf } from "@spotkick/core";
import { UNNAMED } from "@spotkick/data";
import { type ScoutQuestion, scoutPlayers } from "@spotkick/scouting";
import { type Context, reportWarnings, runGuarded } from "./context.ts";
import type { Evidence } from "./evidence.ts";
import { fitEvidence, type ModelChoice } from "./fit.ts";

export type ScoutRequest = Omit<ScoutQuestion, "fit" | "training" | "seed">;

/**
 * Fits a model and scouts the players: their seasons, their form and, if the data has them, their
 * sides. The model is returned as `fit`.
 */
export async function scoutEvidence(
  evidence: Evidence,
  question: ScoutRequest,
  choice: ModelChoice,
  context: Context,
) {
  const { data, training } = evidence;
  const { runner } = context;
  kicksOf(data, "Scouting");
  const { fit, warnings } = await fitEvidence({ ...evidence, training: undefined }, choice, {
    runner,
  });
  const scouting = runGuarded(context, () =>
    scoutPlayers(data, { ...question, training, fit, seed: runner.seed }),
  );
  scouting.takers = scouting.takers.filter(({ player }) => !player.startsWith(UNNAMED));
  return { scouting, fit, warnings: [...warnings, ...reportWarnings(context, scouting.warnings)] };
}
