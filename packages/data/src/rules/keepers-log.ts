// In a log of the kicks that keepers faced, "Opponent" is the taker's team and "Team" the keeper's.
import { isBlank } from "../cells/text.ts";
import { Rank } from "../columns/titles.ts";
import { byCell, type Column } from "../table/column.ts";
import type { Frame } from "../table/frame.ts";
import { quoted } from "../wording.ts";

/** How many teams a player appears with on average, and whether teams outnumber players. */
function spreadOf(player: Column, team: Column) {
  const [players, teams, pairs] = [new Set<number>(), new Set<number>(), new Set<number>()];
  const [noPlayer, noTeam] = [byCell(player, isBlank), byCell(team, isBlank)];
  player.index.forEach((who, row) => {
    if (noPlayer(row) || noTeam(row)) return;
    players.add(who);
    teams.add(team.index[row]!);
    pairs.add(who * team.values.length + team.index[row]!);
  });
  return { teamsEach: pairs.size / players.size, hasMoreTeams: teams.size > players.size };
}

/** Swaps the two teams' columns if the cells show that the opponent is not the keeper's own team. */
export function turnKeepersLog(frame: Frame): void {
  const { fields } = frame;
  const { team, opponent } = fields;
  const [keeper, taker] = [fields.keeper ?? fields.keeper_id, fields.taker ?? fields.taker_id];
  const isSettled = (field: string) =>
    frame.rankOf(field) >= Rank.provider || frame.isIgnored(field);
  if (!keeper || !opponent || isSettled("team") || isSettled("opponent")) return;
  if (/keeper|gk/i.test(opponent.title)) return;
  const { teamsEach, hasMoreTeams } = spreadOf(keeper, opponent);
  if (!(teamsEach >= 2 || hasMoreTeams)) return;
  const staysWith = (player: Column, column: Column) =>
    spreadOf(player, column).teamsEach * 1.5 <= teamsEach;
  if ((team && !staysWith(keeper, team)) || (taker && !staysWith(taker, opponent))) return;
  frame.claim("team", opponent, Rank.cells);
  if (team) frame.claim("opponent", team, Rank.cells);
  else fields.opponent = undefined;
  const own = team ? ` and ${quoted(team.title)} as the keeper's` : "";
  frame.log.note(
    `Used ${quoted(opponent.title)} as the taker's team${own}, because one keeper faces several opponents.`,
  );
}
