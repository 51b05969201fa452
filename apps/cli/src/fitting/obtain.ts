// Turns a command's files and flags into what the workflow takes.
import { type Dataset, type Plugin, SpotkickError } from "@spotkick/core";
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
import { note } from "../output/notes.ts";
import type { FlagsOf } from "../program/flag-values.ts";
import type { MODEL, TRAINING } from "../program/flags.ts";
import type { Session } from "../session/session.ts";
import { type OptionFlags, optionsGiven } from "./options.ts";
import { openSavedFits } from "./saved.ts";

export type DataFlags = InputFlags & Pick<OptionFlags, "asOf">;

export type ModelFlags = DataFlags &
  FlagsOf<typeof MODEL> &
  FlagsOf<typeof TRAINING> & { plotKind?: string };

async function readSources(paths: string[], flags: DataFlags, session: Session): Promise<Sources> {
  const { saved, earlier, files } = openSavedFits(paths, session.runner);
  if (saved && paths.length === 1 && leavesFitAlone(flags)) {
    const training = flags.training && (await readInput([], flags, session)).training;
    return { saved, data: saved.record.data, training };
  }
  // The files of --training replace a saved fit's, and a log's own training kicks add to them.
  const kept = flags.training ? earlier.map(({ name, data }) => ({ name, data })) : earlier;
  const given = { ...flags, earlier: kept };
  const { data, training } = await readInput(dataSources(files, given), given, session);
  return { saved, data, training };
}

/** The data in the files, or in the saved fit that stands in for them. */
export async function obtainData(
  files: string[],
  flags: DataFlags,
  session: Session,
): Promise<Dataset> {
  return knownBefore((await readSources(files, flags, session)).data, flags.asOf, session);
}

/** The same, with the kicks of `--training` or else those in the saved fit. */
export async function obtainEvidence(
  files: string[],
  flags: ModelFlags,
  session: Session,
): Promise<Evidence> {
  return gatherEvidence(await readSources(files, flags, session), flags, session);
}

/** The flags that only some models take, each with the model that it implies. */
const IMPLYING = [
  ["prior", "--prior", "eb"],
  ["covariates", "--covariates", "eb"],
  ["halfLife", "--half-life", "crossed"],
  ["method", "--method", "crossed"],
] as const;

/** The one model that the plugins on the command line bring, if that is all that they bring. */
function pluginsModel({ named }: Session): string | undefined {
  if (named.includes(undefined)) {
    throw new SpotkickError(
      "plugin",
      "Nothing was fitted, because the plugin did not load. Mend it as the warning above says.",
    );
  }
  const [only, ...others] = [...new Set(named)].flatMap((plugin) => plugin!.models ?? []);
  const bringsMore = named.some((plugin) => plugin!.rules?.length || plugin!.pressures?.length);
  return others.length > 0 || bringsMore ? undefined : only?.id;
}

export function modelChoiceOf(flags: ModelFlags, session: Session): ModelChoice {
  const { runner, config } = session;
  const model = flags.model ?? (flags.formula?.length ? "formula" : pluginsModel(session));
  if (model !== undefined) checkModelNamed(model, session);
  const [, fallbackReason, fallback] = IMPLYING.find(([key]) => flags[key] !== undefined) ?? [];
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

/** A model that a plugin failed to bring is not unknown, and a namesake must not stand in for it. */
function checkModelNamed(id: string, { runner, problems }: Session): void {
  const hasIt = ({ models }: Plugin) => models?.some((model) => model?.id === id);
  const isLoaded = runner.models.some(({ model }) => model.id === id);
  if (runner.plugins.filter(hasIt).length > 1)
    throw new SpotkickError("plugin", `Two models are called ${id}. Rename the plugin's.`);
  if (!isLoaded && problems.length > 0)
    throw new SpotkickError(
      "plugin",
      `No model ${id} was loaded. Mend the plugin as the warning above says.`,
    );
  runner.model(id);
}

/** The fit that a command works from, and the seconds that it took, which are null for a saved one. */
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
  const unused = session.runner.models.find(({ plugin }) => session.named.includes(plugin));
  if (unused && !choice.model && !evidence.saved)
    note(
      `This uses the model ${fitted.fit.model.id}. For the plugin's, add --model ${unused.model.id}.`,
    );
  return { ...fitted, seconds };
}
