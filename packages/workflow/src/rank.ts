import {
  contestantsOf,
  createLookUp,
  type Dataset,
  type Fit,
  findAll,
  listed,
  pickPlayers,
  playedFor,
  playersWith,
  type RankedPlayer,
  type RankSettings,
  rankPlayers,
  rowsWhere,
  SpotkickError,
  type SquadMember,
  type Totals,
  withTrainingPlayers,
} from "@spotkick/core";
import {
  describeCircumstances,
  describeRanking,
  formatCount,
  regularTakerNote,
  type Skill,
  shortlistVerdict,
} from "@spotkick/report/table";
import { type Context, runGuarded } from "./context.ts";
import type { Fitted } from "./fit.ts";
import { findCompetition, resolveSituation } from "./situation.ts";

export { fitWrongWay } from "./wrong-way.ts";

export interface RankQuestion {
  /** For `wrong-way`, the fit must come from `fitWrongWay`. */
  skill?: Skill;
  /** Ranks only these players, including any who have only training kicks. */
  squad?: readonly SquadMember[];
  /**
   * Names in the squad to treat as players with no record, even if they resemble a name in the
   * data.
   */
  newcomers?: readonly string[];
  keepers?: boolean;
  level?: number;
  shootout?: boolean;
  /** Keeps only players with a kick in this competition, and gives their chances in it. */
  competition?: string;
  team?: string;
  minTaken?: number;
  /**
   * Keeps only players with a kick in this season or later. A season is named by the year in which
   * it began.
   */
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

/** The squad's takers, or its keepers, who have a kick in a match or in training, and the names of the others. */
function shortlistOf(fit: Fit, data: Dataset, question: RankQuestion) {
  const { squad = [], keepers, newcomers = [] } = question;
  const trained = fit.record.training?.data[keepers ? "keepers" : "takers"];
  const known = withTrainingPlayers(contestantsOf(fit, keepers), trained);
  const rowOf = createLookUp(known, keepers ? data.takers : data.keepers, newcomers);
  const canPlay = squad.filter(({ status }) => status !== "out");
  const marked = canPlay.filter(({ role }) => role === "keeper");
  const members = keepers && marked.length > 0 ? marked : canPlay;
  const rows = findAll(members, rowOf);
  const found = [...new Set(rows.filter((row) => row !== undefined))];
  if (found.length === 0) {
    throw new SpotkickError(
      "data",
      `Nobody in the squad has ${keepers ? "faced" : "taken"} a kick in the data. Check that the names are spelled as in the data.`,
    );
  }
  const unranked = members
    .filter((_, index) => rows[index] === undefined)
    .map(({ player }) => player);
  const keep = filterOf(known, data, question);
  return { among: pickPlayers(known, keep ? found.filter(keep) : found), unranked };
}

/**
 * Prepares a ranking and its heading. Players are ranked only when asked for, because ranking the
 * top few is quicker than ranking all.
 */
export function prepareRanking(fitted: Fitted, question: RankQuestion, context: Context) {
  const { fit, data } = fitted;
  const { level, keepers = false, skill = "goal", top } = question;
  const { among, unranked = [] } = question.squad ? shortlistOf(fit, data, question) : {};
  const totals = among ?? contestantsOf(fit, keepers);
  const ranked = totals.id.length;
  const keep = filterOf(totals, data, question);
  const { shootout, competition, ignored } = resolveSituation(fitted, question, context);
  const view = { level, keepers, skill, shootout, competition };
  const wanted = Math.min(keep ? rowsWhere(ranked, keep).length : ranked, top ?? ranked);
  const rank = (settings: RankSettings) =>
    runGuarded(context, () => rankPlayers(fit, { ...view, among, ...settings }));
  const field = formatCount(ranked, keepers ? "keeper" : "taker");
  const circumstances = describeCircumstances(fit, view, data);
  return {
    view,
    circumstances,
    heading: `${wanted < ranked ? `${wanted} of ${field}` : field}, ranked by ${describeRanking(fit, circumstances, keepers, skill)}`,
    /** Those of the squad who cannot be ranked, as names and as a sentence. */
    unranked,
    noKicks: unranked.length > 0 ? `No kicks in the data: ${listed(unranked)}.` : "",
    warnings: [...fitted.warnings, ...ignored],
    /** How many players there are, and how many of them were asked for. */
    ranked,
    wanted,
    /** The best of those who were asked for. */
    players: (most = top) => rank({ keep, top: most }),
    /** For a squad, a sentence that says which of these players is best. */
    verdict: (players: readonly RankedPlayer[]) =>
      [shortlistVerdict(players, ranked), !keepers && skill === "goal" && regularTakerNote(players)]
        .filter(Boolean)
        .join(" "),
    /** For a plot: all who pass the filters, and the whole field. */
    withField() {
      const field = rank({});
      return { players: keep ? rank({ keep }) : field, field };
    },
  };
}
