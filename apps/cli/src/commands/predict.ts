import { SpotkickError } from "@spotkick/core";
import { notesOn, predictionSections } from "@spotkick/report/table";
import { isAboutKeepers, predictKick } from "@spotkick/workflow/predict";
import { obtainFit } from "../fitting/obtain.ts";
import { showNotes } from "../output/notes.ts";
import type { FlagsOf } from "../program/flag-values.ts";
import type { Run } from "../program/spec.ts";
import type { predict as command } from "../program/takers.ts";

type Flags = FlagsOf<typeof command>;

function pairOf(text: string): [string, string] {
  const [, column, value] = /^([^=]+)=(.+)$/s.exec(text)?.map((part) => part.trim()) ?? [];
  if (column && value) return [column, value];
  throw new SpotkickError(
    "usage",
    `--with needs a column and a value, such as age=24. You gave "${text}".`,
  );
}

export const run: Run<Flags> = async (files, flags, session) => {
  const { taker, keeper, versus, over } = flags;
  if ((taker ?? keeper) === undefined && (over === undefined || versus !== undefined))
    throw new SpotkickError("usage", 'Name a taker or a keeper, as in --taker "Max Kruse".');
  const values = Object.fromEntries((flags.with ?? []).map(pairOf));
  const question = { ...flags, values, newcomers: flags.new };
  const keepers = isAboutKeepers(question);
  const about = [taker, keeper, versus].filter((name) => name !== undefined);
  const fitted = await obtainFit(files, { ...flags, keepers, about }, session);
  const { fit } = fitted;
  const { prediction } = predictKick(fitted, question, session);
  showNotes(notesOn(fit, versus === undefined ? undefined : `${prediction.role}s`));

  const { forecasts, matchups: _matchups, newcomers: _newcomers, ...asked } = prediction;
  return {
    json: { model: fit.model.id, ...asked, ...forecasts[0], versus: forecasts[1] ?? null },
    fit,
    sections: predictionSections(prediction),
    details: [`The model is ${fit.model.id}.`],
    plot: ({ predictionPlot, withWarnings }) =>
      withWarnings(predictionPlot(fit, prediction), fitted.warnings),
  };
};
