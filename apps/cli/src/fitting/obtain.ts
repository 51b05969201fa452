import {
  asOf,
  type Dataset,
  type Fit,
  isoDate,
  keepersAsTakers,
  SpotkickError,
} from "@spotkick/core";
import { formatCount } from "@spotkick/report/table";
import { type InputFlags, readInput } from "../input/read-input.ts";
import { note, warn } from "../output/notes.ts";
import type { Session } from "../session/session.ts";
import { modelOptions, type OptionFlags, setsOptions } from "./options.ts";
import { openSavedFit } from "./saved.ts";

export interface DataFlags extends InputFlags {
  asOf?: string;
}

export interface ModelFlags extends DataFlags, OptionFlags {
  model?: string;
}

function cutOff(data: Dataset, text: string | undefined): Dataset {
  if (text === undefined) return data;
  const day = Date.parse(text) / 86_400_000;
  if (!/^\d{4}-\d\d-\d\d$/.test(text) || Number.isNaN(day) || isoDate(day) !== text) {
    throw new SpotkickError(
      "usage",
      `--as-of takes a date as YYYY-MM-DD, such as 2020-07-01, not "${text}".`,
    );
  }
  const { data: known, undated } = asOf(data, day);
  const bySeason = data.kicks!.date ? "" : ", from the seasons that had ended by then";
  const leftOut =
    undated > 0 ? ` Left out ${formatCount(undated, "kick")} with no date or season.` : "";
  note(`As of ${text}: ${formatCount(known.kicks!.taker.length, "kick")}${bySeason}.${leftOut}`);
  return known;
}

/** The data in the files, or in the saved fit that stands in for them. */
export async function obtainData(
  files: string[],
  flags: DataFlags,
  session: Session,
): Promise<Dataset> {
  const saved = openSavedFit(files, session.runner);
  return cutOff(saved?.record.data ?? (await readInput(files, flags, session)), flags.asOf);
}

/** The model that the flags imply, if they imply one. */
function impliedModel(flags: ModelFlags): string | undefined {
  if (flags.prior !== undefined || flags.covariates !== undefined) return "eb";
  return flags.method !== undefined || flags.halfLife !== undefined ? "crossed" : undefined;
}

export interface Obtained {
  fit: Fit;
  /** How long the fit took. Null for a saved one. */
  seconds: number | null;
}

/**
 * The fit that a command works from. A saved fit is used as it is, unless the flags ask for another
 * model, options or date: then its data is fitted afresh. `onKicks` is the default for kick-level data.
 */
export async function obtainFit(
  files: string[],
  flags: ModelFlags,
  session: Session,
  onKicks = "hb",
): Promise<Obtained> {
  const { runner } = session;
  if (flags.model !== undefined) runner.model(flags.model);
  const saved = openSavedFit(files, runner);
  const whole = cutOff(saved?.record.data ?? (await readInput(files, flags, session)), flags.asOf);
  const id =
    flags.model ?? saved?.record.model ?? impliedModel(flags) ?? (whole.kicks ? onKicks : "hb");

  const seesKeepers = runner.model(id).model.sees?.includes("keeper");
  const data =
    flags.keepers && !whole.takersAreKeepers && !(seesKeepers && whole.kicks?.keeper)
      ? keepersAsTakers(whole)
      : whole;
  if (data.takersAreKeepers && !flags.keepers) {
    throw new SpotkickError(
      "usage",
      "This is a fit of keepers, and has no takers. Give the takers' data, or use it with rank --keepers.",
    );
  }

  const sameModel = saved?.record.model === id ? saved : undefined;
  let obtained: Obtained;
  if (sameModel && sameModel.record.data === data && !setsOptions(flags)) {
    obtained = { fit: sameModel, seconds: null };
  } else {
    if (saved) note(`Fitting ${id} afresh to the saved fit's data.`);
    const config = sameModel ? { options: { [id]: sameModel.record.options } } : session.config;
    const [options] = modelOptions([id], flags, { ...session, config });
    const started = process.uptime();
    const fit = await runner.fit(id, data, { options });
    obtained = { fit, seconds: process.uptime() - started };
  }
  for (const warning of warningsOf(obtained.fit)) warn(warning);
  return obtained;
}

/** The fit's own warnings, and one more for a model whose estimates lean on the outcomes. */
export function warningsOf({ record, outcomeCovariates }: Fit): string[] {
  if (outcomeCovariates.length === 0) return record.warnings;
  const uses = `${record.model} uses covariates that depend on the outcomes (${outcomeCovariates.join(", ")}).`;
  return [
    ...record.warnings,
    `${uses} It can fit the past well and still forecast badly: check it with \`spotkick compare\`.`,
  ];
}
