import { basename } from "node:path";
import { SpotkickError } from "@spotkick/core";
import { bundledTable, printedEstimates } from "@spotkick/data";
import { hanckArnoldPage, hanckArnoldSummary, studyHanckArnold } from "@spotkick/report";
import { obtainData } from "../fitting/obtain.ts";
import { firstSeason } from "../fitting/season.ts";
import { drawPage } from "../output/draw.ts";
import { writeOutput } from "../output/write.ts";
import type { FlagsOf } from "../program/flag-values.ts";
import type { reproduceHanckArnold as command } from "../program/hanck-arnold.ts";
import type { Run } from "../program/spec.ts";

type Flags = FlagsOf<typeof command>;

const APPENDIX = ["tier1", "tier1-and-cup", "tier2"] as const;

export const run: Run<Flags> = async (files, flags, session) => {
  const from = firstSeason(flags.from);
  const data = await obtainData(files, flags, session);
  if (data.takersAreKeepers) {
    throw new SpotkickError(
      "usage",
      "This saved fit holds only keepers, but the paper is about takers. Give a file of takers or of kicks instead.",
    );
  }
  const appendix = APPENDIX.map((id) => ({
    table: bundledTable(id),
    printed: printedEstimates(id),
  }));
  const study = await studyHanckArnold(session.runner, data, { appendix, from });
  // The page is made to be passed on, so it names the files without their folders.
  const names = files.map((file) => basename(file));
  await writeOutput(flags.out, drawPage(hanckArnoldPage(study, names)));

  const fits = Object.entries(study.fits).map(([model, attempt]) =>
    attempt.reason === undefined
      ? { model, parameters: attempt.fit.record.parameters }
      : { model, error: attempt.reason },
  );
  return {
    json: { page: flags.out, fits, leaderboard: study.board },
    data,
    sections: hanckArnoldSummary(study, names),
  };
};
