import type { ModelChoice } from "../jobs/models.ts";
import { plain, work } from "../work/work.ts";

export const OWN_MODEL = "own";

/** The model behind the ranking, the scouting and the plan, for a job. */
export const chosenModel = (): ModelChoice =>
  work.models.chosen === OWN_MODEL ? plain(work.models.own ?? "") : work.models.chosen;
