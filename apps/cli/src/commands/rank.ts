import {
  contestantsOf,
  type Dataset,
  likelyIncompleteFeeds,
  playedFor,
  playersWith,
  type RankSettings,
  rankPlayers,
  rowsWhere,
  type Totals,
} from "@spotkick/core";
import {
  describeCircumstances,
  describeRanking,
  formatCount,
  rankingTable,
} from "@spotkick/report/table";
import { obtainFit } from "../fitting/obtain.ts";
import { findCompetition, situationOf } from "../fitting/question.ts";
import { firstSeason } from "../fitting/season.ts";
import { note } from "../output/notes.ts";
import { previewNote } from "../output/result.ts";
import type { FlagsOf } from "../program/flag-values.ts";
import type { Run } from "../program/spec.ts";
import type { rank as command } from "../program/takers.ts";
import { runStoppably } from "../session/guard.ts";

type Flags = FlagsOf<typeof command>;

const PREVIEW_ROWS = 20;

function filterOf(totals: Totals, data: Dataset, flags: Flags): RankSettings["keep"] {
  const { team, minTaken, keepers } = flags;
  const since = firstSeason(flags.activeSince, "--active-since");
  const competition =
    flags.competition === undefined ? undefined : findCompetition(data, flags.competition);
  const active =
    (since ?? competition) === undefined
      ? undefined
      : playersWith(data, { keepers, since, competition });
  if (team === undefined && minTaken === undefined && !active) return undefined;
  const isInTeam = team === undefined ? () => true : playedFor([totals], team);
  return (row) =>
    totals.taken[row]! >= (minTaken ?? 0) &&
    isInTeam(totals, row) &&
    (active?.has(totals.id[row]!) ?? true);
}

export const run: Run<Flags> = async (files, flags, session) => {
  const { level, keepers = false, top, plotKind = "ranking" } = flags;
  const obtained = await obtainFit(files, flags, session);
  const { fit, data } = obtained;
  const totals = contestantsOf(fit, keepers);
  const ranked = totals.id.length;
  const keep = filterOf(totals, data, flags);
  const { shootout, competition, ignored } = situationOf(obtained, flags);
  const view = { level, keepers, shootout, competition };
  const wanted = Math.min(keep ? rowsWhere(ranked, keep).length : ranked, top ?? ranked);
  const isPreview = flags.format === "table" && top === undefined;
  const rank = (settings: RankSettings) =>
    runStoppably(() => rankPlayers(fit, { ...view, ...settings }));
  const players = rank({ keep, top: isPreview ? PREVIEW_ROWS : top });

  const { model } = fit.record;
  const field = formatCount(ranked, keepers ? "keeper" : "taker");
  const circumstances = describeCircumstances(fit, view, data);
  const warnings = [...obtained.warnings, ...ignored];
  const heading = `${wanted < ranked ? `${wanted} of ${field}` : field}, ranked by ${describeRanking(fit, circumstances, keepers)} (model ${model}).`;
  if (flags.format === "csv") note(heading);
  return {
    json: {
      model,
      ...view,
      competition: competition ?? null,
      circumstances,
      incompleteFeeds: likelyIncompleteFeeds(data.kicks),
      ranked,
      warnings,
      players,
    },
    fit,
    sections: [
      heading,
      rankingTable(players, { level, keepers }),
      players.length < wanted &&
        previewNote(players.length, wanted, "Use --top N for more, or --format csv for all."),
    ],
    async plot() {
      const { plotFit } = await import("../output/plots.ts");
      const everyone = rank({});
      return plotFit(fit, plotKind, {
        players: keep ? rank({ keep }) : everyone,
        field: everyone,
        top,
        circumstances,
        ...view,
      });
    },
  };
};
