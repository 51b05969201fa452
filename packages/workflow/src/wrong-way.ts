import { SpotkickError } from "@spotkick/core";
import { WRONG_WAY_PRIORS, wrongWayKicks } from "@spotkick/scouting";
import type { Context } from "./context.ts";
import type { Evidence } from "./evidence.ts";
import { type Fitted, fitEvidence, type ModelChoice } from "./fit.ts";

/**
 * A fit in which a "goal" is a keeper who went the wrong way. Unless the user names a model, it is takers
 * and keepers under priors from the largest published fit.
 */
export async function fitWrongWay(
  { data: all, training }: Evidence,
  choice: ModelChoice,
  context: Context,
): Promise<Fitted> {
  const data = wrongWayKicks(all);
  if (!data) {
    throw new SpotkickError(
      "data",
      "No kick in the data says both where the ball went and where the keeper dived. To see who sends keepers the wrong way, add the columns shot_side and dive.",
    );
  }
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
