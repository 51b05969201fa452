import {
  asOf,
  type Dataset,
  defaultModel,
  type Fit,
  fitKeepers,
  isoDate,
  likelyIncompleteFeeds,
  listed,
  openTraining,
  type Plugin,
  SpotkickError,
  type Training,
  trainingBefore,
} from "@spotkick/core";
import { describeTraining, formatCount, warningsOf } from "@spotkick/report/table";
import { leavesFitAlone } from "../input/options.ts";
import { type InputFlags, readInput } from "../input/read-input.ts";
import { note, warn } from "../output/notes.ts";
import type { FlagsOf } from "../program/flag-values.ts";
import type { MODEL, TRAINING } from "../program/flags.ts";
import { BUNDLED } from "../session/bundled.ts";
import type { Session } from "../session/session.ts";
import { modelOptions, type OptionFlags, setsOptions } from "./options.ts";
import { openSavedFits } from "./saved.ts";

export type DataFlags = InputFlags & Pick<OptionFlags, "asOf">;

export type ModelFlags = DataFlags &
  FlagsOf<typeof MODEL> &
  FlagsOf<typeof TRAINING> & { plotKind?: string; plugin?: string[] };

function cutOff(data: Dataset, text: string | undefined): Dataset {
  if (text === undefined) return data;
  const day = Date.parse(text) / 86_400_000;
  if (!/^\d{4}-\d\d-\d\d$/.test(text) || Number.isNaN(day) || isoDate(day) !== text) {
    throw new SpotkickError(
      "usage",
      `--as-of takes a date as YYYY-MM-DD, such as 2020-07-01, not "${text}".`,
    );
  }
  const { data: known, undated, unfinished } = asOf(data, day);
  const leftOut = [...unfinished]
    .sort(([a], [b]) => a - b)
    .map(([season, kicks]) => `${formatCount(kicks, "kick")} of season ${season}`);
  const sentences = [
    `As of ${text}: ${formatCount(known.kicks!.taker.length, "kick")}.`,
    leftOut.length > 0 &&
      `Left out ${listed(leftOut)}, which have no date: a season is surely over only when the next year ends.`,
    undated > 0 && `Left out ${formatCount(undated, "kick")} with no date or season.`,
  ];
  note(sentences.filter(Boolean).join(" "));
  return known;
}

export interface Source {
  data: Dataset;
  /** The saved fit among the files, if there was one. */
  saved: Fit | undefined;
}

export async function obtainSource(
  paths: string[],
  flags: DataFlags,
  session: Session,
): Promise<Source> {
  const { saved, earlier, files } = openSavedFits(paths, session.runner);
  const whole =
    saved && paths.length === 1 && leavesFitAlone(flags)
      ? saved.record.data
      : await readInput(files, { ...flags, earlier }, session);
  return { saved, data: cutOff(whole, flags.asOf) };
}

/** The data in the files, or in the saved fit that stands in for them. */
export async function obtainData(
  files: string[],
  flags: DataFlags,
  session: Session,
): Promise<Dataset> {
  return (await obtainSource(files, flags, session)).data;
}

/** The kicks of `--training`, or else those in the saved fit. */
export async function obtainTraining(
  { data, saved }: Source,
  flags: ModelFlags,
  session: Session,
): Promise<Training | undefined> {
  const kept = saved?.record.training;
  const whole = flags.training
    ? await readInput(flags.training, { ...flags, shared: true, isTraining: true }, session)
    : kept?.data;
  if (!whole) {
    if (flags.trainingWeight === undefined) return undefined;
    throw new SpotkickError("usage", "--training-weight needs kicks from --training FILE.");
  }
  const weight = flags.trainingWeight ?? kept?.weight;
  const { training: all, doubts } = openTraining(whole, data, weight);
  // A season is surely over when the next year ends. `obtainSource` has checked the date.
  const asOfDay = new Date(flags.asOf ?? 0);
  const training = flags.asOf
    ? trainingBefore(all, asOfDay.getUTCFullYear() - 1, asOfDay.getTime() / 86_400_000)
    : all;
  for (const doubt of doubts)
    warn(`${doubt} If they are one player, spell him alike in both files.`);
  note(training ? describeTraining(training) : "No training kick counts as of that day.");
  return training;
}

/** The model that the flags imply, if they imply one. */
function impliedModel(flags: ModelFlags): string | undefined {
  if (flags.prior !== undefined || flags.covariates !== undefined) return "eb";
  return flags.method !== undefined || flags.halfLife !== undefined ? "crossed" : undefined;
}

/** The model that the flags name or imply, else a saved fit's, else the default, with its options. */
export function chooseModel({ data, saved }: Source, flags: ModelFlags, session: Session) {
  const betaPrior = flags.plotKind === "contour";
  const savedSuits = !betaPrior || saved?.record.parameters.some(({ name }) => name === "nu");
  const id =
    flags.model ??
    (flags.formula?.length ? "formula" : undefined) ??
    (savedSuits ? saved?.record.model : undefined) ??
    impliedModel(flags) ??
    defaultModel(data, { keepers: flags.keepers, betaPrior });
  const config =
    saved?.record.model === id && !flags.formula?.length
      ? { options: { [id]: saved.record.options } }
      : session.config;
  return { id, options: modelOptions([id], flags, { ...session, config })[0] };
}

/** A fit of crossed that was saved before that allowed for incomplete feeds, and whose data has one. */
function overlooksFeeds({ record: { model, diagnostics, data } }: Fit): boolean {
  return (
    model === "crossed" &&
    !diagnostics.incompleteFeeds &&
    likelyIncompleteFeeds(data.kicks).length > 0
  );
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

export interface Obtained {
  fit: Fit;
  /** All the data. A fit of keepers may hold only their totals. */
  data: Dataset;
  /** How long the fit took. Null for a saved one. */
  seconds: number | null;
  /** The user has been told. */
  warnings: string[];
}

/**
 * The fit that a command works from. A saved fit is used as it is, unless the flags ask for another
 * model, options or date, or other files add to it: then its data is fitted afresh.
 */
export async function obtainFit(
  files: string[],
  flags: ModelFlags,
  session: Session,
): Promise<Obtained> {
  const { runner } = session;
  if (flags.model !== undefined) checkModelNamed(flags.model, session);
  const { data, saved } = await obtainSource(files, flags, session);
  if (data.takersAreKeepers && !flags.keepers) {
    throw new SpotkickError(
      "usage",
      "This is a fit of keepers, and has no takers. Give the takers' data, or use it with rank --keepers.",
    );
  }
  const { id, options } = chooseModel({ data, saved }, flags, session);
  const unused = runner.models.filter(({ plugin }) => !BUNDLED.includes(plugin));
  if (flags.plugin && !flags.model && !saved && !flags.formula?.length && unused.length > 0)
    note(`This uses the model ${id}. For the plugin's, add --model ${unused[0]!.model.id}.`);
  const fitTo = async (part: Dataset) =>
    saved?.record.model === id &&
    saved.record.data === part &&
    !setsOptions(flags) &&
    !overlooksFeeds(saved)
      ? saved
      : runner.fit(id, part, { options });
  const training = await obtainTraining({ data, saved }, flags, session);
  const started = process.uptime();
  const fit = await (flags.keepers ? fitKeepers(runner.model(id).model, data, fitTo) : fitTo(data));
  const seconds = fit === saved ? null : process.uptime() - started;
  if (saved && fit !== saved)
    note(
      `Fitted ${id} afresh to the saved fit's data${files.length > 1 ? " and the other files" : ""}.`,
    );
  const warnings = warningsOf(fit);
  for (const warning of warnings) warn(warning);
  return {
    fit: training || fit.record.training ? fit.withTraining(training) : fit,
    data,
    seconds,
    warnings,
  };
}
