import {
  type Dataset,
  defaultModel,
  type Fit,
  fitKeepers,
  isSpotkickError,
  likelyIncompleteFeeds,
  type Purpose,
  SpotkickError,
} from "@spotkick/core";
import { warningsOf } from "@spotkick/report/table";
import type { Context } from "./context.ts";
import type { Evidence } from "./evidence.ts";

type Options = Record<string, unknown>;

export interface ModelChoice extends Purpose {
  /** The default is a saved fit's model, then `fallback`, then the one that suits the data. */
  model?: string;
  fallback?: string;
  /**
   * The user's setting that led to `fallback`. Errors name this setting, because the user never
   * chose that model.
   */
  fallbackReason?: string;
  /** The options that the user has set for the chosen model. With any, a saved fit is fitted afresh. */
  optionsFor?(model: string): Options;
  /**
   * Default options for each model, as from a config file. A saved fit's own options take priority.
   */
  usualOptions?: Record<string, Options>;
}

export interface Fitted {
  /** The fit, with any training kicks added. */
  fit: Fit;
  /** All the match data. A fit of keepers may hold only their totals. */
  data: Dataset;
  /** True if the saved fit was used without refitting. */
  isSaved: boolean;
  /**
   * The fit's warnings. They have not been shown yet, because which of them matter depends on the
   * question.
   */
  warnings: string[];
}

/**
 * Chooses the model to fit, and checks its options. `isChanged` is true if the user set any option.
 */
export function chooseModel({ data, saved }: Evidence, choice: ModelChoice, { runner }: Context) {
  const savedSuits =
    !choice.betaPrior || saved?.record.parameters.some(({ name }) => name === "nu");
  const id =
    choice.model ??
    (savedSuits ? saved?.record.model : undefined) ??
    choice.fallback ??
    defaultModel(data, choice);
  const given = choice.optionsFor?.(id) ?? {};
  // The priors of a saved formula are not meant for a new one.
  const keepsSaved = saved?.record.model === id && !("formula" in given);
  const standing = keepsSaved ? saved.record.options : choice.usualOptions?.[id];
  const options = runner.options(id, { ...standing, ...given });
  return { id, options, isChanged: Object.keys(given).length > 0 };
}

/**
 * Whether a saved fit of `crossed` must be refitted: its data has an incomplete feed, and it was
 * saved before the model allowed for those.
 */
function isStale({ record: { model, diagnostics, data } }: Fit): boolean {
  return (
    model === "crossed" &&
    !diagnostics.incompleteFeeds &&
    likelyIncompleteFeeds(data.kicks).length > 0
  );
}

/**
 * Returns the fit for a job. A saved fit is reused unless it is out of date, other files add to its
 * data, or the user asks for another model, other options or a cut-off date.
 */
export async function fitEvidence(
  evidence: Evidence,
  choice: ModelChoice,
  context: Context,
): Promise<Fitted> {
  const { data, saved, training } = evidence;
  const { runner } = context;
  if (data.takersAreKeepers && !choice.keepers) {
    throw new SpotkickError(
      "usage",
      "This data or saved fit holds only keepers, and no takers. Give the takers' data, or rank the keepers.",
    );
  }
  const { id, options, isChanged } = chooseModel(evidence, choice, context);
  const isEdited = saved?.record.model === id && saved.model.wasEdited?.(saved.record.state);
  const isCurrent = saved?.record.model === id && !isChanged && !isEdited && !isStale(saved);
  const isImplied = choice.fallbackReason && !choice.model && id === choice.fallback;
  const fitTo = async (part: Dataset) =>
    isCurrent && saved.record.data === part
      ? saved
      : runner.fit(id, part, { options }).catch((error) => {
          if (isImplied && isSpotkickError(error)) {
            error.message = error.message.replace(
              new RegExp(`^Model ${id}\\b:?`),
              choice.fallbackReason!,
            );
          }
          throw error;
        });
  const fit = await (choice.keepers
    ? fitKeepers(runner.model(id).model, data, fitTo)
    : fitTo(data));
  if (isEdited)
    context.note?.(`The model ${id} has changed since the fit was saved, so it was fitted afresh.`);
  else if (saved && fit !== saved)
    context.detail?.(`The model ${id} was fitted afresh to the data, in place of the saved fit.`);
  return {
    fit: training || fit.record.training ? fit.withTraining(training) : fit,
    data,
    isSaved: fit === saved,
    warnings: warningsOf(fit),
  };
}
