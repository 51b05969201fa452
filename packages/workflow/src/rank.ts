import {
  contestantsOf,
  type Dataset,
  playedFor,
  playersWith,
  type RankSettings,
  rankPlayers,
  rowsWhere,
  type Totals,
} from "@spotkick/core";
import { describeCircumstances, describeRanking, formatCount } from "@spotkick/report/table";
import { type Context, guarded } from "./context.ts";
import type { Fitted } from "./fit.ts";
import { findCompetition, heedSituation } from "./situation.ts";

export interface RankQuestion {
  keepers?: boolean;
  level?: number;
  shootout?: boolean;
  /** Those who have played in it, and their chances there. */
  competition?: string;
  team?: string;
  minTaken?: number;
  /** Those with a kick in this season or later, by the year in which it began. */
  activeSince?: number;
  top?: number;
}

function filterOf(totals: Totals, data: Dataset, question: RankQuestion): RankSettings["keep"] {
  const { team, minTaken, keepers, activeSince: since } = question;
  const competition =
    question.competition === undefined ? undefined : findCompetition(data, question.competition);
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

/** A ranking and its heading. The players are ranked on demand, because a few cost less than all. */
export function prepareRanking(fitted: Fitted, question: RankQuestion, context: Context) {
  const { fit, data } = fitted;
  const { level, keepers = false, top } = question;
  const totals = contestantsOf(fit, keepers);
  const ranked = totals.id.length;
  const keep = filterOf(totals, data, question);
  const { shootout, competition, ignored } = heedSituation(fitted, question, context);
  const view = { level, keepers, shootout, competition };
  const wanted = Math.min(keep ? rowsWhere(ranked, keep).length : ranked, top ?? ranked);
  const rank = (settings: RankSettings) =>
    guarded(context, () => rankPlayers(fit, { ...view, ...settings }));
  const field = formatCount(ranked, keepers ? "keeper" : "taker");
  const circumstances = describeCircumstances(fit, view, data);
  return {
    view,
    circumstances,
    heading: `${wanted < ranked ? `${wanted} of ${field}` : field}, ranked by ${describeRanking(fit, circumstances, keepers)}`,
    warnings: [...fitted.warnings, ...ignored],
    /** How many players there are, and how many of them were asked for. */
    ranked,
    wanted,
    /** The best of those who were asked for. */
    players: (most = top) => rank({ keep, top: most }),
    /** For a plot: all who pass the filters, and the whole field. */
    withField() {
      const field = rank({});
      return { players: keep ? rank({ keep }) : field, field };
    },
  };
}
