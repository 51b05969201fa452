import { likelyIncompleteFeeds } from "@spotkick/core";
import { notesOn, rankingTable } from "@spotkick/report/table";
import { prepareRanking } from "@spotkick/workflow/rank";
import { obtainFit } from "../fitting/obtain.ts";
import { firstSeason } from "../fitting/season.ts";
import { note, showNotes } from "../output/notes.ts";
import { previewNote } from "../output/result.ts";
import type { FlagsOf } from "../program/flag-values.ts";
import type { Run } from "../program/spec.ts";
import type { rank as command } from "../program/takers.ts";

type Flags = FlagsOf<typeof command>;

const PREVIEW_ROWS = 20;

export const run: Run<Flags> = async (files, flags, session) => {
  const { level, keepers = false, top, plotKind = "ranking" } = flags;
  const activeSince = firstSeason(flags.activeSince, "--active-since");
  const fitted = await obtainFit(files, flags, session);
  const { fit, data } = fitted;
  showNotes(notesOn(fit, keepers ? "keepers" : "takers"));
  const ranking = prepareRanking(fitted, { ...flags, activeSince }, session);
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
    },
    fit,
    sections: [
      heading,
      rankingTable(players, { level, keepers, detailed: flags.verbose }),
      players.length < wanted &&
        previewNote(players.length, wanted, "Use --top N for more, or --format csv for all."),
    ],
    async plot() {
      const { plotFit } = await import("../output/plots.ts");
      return plotFit(fit, plotKind, { ...ranking.withField(), top, circumstances, ...view });
    },
  };
};
