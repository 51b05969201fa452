import { listed, type RankedPlayer, type RankSettings } from "@spotkick/core";
import { greatest } from "d3-array";
import { formatPercent, intervalColumns, type Table, tabulate } from "./table.ts";
import { trainingColumns } from "./training.ts";

/** What is ranked: scoring, or sending the keeper the wrong way. */
export type Skill = "goal" | "wrong-way";

/** A player is called "probably the best" from this probability upwards. */
const PROBABLY = 0.75;

/** Says who is best in a shortlist of `count` players, given its top rows. It returns "" if the rows have no `pBest`, as in a full ranking. */
export function shortlistVerdict(
  players: readonly Pick<RankedPlayer, "player" | "pBest">[],
  count = players.length,
): string {
  const [best] = players;
  if (best?.pBest === undefined) return "";
  const level = players.filter(({ pBest }) => pBest === best.pBest).map(({ player }) => player);
  if (level.length > 1)
    return `Nothing in the records separates ${listed(level)}, who come out on top.`;
  const chance = formatPercent(Math.min(best.pBest, 0.99));
  return best.pBest >= PROBABLY
    ? `${best.player} is probably the best of these ${count} (${chance}).`
    : `${best.player} comes out on top, but is only ${chance} likely to really be the best of these ${count}.`;
}

/** Advises keeping the regular taker when the leader is only narrowly ahead. It returns "" if the regular taker leads or is clearly behind. */
export function regularTakerNote(players: readonly RankedPlayer[]): string {
  const [best] = players;
  const regular = greatest(players, ({ taken }) => taken);
  if (!best?.pBest || !regular || regular.taken <= best.taken) return "";
  if (best.pBest / (best.pBest + regular.pBest!) >= PROBABLY) return "";
  return `The gap is too small to be a reason to replace ${regular.player} (${regular.scored}/${regular.taken}), who has taken the most penalties.`;
}

/** A ranking as a table. `detailed` also shows each rank's range, and the weight of the player's own record. CSV always has both. */
export function rankingTable(
  players: readonly RankedPlayer[],
  {
    level = 0.95,
    keepers = false,
    detailed = false,
    skill = "goal",
  }: RankSettings & { detailed?: boolean; skill?: Skill } = {},
): Table<RankedPlayer> {
  const namesRepeat = new Set(players.map(({ player }) => player)).size < players.length;
  const only = detailed ? undefined : "csv";
  const usual = keepers ? ["Conceded", "Concedes"] : ["Scored", "Scores"];
  const [record, chance] = skill === "goal" ? usual : ["Wrong way", "Chance"];
  return tabulate(players, [
    { key: "rank", label: "Rank" },
    { key: "id", label: "Id", only: namesRepeat ? undefined : "csv" },
    { key: "player", label: keepers ? "Keeper" : "Player" },
    players.some(({ teams }) => teams.length > 0) && {
      key: "team",
      label: "Team",
      only: players.some(({ pBest }) => pBest !== undefined) ? "csv" : undefined,
      value: ({ teams }) => teams.at(-1),
    },
    { key: "taken", only: "csv" },
    {
      key: "scored",
      label: record,
      text: ({ scored, taken }) => `${scored}/${taken}`,
    },
    ...trainingColumns(players),
    { key: "mean", label: chance, digits: 3 },
    ...intervalColumns(level),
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
