import { SpotkickError } from "@spotkick/core";
import * as report from "@spotkick/report/scouting";
import { formatNumber } from "@spotkick/report/table";
import type { Scouting } from "@spotkick/scouting";
import { scoutEvidence } from "@spotkick/workflow/scout";
import { modelChoiceOf, obtainEvidence } from "../fitting/obtain.ts";
import { readSquadInput } from "../input/read-input.ts";
import type { Result } from "../output/result.ts";
import { writeOutput } from "../output/write.ts";
import type { FlagsOf } from "../program/flag-values.ts";
import type { scout as command } from "../program/scout.ts";
import type { Run } from "../program/spec.ts";

type Flags = FlagsOf<typeof command>;

const PREVIEW_ROWS = 25;
const WYSCOUT =
  "The data includes Wyscout's penalties of 2016 to 2018 (Pappalardo et al. 2019, CC BY 4.0).";

function sections(scouting: Scouting): Result["sections"] {
  const { takers, keepers, game, level } = scouting;
  const [keeper] = keepers.length === 1 ? keepers : [];
  return [
    `Left and right are as the taker sees them. L-C-R counts a record's left, centre and right, and the brackets are ${formatNumber(100 * level)}% intervals. Sure is the chance that the dive beats the one to the other side.`,
    takers.length > 0 && report.takersTable(takers),
    takers.length === 1 && report.diveSentence(takers[0]!),
    keepers.length > 0 && report.keepersTable(keepers),
    keeper?.goalsSaved ? report.goalsSavedSentence(keeper.goalsSaved) : false,
    keepers.length > 0 &&
      keepers.every(({ kicks }) => kicks === 0) &&
      "None of their dives is on record, so shoot to either side.",
    report.describeLeague(scouting),
    report.describeGame(game),
    game.duels > 0 && report.gameTable(game),
  ];
}

export const run: Run<Flags> = async (files, flags, session) => {
  const { out, team, level } = flags;
  if (out !== undefined && !/\.html?$/i.test(out)) {
    throw new SpotkickError("usage", `--out writes a web page, so ${out} must end in .html.`);
  }
  if (flags.mirror && files.length === 0 && !flags.training) {
    throw new SpotkickError("usage", "--mirror is for your own files, and none is given.");
  }
  const reading = { ...flags, needsSides: true, takers: "ifAny" as const };
  const evidence = await obtainEvidence(
    files.length > 0 ? files : ["bundled:wyscout"],
    reading,
    session,
  );
  const squad =
    flags.squad === undefined ? undefined : await readSquadInput(flags.squad, flags, session);
  const { scouting, fit, warnings } = await scoutEvidence(
    evidence,
    { takers: flags.taker, keepers: flags.keeper, team, squad, newcomers: flags.new, level },
    modelChoiceOf(flags, session),
    session,
  );
  if (out !== undefined) {
    const { drawPage } = await import("../output/draw.ts");
    const basis = files.length === 0 || files.includes("bundled:wyscout") ? WYSCOUT : undefined;
    await writeOutput(out, drawPage(report.scoutingPage(scouting, { title: team, basis })));
  }
  return {
    json: { ...scouting, model: fit?.record.model ?? null, warnings },
    data: evidence.data,
    sections: sections(scouting),
    csv:
      scouting.takers.length === 0 && scouting.keepers.length > 0
        ? report.keepersTable(scouting.keepers)
        : report.takersTable(scouting.takers),
    preview: {
      rows: PREVIEW_ROWS,
      hint: "Choose with --team or --taker, or use --format md for all.",
    },
  };
};
