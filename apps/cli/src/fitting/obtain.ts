// Turns a command's files and flags into data and fits, through @spotkick/workflow.
import { type Dataset, listed, type Plugin, SpotkickError } from "@spotkick/core";
import {
  type Evidence,
  type Fitted,
  fitEvidence,
  gatherEvidence,
  knownBefore,
  type ModelChoice,
  type Sources,
} from "@spotkick/workflow";
import { leavesFitAlone } from "../input/options.ts";
import { dataSources, type InputFlags, readInput } from "../input/read-input.ts";
import type { FlagsOf } from "../program/flag-values.ts";
import type { MODEL, TRAINING } from "../program/flags.ts";
import type { Session } from "../session/session.ts";
import { nameOf } from "../shootouts/wording.ts";
import { type OptionFlags, optionsGiven } from "./options.ts";
import { openSavedFits } from "./saved.ts";

type DataFlags = InputFlags & Pick<OptionFlags, "asOf">;

type ModelFlags = DataFlags &
  FlagsOf<typeof MODEL> &
  FlagsOf<typeof TRAINING> & { plotKind?: string; pressure?: string; playedUnder?: string };

async function readSources(paths: string[], flags: DataFlags, session: Session): Promise<Sources> {
  const { saved, earlier, files } = openSavedFits(paths, session.runner);
  if (saved && paths.length === 1 && leavesFitAlone(flags)) {
    const training = flags.training && (await readInput([], flags, session)).training;
    return { saved, data: saved.record.data, training };
  }
  // --training replaces a saved fit's training kicks. Training kicks inside a data file add to them.
  const kept = flags.training ? earlier.map(({ name, data }) => ({ name, data })) : earlier;
  const given = { ...flags, earlier: kept };
  const { data, training } = await readInput(dataSources(files, given), given, session);
  return { saved, data, training };
}

/** Reads the match data from data files or saved fits. */
export async function obtainData(
  files: string[],
  flags: DataFlags,
  session: Session,
): Promise<Dataset> {
  return knownBefore((await readSources(files, flags, session)).data, flags.asOf, session);
}

/** Reads the match data and the training kicks, which come from `--training` or else from a saved fit. */
export async function obtainEvidence(
  files: string[],
  flags: ModelFlags,
  session: Session,
): Promise<Evidence> {
  const sources = await readSources(files, flags, session);
  if (!sources.saved) checkModelChosen(flags, session);
  return gatherEvidence(sources, flags, session);
}

/** The flags that only some models accept, each with the model to fit when the user names none. */
const IMPLIED_MODELS = [
  ["prior", "--prior", "eb"],
  ["covariates", "--covariates", "eb"],
  ["halfLife", "--half-life", "crossed"],
  ["method", "--method", "crossed"],
] as const;

/**
 * The ids of the models in the plugins on the command line. A plugin whose pressure model or rule
 * the command uses was named for that instead.
 */
function pluginModels({ pressure, playedUnder }: ModelFlags, { named, runner }: Session): string[] {
  if (!named.every((plugin) => plugin && runner.plugins.includes(plugin))) {
    throw new SpotkickError(
      "plugin",
      "Nothing was fitted, because the plugin did not load. Fix the problem in the warning above, and run the command again.",
    );
  }
  const provides = (parts: readonly { id: string }[] = [], id = "") =>
    parts.some((part) => nameOf(part) === nameOf({ id }));
  return runner.plugins
    .filter((plugin) => named.includes(plugin))
    .filter(
      ({ pressures, rules }) => !provides(pressures, pressure) && !provides(rules, playedUnder),
    )
    .flatMap(({ models = [] }) => models.map((model) => model?.id));
}

/** The model that the flags ask for: by name, as a formula, or as the only model in the named plugins. */
function modelAskedFor(flags: ModelFlags, session: Session): string | undefined {
  if (flags.model !== undefined) return flags.model;
  if (flags.formula?.length) return "formula";
  const [only, ...others] = pluginModels(flags, session);
  return others.length > 0 ? undefined : only;
}

/** Refuses to fit the default model when the user has loaded several models of their own and chosen none. */
function checkModelChosen(flags: ModelFlags, session: Session): void {
  const ids = modelAskedFor(flags, session) === undefined ? pluginModels(flags, session) : [];
  if (ids.length === 0) return;
  throw new SpotkickError(
    "usage",
    `--plugin loaded several models: ${listed(ids)}. Choose which to fit, as in --model ${ids[0]}.`,
  );
}

export function modelChoiceOf(flags: ModelFlags, session: Session): ModelChoice {
  const { runner, config } = session;
  const model = modelAskedFor(flags, session);
  if (model !== undefined) checkModelNamed(model, session);
  const [, fallbackReason, fallback] =
    IMPLIED_MODELS.find(([key]) => flags[key] !== undefined) ?? [];
  return {
    model,
    fallback,
    fallbackReason,
    keepers: flags.keepers,
    betaPrior: flags.plotKind === "contour",
    optionsFor: (id) => optionsGiven([id], flags, runner)[0]!,
    usualOptions: config.options,
  };
}

/** Refuses a model id that two plugins share, or that is missing because its plugin failed to load. */
function checkModelNamed(id: string, { runner, problems }: Session): void {
  const hasIt = ({ models }: Plugin) => models?.some((model) => model?.id === id);
  const isLoaded = runner.models.some(({ model }) => model.id === id);
  if (runner.plugins.filter(hasIt).length > 1)
    throw new SpotkickError(
      "plugin",
      `Two models are called ${id}. Give the model in your plugin another id. For a .model file, rename the file.`,
    );
  if (!isLoaded && problems.length > 0)
    throw new SpotkickError(
      "plugin",
      `The model ${id} is not available, perhaps because a plugin did not load. Fix the problem in the warning above, and run the command again.`,
    );
  runner.model(id);
}

/** Fits the chosen model, or reuses a saved fit. `seconds` is the time spent fitting, or null for a saved fit. */
export async function obtainFit(
  files: string[],
  flags: ModelFlags,
  session: Session,
): Promise<Fitted & { seconds: number | null }> {
  const choice = modelChoiceOf(flags, session);
  const evidence = await obtainEvidence(files, flags, session);
  const started = process.uptime();
  const fitted = await fitEvidence(evidence, choice, session);
  const seconds = fitted.isSaved ? null : process.uptime() - started;
  return { ...fitted, seconds };
}
