import { SpotkickError } from "@spotkick/core";
import * as report from "@spotkick/report/scouting";
import { notesOn } from "@spotkick/report/table";
import { scoutEvidence } from "@spotkick/workflow/scout";
import { modelChoiceOf, obtainEvidence } from "../fitting/obtain.ts";
import { readSquadInput } from "../input/read-input.ts";
import { showNotes } from "../output/notes.ts";
import { writeOutput } from "../output/write.ts";
import type { FlagsOf } from "../program/flag-values.ts";
import type { scout as command } from "../program/scout.ts";
import type { Run } from "../program/spec.ts";

type Flags = FlagsOf<typeof command>;

const PREVIEW_ROWS = 25;
const WYSCOUT = "The data includes Wyscout's penalties of 2016 to 2018 (CC BY 4.0).";

export const run: Run<Flags> = async (files, flags, session) => {
  const { out, team, level } = flags;
  if (flags.mirror && files.length === 0 && !flags.training) {
    throw new SpotkickError(
      "usage",
      "--mirror swaps left and right in your own files, but you gave no file. Give a file, or leave out --mirror.",
    );
  }
  const squad =
    flags.squad === undefined ? undefined : await readSquadInput(flags.squad, flags, session);
  const named = [
    ...(flags.taker ?? []),
    ...(flags.keeper ?? []),
    ...(squad ?? []).map(({ player }) => player),
  ];
  const about = named.length > 0 && team === undefined ? named : undefined;
  const evidence = await obtainEvidence(
    files.length > 0 ? files : ["bundled:wyscout"],
    { ...flags, needsSides: true, takers: "ifAny", about },
    session,
  );
  const { scouting, fit, warnings } = await scoutEvidence(
    evidence,
    { takers: flags.taker, keepers: flags.keeper, team, squad, newcomers: flags.new, level },
    modelChoiceOf(flags, session),
    session,
  );
  showNotes(notesOn(fit));
  if (out !== undefined) {
    const { drawPage } = await import("../output/draw.ts");
    const basis = files.length === 0 || files.includes("bundled:wyscout") ? WYSCOUT : undefined;
    await writeOutput(out, drawPage(report.scoutingPage(scouting, { title: team, basis })));
  }
  return {
    json: { ...scouting, model: fit.record.model, warnings },
    data: evidence.data,
    sections: report.scoutingAnswer(scouting, { detailed: flags.verbose }),
    details: report.scoutingMethod(scouting),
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
