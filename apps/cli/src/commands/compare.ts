import { parse } from "node:path";
import { SpotkickError } from "@spotkick/core";
import { readMatrix } from "@spotkick/data";
import { compareModels, type OutsideMatrix } from "@spotkick/eval";
import {
  describeIncompleteFeeds,
  leaderboardSections,
  leaderboardTable,
} from "@spotkick/report/table";
import { candidatesFor, withPriors } from "../fitting/candidates.ts";
import { obtainData } from "../fitting/obtain.ts";
import { firstSeason } from "../fitting/season.ts";
import { readingOf } from "../input/options.ts";
import { sourceOf } from "../input/sources.ts";
import { warn } from "../output/notes.ts";
import type { FlagsOf } from "../program/flag-values.ts";
import type { Run } from "../program/spec.ts";
import type { compare as command } from "../program/takers.ts";

type Flags = FlagsOf<typeof command>;

async function readOutside(path: string, flags: Flags): Promise<OutsideMatrix> {
  return {
    label: parse(path).name,
    ...(await readMatrix(sourceOf(path), readingOf(flags))),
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
      : await obtainData([flags.test], { ...flags, asOf: undefined }, session);
  const matrices = await Promise.all((flags.logLik ?? []).map((path) => readOutside(path, flags)));
  const board = await compareModels(session.runner, data, {
    models: withPriors(models, flags.setPrior ?? [], data, session.runner),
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
