// The keeper's card for the players who are there now.
import type { CardLine, TieScouting } from "@spotkick/scouting";
import type { MatchPlayer, MatchState } from "@spotkick/shootout";
import { cardLineSvg } from "../src/scouting/card.ts";
import type { CurrentScouting } from "../src/scouting/tie.ts";
import type { SheetData } from "../src/sheet/data.ts";
import { html } from "./dom.ts";

function remaining<Line extends CardLine>(lines: Line[], players: MatchPlayer[]): Line[] {
  return lines.flatMap((line, row) => {
    const { status } = players[row]!;
    if (status === "out" || status === "replaced") return [];
    return { ...line, status: status === "bench" ? "bench" : "on" };
  });
}

export function scoutingNow(scouting: TieScouting, { players }: MatchState): CurrentScouting {
  const inGoal = players.them.find(({ role, status }) => role === "keeper" && status === "kicking");
  const isScouted = inGoal?.player === scouting.theirKeeper?.player || !scouting.theirKeeper;
  return {
    ...scouting,
    card: remaining(scouting.card, players.them),
    aims: remaining(scouting.aims, players.us),
    newKeeper: isScouted ? undefined : inGoal?.player,
  };
}

/** The line for the opponent who is up. */
export function cardLine({ scouting }: SheetData, { players, shootout }: MatchState) {
  const next = shootout?.next;
  if (!scouting || next?.side !== "them") return undefined;
  const { player } = players.them[next.player]!;
  const box = html("div", { class: "card-line" });
  box.innerHTML = cardLineSvg(scouting.card[next.player] ?? { ...scouting.anyoneElse, player });
  return box;
}
