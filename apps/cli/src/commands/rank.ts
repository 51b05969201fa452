import { likelyIncompleteFeeds, SpotkickError } from "@spotkick/core";
import { notesOn, rankingTable } from "@spotkick/report/table";
import { fitWrongWay, prepareRanking } from "@spotkick/workflow/rank";
import { modelChoiceOf, obtainEvidence, obtainFit } from "../fitting/obtain.ts";
import { firstSeason } from "../fitting/season.ts";
import { readSquadInput } from "../input/read-input.ts";
import { note, showNotes } from "../output/notes.ts";
import { previewNote } from "../output/result.ts";
import type { FlagsOf } from "../program/flag-values.ts";
import type { Run } from "../program/spec.ts";
import type { rank as command } from "../program/takers.ts";
import type { Session } from "../session/session.ts";

type Flags = FlagsOf<typeof command>;

const PREVIEW_ROWS = 20;

async function fitSkill(files: string[], flags: Flags & { about?: string[] }, session: Session) {
  if (flags.skill === "goal") return obtainFit(files, flags, session);
  if (flags.plotKind !== undefined && flags.plotKind !== "ranking") {
    throw new SpotkickError(
      "usage",
      "With --skill wrong-way, only the ranking can be plotted. Leave out --plot-kind.",
    );
  }
  const evidence = await obtainEvidence(files, { ...flags, needsSides: true }, session);
  return fitWrongWay(evidence, modelChoiceOf(flags, session), session);
}

export const run: Run<Flags> = async (files, flags, session) => {
  const { keepers = false, top, plotKind = "ranking" } = flags;
  const activeSince = firstSeason(flags.activeSince, "--active-since");
  const squad =
    flags.squad === undefined ? undefined : await readSquadInput(flags.squad, flags, session);
  const fitted = await fitSkill(
    files,
    { ...flags, about: squad?.map(({ player }) => player) },
    session,
  );
  const { fit, data } = fitted;
  showNotes(notesOn(fit, keepers ? "keepers" : "takers"));
  const ranking = prepareRanking(
    fitted,
    { ...flags, squad, newcomers: flags.new, activeSince },
    session,
  );
  const { view, circumstances, ranked, wanted, warnings } = ranking;
  const players = ranking.players(flags.format === "table" ? (top ?? PREVIEW_ROWS) : top);

  const { model } = fit.record;
  const heading = `${ranking.heading}${flags.verbose ? ` (model ${model})` : ""}.`;
  if (flags.format === "csv") note(heading);
  return {
    json: {
      model,
      ...view,
      competition: view.competition ?? null,
      circumstances,
      incompleteFeeds: likelyIncompleteFeeds(data.kicks),
      ranked,
      warnings,
      players,
      ...(squad && { unranked: ranking.unranked }),
    },
    fit,
    sections: [
      heading,
      rankingTable(players, { ...view, detailed: flags.verbose }),
      ranking.verdict(players),
      ranking.noKicks,
      players.length < wanted &&
        previewNote(players.length, wanted, "Use --top N for more, or --format csv for all."),
    ],
    async plot() {
      const { plotFit } = await import("../output/plots.ts");
      return plotFit(fit, plotKind, { ...ranking.withField(), top, circumstances, ...view });
    },
  };
};
