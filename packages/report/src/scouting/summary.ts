// Several players side by side, for the first page of a report and for the terminal.
import { listed } from "@spotkick/core";
import type { Career, Scouting } from "@spotkick/scouting";
import { shortlistVerdict } from "../table/ranking.ts";
import { formatPercent, type Table } from "../table/table.ts";
import { seasonsTable } from "./seasons.ts";
import { gameTable, keepersTable, type ListSettings, takersTable } from "./tables.ts";
import {
  describeGame,
  describeLeague,
  diveSentence,
  goalsSavedSentence,
  shotSentence,
  trendSentence,
} from "./wording.ts";

type Parts = (string | Table | false | undefined)[];
type Named = Career & { player: string };

const MOST_NAMED = 20;
const NOBODY =
  "The data names no takers or keepers. To scout players, add a taker or a keeper column.";

const isEmpty = ({ takers, keepers }: Scouting) => takers.length + keepers.length === 0;

export const hasKicks = ({ record }: Career) => record.length > 0;

/**
 * If the players form a shortlist, sorts them best first and says who is best. `sign` is 1 for
 * takers and -1 for keepers.
 */
export function shortlisted<Player extends Named>(players: readonly Player[], sign: 1 | -1) {
  const rated = players.flatMap(({ player, estimate }) =>
    estimate ? { player, ...estimate } : [],
  );
  const verdict = shortlistVerdict(rated.sort((a, b) => sign * (b.mean - a.mean)));
  const worth = ({ estimate }: Player) => (estimate ? sign * estimate.mean : -1);
  return { verdict, rows: verdict ? players.toSorted((a, b) => worth(b) - worth(a)) : players };
}

export function noKicksLine({ takers, keepers }: Scouting): string {
  const withKicks = new Set([...takers, ...keepers].filter(hasKicks).map(({ player }) => player));
  const names = [...new Set([...takers, ...keepers].map(({ player }) => player))].filter(
    (player) => !withKicks.has(player),
  );
  return names.length > 0 ? `No kicks in the data: ${listed(names, MOST_NAMED)}.` : "";
}

function summaryOf(scouting: Scouting, settings: ListSettings = {}): Parts {
  const takers = shortlisted(scouting.takers.filter(hasKicks), 1);
  const keepers = shortlisted(scouting.keepers.filter(hasKicks), -1);
  const isPlaced = takers.rows.some(({ dive }) => dive) || keepers.rows.some(({ kicks }) => kicks);
  const isPrevented = keepers.rows.some(({ onTarget }) => onTarget);
  return [
    takers.verdict,
    takers.rows.length > 0 && takersTable(takers.rows, settings),
    keepers.verdict,
    keepers.rows.length > 0 && keepersTable(keepers.rows, settings),
    scouting.typical !== null &&
      [...takers.rows, ...keepers.rows].some(({ estimate }) => estimate) &&
      `Typically ${formatPercent(scouting.typical)} of these kicks go in. A player's record is mostly luck, so each player's chance for the next kick stays close to that figure.`,
    keepers.rows.length > 0 &&
      `"Goals saved" is how many fewer goals the keeper let in than a typical keeper would have, against the same takers. Below 0, the keeper let in more. A figure within the margin of luck may be chance alone.${isPrevented ? ' "Goals prevented" is the same for kicks on target only, and allows for where they went.' : ""}`,
    isPlaced &&
      "Left and right are as the taker sees them. L-C-R counts the kicks or dives so far to the left, centre and right. The percentages beside it are for the next one.",
    takers.rows.some(({ dive }) => dive && dive !== "either") &&
      "The best dive is not always the likeliest side, because a correct guess saves more kicks on one side than on the other.",
    noKicksLine(scouting),
  ];
}

/**
 * The answer for the terminal: the summary tables and, if there is only one player, the advice and
 * seasons too.
 */
export function scoutingAnswer(scouting: Scouting, settings: ListSettings = {}): Parts {
  const [takers, keepers] = [scouting.takers.filter(hasKicks), scouting.keepers.filter(hasKicks)];
  if (isEmpty(scouting)) return [NOBODY, ...leagueAndGame(scouting)];
  const summary = summaryOf(scouting, settings);
  if (takers.length + keepers.length !== 1) return summary;
  const [[taker], [keeper]] = [takers, keepers];
  const { player, trend, seasons } = (taker ?? keeper)!;
  return [
    ...summary,
    !!taker?.dive && diveSentence(taker),
    !!keeper?.goalsSaved && goalsSavedSentence(keeper.goalsSaved, player),
    !!keeper?.against && keeper.shoot !== "either" && shotSentence(keeper, "A right-footer"),
    seasons.length > 0 && trendSentence(player, trend, !taker),
    seasons.length > 1 && seasonsTable(seasons, !taker),
  ];
}

function leagueAndGame(scouting: Scouting): Parts {
  const { game } = scouting;
  return [
    describeLeague(scouting),
    !!game && describeGame(game),
    !!game && game.duels > 0 && gameTable(game),
  ];
}

/** How the players' figures were worked out. */
export function scoutingMethod(scouting: Scouting): Parts {
  if (isEmpty(scouting)) return [];
  return [
    '"Lately" compares the last 10, 20 and 40 kicks with those before. Of players who have not really changed, at most one in twenty is wrongly marked better or worse.',
    ...leagueAndGame(scouting),
  ];
}
