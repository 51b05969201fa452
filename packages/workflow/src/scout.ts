import { kicksOf } from "@spotkick/core";
import { UNNAMED } from "@spotkick/data";
import { type ScoutQuestion, scoutPlayers } from "@spotkick/scouting";
import { type Context, guarded, warned } from "./context.ts";
import type { Evidence } from "./evidence.ts";
import { fitEvidence, type ModelChoice } from "./fit.ts";

export type ScoutRequest = Omit<ScoutQuestion, "fit" | "training" | "seed">;

/** Each player's seasons, form and, where the data has them, sides. `fit` is the model behind the estimates. */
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
  const scouting = guarded(context, () =>
    scoutPlayers(data, { ...question, training, fit, seed: runner.seed }),
  );
  scouting.takers = scouting.takers.filter(({ player }) => !player.startsWith(UNNAMED));
  return { scouting, fit, warnings: [...warnings, ...warned(context, scouting.warnings)] };
}
