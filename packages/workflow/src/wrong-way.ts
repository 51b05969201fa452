import { SpotkickError } from "@spotkick/core";
import { WRONG_WAY_PRIORS, wrongWayKicks } from "@spotkick/scouting";
import type { Context } from "./context.ts";
import type { Evidence } from "./evidence.ts";
import { type Fitted, fitEvidence, type ModelChoice } from "./fit.ts";

/**
 * Fits a model in which a "goal" means that the keeper went the wrong way. The default model has
 * taker and keeper effects, with priors from the largest published fit. Returns undefined if no
 * kick has both a side and a dive.
 */
export async function fitWrongWayIfAny(
  { data: all, training }: Evidence,
  choice: ModelChoice,
  context: Context,
): Promise<Fitted | undefined> {
  const data = wrongWayKicks(all);
  if (!data) return undefined;
  const trained = training && wrongWayKicks(training.data);
  const evidence = { data, training: trained && { ...training, data: trained } };
  const hasKeepers = (data.keepers?.id.length ?? 0) > 1;
  const { intercept, taker, keeper } = WRONG_WAY_PRIORS;
  const formula = {
    formula: `goal ~ (1|taker)${hasKeepers ? " + (1|keeper)" : ""}`,
    priors: [intercept, taker, ...(hasKeepers ? [keeper] : [])].join(";"),
  };
  const usual =
    (choice.model ?? choice.fallback) ? {} : { model: "formula", usualOptions: { formula } };
  return fitEvidence(evidence, { ...choice, ...usual }, context);
}

/** Like `fitWrongWayIfAny`, but throws if no kick has both a side and a dive. */
export async function fitWrongWay(evidence: Evidence, choice: ModelChoice, context: Context) {
  const fitted = await fitWrongWayIfAny(evidence, choice, context);
  if (fitted) return fitted;
  throw new SpotkickError(
    "data",
    "No kick in the data says both where the ball went and where the keeper dived. To see who sends keepers the wrong way, add the columns shot_side and dive.",
  );
}
