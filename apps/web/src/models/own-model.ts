import type { ModelChoice } from "../jobs/models.ts";
import { snapshot, work } from "../work/work.ts";

export const OWN_MODEL = "own";

/** The model that the user chose for ranking, scouting and planning, in a form that can be sent to the worker. */
export const chosenModel = (): ModelChoice =>
  work.models.chosen === OWN_MODEL ? snapshot(work.models.own ?? "") : work.models.chosen;
