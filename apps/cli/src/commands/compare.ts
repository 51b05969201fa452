import { parse } from "node:path";
import { SpotkickError } from "@spotkick/core";
import { readMatrix } from "@spotkick/data";
import { type Candidate, type Criterion, compareModels, type OutsideMatrix } from "@spotkick/eval";
import {
  describeIncompleteFeeds,
  leaderboardSections,
  leaderboardTable,
} from "@spotkick/report/table";
import { type DataFlags, obtainData } from "../fitting/obtain.ts";
import { modelOptions, type OptionFlags } from "../fitting/options.ts";
import { firstSeason } from "../fitting/season.ts";
import { readOptionsOf } from "../input/options.ts";
import { sourceOf } from "../input/sources.ts";
import { warn } from "../output/notes.ts";
import type { LeaderboardPlotKind } from "../program/plot-flags.ts";
import type { Run } from "../program/spec.ts";
import type { Session } from "../session/session.ts";

interface Flags extends DataFlags, OptionFlags {
  models?: string[];
  test?: string;
  logLik?: string[];
  from?: string;
  only?: Criterion;
  plotKind?: LeaderboardPlotKind;
}

/** The regressions that `--covariates` adds to the leaderboard, beside their plain selves. */
const REGRESSIONS = ["eb", "bbbr"];

function candidatesFor({ covariates, ...flags }: Flags, session: Session): Candidate[] {
  const ids = flags.models ?? session.runner.models.map(({ model }) => model.id);
  if (ids.length === 0)
    throw new SpotkickError("usage", "--models needs ids, as in --models pooled,hb.");
  const options = modelOptions(ids, flags, session);
  const plain = ids.map((model, index) => ({ model, options: options[index] }));
  if (covariates === undefined) return plain;
  const regressions = plain.filter(({ model }) => REGRESSIONS.includes(model));
  if (regressions.length === 0)
    throw new SpotkickError(
      "usage",
      `--covariates needs ${REGRESSIONS.join(" or ")} among the models.`,
    );
  return [
    ...plain,
    ...regressions.map(({ model, options: own }) => ({
      model,
      label: `${model}+${covariates.replaceAll(",", "+")}`,
      options: { ...own, covariates },
    })),
  ];
}

async function readOutside(path: string, flags: Flags): Promise<OutsideMatrix> {
  return {
    label: parse(path).name,
    ...(await readMatrix(sourceOf(path), readOptionsOf(flags))),
  };
}

export const run: Run<Flags> = async (files, flags, session) => {
  const models = candidatesFor(flags, session);
  const from = firstSeason(flags.from);
  const data = await obtainData(files, flags, session);
  if (data.takersAreKeepers)
    throw new SpotkickError("usage", "This is a fit of keepers, and compare needs takers.");
  const feeds = describeIncompleteFeeds(data);
  if (feeds) warn(`${feeds} The scores are for the kicks as they were logged.`);
  const test =
    flags.test === undefined
      ? undefined
      : await obtainData([flags.test], { ...flags, asOf: undefined, shared: true }, session);
  const matrices = await Promise.all((flags.logLik ?? []).map((path) => readOutside(path, flags)));
  const board = await compareModels(session.runner, data, {
    models,
    from,
    test,
    matrices,
    only: flags.only,
  });
  return {
    json: { ...board, pluginProblems: session.problems },
    data,
    sections: leaderboardSections(board),
    csv: leaderboardTable(board),
    plot: async () => (await import("../output/plots.ts")).plotLeaderboard(board, flags.plotKind),
  };
};
