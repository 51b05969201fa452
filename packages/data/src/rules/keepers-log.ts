// In a log of the kicks that keepers faced, "Opponent" is the taker's team and "Team" the keeper's.
import { isBlank } from "../cells/text.ts";
import { Rank } from "../columns/titles.ts";
import { byCell, type Column } from "../table/column.ts";
import type { Frame } from "../table/frame.ts";
import { quoted } from "../wording.ts";

/** How many teams a keeper appears with, on average. */
function teamsPerKeeper(keeper: Column, team: Column): number {
  const [keepers, pairs] = [new Set<number>(), new Set<number>()];
  const [noKeeper, noTeam] = [byCell(keeper, isBlank), byCell(team, isBlank)];
  keeper.index.forEach((who, row) => {
    if (noKeeper(row) || noTeam(row)) return;
    keepers.add(who);
    pairs.add(who * team.values.length + team.index[row]!);
  });
  return pairs.size / keepers.size;
}

/** Swaps the two teams' columns in a log with no takers, if each keeper meets several opponents. */
export function turnKeepersLog(frame: Frame): void {
  const { fields } = frame;
  const { team, opponent } = fields;
  const keeper = fields.keeper ?? fields.keeper_id;
  const isSettled = (field: string) =>
    frame.rankOf(field) >= Rank.provider || frame.isIgnored(field);
  if (!keeper || !opponent || fields.taker || fields.taker_id) return;
  if (isSettled("team") || isSettled("opponent") || /keeper|gk/i.test(opponent.title)) return;
  const opponents = teamsPerKeeper(keeper, opponent);
  if (!(opponents >= 2) || (team && teamsPerKeeper(keeper, team) >= opponents)) return;
  frame.claim("team", opponent, Rank.cells);
  if (team) frame.claim("opponent", team, Rank.cells);
  else fields.opponent = undefined;
  const own = team ? ` and ${quoted(team.title)} as the keeper's` : "";
  frame.log.note(
    `Used ${quoted(opponent.title)} as the taker's team${own}, because each keeper faces several opponents.`,
  );
}
