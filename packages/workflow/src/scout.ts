import { UNNAMED } from "@spotkick/data";
import { describeIncompleteFeeds } from "@spotkick/report/table";
import { type ScoutQuestion, scoutPlayers } from "@spotkick/scouting";
import { type Context, guarded, warned } from "./context.ts";
import type { Evidence } from "./evidence.ts";
import { chooseModel, fitEvidence, type ModelChoice } from "./fit.ts";

export type ScoutRequest = Omit<ScoutQuestion, "fit" | "training" | "seed">;

/** Where the takers shoot and the keepers dive. `fit` is the model behind the keepers' goals saved. */
export async function scoutEvidence(
  evidence: Evidence,
  question: ScoutRequest,
  choice: ModelChoice,
  context: Context,
) {
  const { data, training } = evidence;
  const { runner } = context;
  // Only the keepers' goals saved need a model of conversion, but a wrong option is refused anyway.
  const wantsKeepers =
    data.kicks?.keeper && (question.keepers || question.team || !question.takers);
  if (!wantsKeepers) chooseModel(evidence, choice, context);
  const { fit } = wantsKeepers
    ? await fitEvidence({ ...evidence, training: undefined }, choice, { runner })
    : {};
  const scouting = guarded(context, () =>
    scoutPlayers(data, { ...question, training, fit, seed: runner.seed }),
  );
  scouting.takers = scouting.takers.filter(({ player }) => !player.startsWith(UNNAMED));
  const unknown = question.squad
    ? []
    : [...scouting.takers, ...scouting.keepers].filter(({ id }) => id === null);
  const warnings = warned(context, [
    describeIncompleteFeeds(data),
    ...scouting.warnings,
    ...unknown.map(
      ({ player }) => `${player} has no kicks in the data, so the figures are the league's.`,
    ),
  ]);
  return { scouting, fit, warnings };
}
