import { parse } from "node:path";
import { listed, SpotkickError } from "@spotkick/core";
import { readMatrix } from "@spotkick/data";
import { compareModels, type OutsideMatrix } from "@spotkick/eval";
import {
  describeIncompleteFeeds,
  leaderboardDetails,
  leaderboardSections,
  leaderboardTable,
  pointwiseTable,
  toCsv,
} from "@spotkick/report/table";
import { candidatesFor, withPriors } from "../fitting/candidates.ts";
import { obtainData } from "../fitting/obtain.ts";
import { firstSeason } from "../fitting/season.ts";
import { readingOf } from "../input/options.ts";
import { sourceOf } from "../input/sources.ts";
import { detail } from "../output/notes.ts";
import { shellWord } from "../output/shell-word.ts";
import { writeOutput } from "../output/write.ts";
import type { FlagsOf } from "../program/flag-values.ts";
import type { Run } from "../program/spec.ts";
import type { compare as command } from "../program/takers.ts";

type Flags = FlagsOf<typeof command>;

const AS_LOGGED = "The models are scored on the kicks as the data records them.";

async function readOutside(path: string, flags: Flags): Promise<OutsideMatrix> {
  return {
    label: parse(path).name,
    ...(await readMatrix(sourceOf(path), readingOf(flags))),
  };
}

export const run: Run<Flags> = async (files, flags, session) => {
  const models = candidatesFor(flags, session);
  const from = firstSeason(flags.from);
  if (flags.only === "log-loss" && (flags.leaveOut ?? flags.exportPointwise ?? flags.logLik)) {
    throw new SpotkickError(
      "usage",
      "--leave-out, --log-lik and --export-pointwise need the LOOIC, but --only log-loss skips it. Remove --only log-loss, or remove those flags.",
    );
  }
  const data = await obtainData(files, flags, session);
  if (data.takersAreKeepers)
    throw new SpotkickError(
      "usage",
      "This saved fit holds only keepers, but compare needs takers. Give a file of takers or of kicks instead.",
    );
  const feeds = describeIncompleteFeeds(data);
  if (feeds)
    detail(
      `${feeds} ${AS_LOGGED}`,
      `Some competitions in the data seem not to record every miss. ${AS_LOGGED}`,
    );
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
    leaveOut: flags.leaveOut,
    knownBefore: flags.knownBefore,
  });
  if (flags.exportPointwise)
    await writeOutput(flags.exportPointwise, toCsv(pointwiseTable(board, data)));
  const { pointwise: _, ...scores } = board;
  const suspects = board.suspectColumns;
  const flagsToAdd = suspects.map((name) => `--known-before ${shellWord(name)}`).join(" ");
  return {
    json: { ...scores, pluginProblems: session.problems },
    data,
    sections: [
      ...leaderboardSections(board),
      suspects.length > 0 &&
        `If you are sure that ${listed(suspects)} could be known before each kick was taken, remove the † by adding: ${flagsToAdd}`,
    ],
    details: leaderboardDetails(board),
    csv: leaderboardTable(board),
    plot: ({ calibrationPlot, leaderboardPlot }) =>
      (flags.plotKind === "calibration" ? calibrationPlot : leaderboardPlot)(board),
  };
};
