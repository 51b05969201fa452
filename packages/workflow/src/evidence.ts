import {
  asOf,
  type Dataset,
  type Fit,
  isoDate,
  isSpotkickError,
  listed,
  loadFit,
  openTraining,
  SpotkickError,
  type Training,
  trainingBefore,
} from "@spotkick/core";
import { describeTraining, formatCount } from "@spotkick/report/table";
import { type Context, reportWarnings } from "./context.ts";

/** What the user's files hold. */
export interface Sources {
  /**
   * The kicks or totals from matches. If the only file is a saved fit, this is the data inside it.
   */
  data: Dataset;
  /** The saved fit among the files, if there was one. */
  saved?: Fit;
  /** Kicks from training. They replace any in the saved fit. */
  training?: Dataset;
}

export interface EvidenceSettings {
  /** Use only what was known before this day, written as YYYY-MM-DD. */
  asOf?: string;
  /** How much a kick in training counts, where a kick in a match counts 1. */
  trainingWeight?: number;
}

/** The kicks that a job works from. */
export interface Evidence {
  data: Dataset;
  saved?: Fit;
  training?: Training;
}

const DAY_MS = 86_400_000;

/** Opens a saved fit's text. An error names the file. */
export function openSavedFit(name: string, text: string, context: Context): Fit {
  try {
    const fit = loadFit(text, context.runner);
    context.detail?.(`Read ${name}: a saved fit of ${fit.record.model}.`);
    return fit;
  } catch (error) {
    if (isSpotkickError(error)) error.message = `${name}: ${error.message}`;
    throw error;
  }
}

/** The day number of a date that is typed as YYYY-MM-DD. `field` is what an error calls it. */
export function readDay(text: string, field: string): number {
  const day = Date.parse(text) / DAY_MS;
  if (Number.isInteger(day) && isoDate(day) === text) return day;
  throw new SpotkickError(
    "usage",
    `Write ${field} as YYYY-MM-DD, such as 2020-07-01, not "${text}".`,
  );
}

/** The data as it was known before a day, which is written as YYYY-MM-DD. */
export function knownBefore(data: Dataset, date: string | undefined, context: Context): Dataset {
  if (date === undefined) return data;
  const day = readDay(date, "the cut-off date");
  const { data: known, undated, unfinished } = asOf(data, day);
  const leftOut = [...unfinished]
    .sort(([a], [b]) => a - b)
    .map(([season, kicks]) => `${formatCount(kicks, "kick")} of season ${season}`);
  const sentences = [
    `As of ${date}: ${formatCount(known.kicks!.taker.length, "kick")}.`,
    leftOut.length > 0 &&
      `Left out ${listed(leftOut)}, which have no date and so may be later than that day. Add their dates to use them.`,
    undated > 0 && `Left out ${formatCount(undated, "kick")} with no date or season.`,
  ];
  context.note?.(sentences.filter(Boolean).join(" "));
  return known;
}

function trainingOf(
  { data, saved, training: given }: Sources,
  settings: EvidenceSettings,
  context: Context,
): Training | undefined {
  const kept = saved?.record.training;
  const kicks = given ?? kept?.data;
  if (!kicks) {
    if (settings.trainingWeight === undefined) return undefined;
    throw new SpotkickError(
      "usage",
      "You gave a training weight, but no kicks from training. Add a file of training kicks, or leave out the weight.",
    );
  }
  const { training: all, doubts } = openTraining(
    kicks,
    data,
    settings.trainingWeight ?? kept?.weight,
  );
  // A kick with no date counts only if the year after its season began has ended.
  const day = settings.asOf === undefined ? undefined : new Date(settings.asOf);
  const training = day
    ? trainingBefore(all, day.getUTCFullYear() - 1, day.getTime() / DAY_MS)
    : all;
  reportWarnings(
    context,
    doubts.map((doubt) => `${doubt} If they are one player, spell the name alike in both files.`),
  );
  if (training) context.detail?.(describeTraining(training));
  else
    context.note?.(
      "No training kick is known to be from before the cut-off date, so none was used.",
    );
  return training;
}

/**
 * Drops kicks from after any cut-off date, and matches the players in the training kicks to those
 * in the match data.
 */
export function gatherEvidence(
  sources: Sources,
  settings: EvidenceSettings,
  context: Context,
): Evidence {
  const data = knownBefore(sources.data, settings.asOf, context);
  const training = trainingOf({ ...sources, data }, settings, context);
  return { data, saved: sources.saved, training };
}
