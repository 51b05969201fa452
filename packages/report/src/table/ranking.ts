import type { RankedPlayer, RankSettings } from "@spotkick/core";
import { formatInterval, formatNumber, formatPercent, type Table, tabulate } from "./table.ts";
import { trainingColumns } from "./training.ts";

/** `detailed` adds, for people, how far each rank could be off and how much of each estimate is the player's own record. */
export function rankingTable(
  players: readonly RankedPlayer[],
  { level = 0.95, keepers = false, detailed = false }: RankSettings & { detailed?: boolean } = {},
): Table<RankedPlayer> {
  const namesRepeat = new Set(players.map(({ player }) => player)).size < players.length;
  const only = detailed ? undefined : "csv";
  return tabulate(players, [
    { key: "rank", label: "Rank" },
    { key: "id", label: "Id", only: namesRepeat ? undefined : "csv" },
    { key: "player", label: keepers ? "Keeper" : "Player" },
    players.some(({ teams }) => teams.length > 0) && {
      key: "team",
      label: "Team",
      value: ({ teams }) => teams.at(-1),
    },
    { key: "taken", only: "csv" },
    {
      key: "scored",
      label: keepers ? "Conceded" : "Scored",
      text: ({ scored, taken }) => `${scored}/${taken}`,
    },
    ...trainingColumns(players),
    { key: "mean", label: keepers ? "Concedes" : "Scores", digits: 3 },
    {
      key: "lower",
      label: `${formatNumber(100 * level)}% interval`,
      text: ({ lower, upper }) => formatInterval(lower, upper),
    },
    { key: "upper", only: "csv" },
    {
      key: "rankLower",
      label: "Rank range",
      only,
      text: ({ rankLower, rankUpper }) => `${rankLower}-${rankUpper}`,
    },
    { key: "rankUpper", only: "csv" },
    {
      key: "ownWeight",
      label: "Weight of own record",
      only,
      text: ({ ownWeight }) => (ownWeight === null ? "" : formatPercent(ownWeight)),
    },
  ]);
}
