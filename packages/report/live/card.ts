// Updates the keeper's card and our takers' aims for the players who are still in the match.
import { type CardLine, callsFor, type TieScouting, unlistedLine } from "@spotkick/scouting";
import { FIRST_FIVE, type MatchPlayer, type MatchState } from "@spotkick/shootout";
import { cardLineSvg } from "../src/scouting/card.ts";
import { type CurrentScouting, ownShot } from "../src/scouting/tie.ts";
import type { SheetData } from "../src/sheet/data.ts";
import { html } from "./dom.ts";

function remaining<Line extends Pick<CardLine, "row">>(lines: Line[], players: MatchPlayer[]) {
  return lines.flatMap((line) => {
    const { status } = players[line.row]!;
    if (status === "out" || status === "replaced") return [];
    return { ...line, status: status === "bench" ? ("bench" as const) : ("on" as const) };
  });
}

const opponentLine = (scouting: TieScouting, { players }: MatchState, row: number) =>
  scouting.card.find((line) => line.row === row) ??
  unlistedLine(scouting, row - scouting.card.length + 1, players.them[row]!.player);

export function scoutingNow(data: SheetData, state: MatchState): CurrentScouting {
  const scouting = data.scouting!;
  const { players, order } = state;
  const five = order.them.slice(0, FIRST_FIVE);
  // The typical players who fill a short list come after the listed ones, and before any unlisted substitute.
  const isNamed = (row: number) =>
    row < scouting.card.length || row >= data.roster.players.them.length;
  const card = [...new Set([...five, ...players.them.keys()])]
    .filter(isNamed)
    .map((row) => ({ ...opponentLine(scouting, state, row), likelyFive: five.includes(row) }));

  const inGoal = players.them.find(({ role, status }) => role === "keeper" && status === "kicking");
  const isScouted = inGoal?.player === scouting.theirKeeper?.player || !scouting.theirKeeper;
  const aims = scouting.aims.map((aim) => ({
    ...aim,
    ...(!isScouted && callsFor(scouting.lots, "shot", aim, "either")),
    place: order.us.indexOf(aim.row) + 1 || null,
  }));
  return {
    ...scouting,
    card: remaining(card, players.them),
    aims: remaining(aims, players.us),
    newKeeper: isScouted ? undefined : inGoal?.player,
  };
}

/**
 * Shows where to dive or shoot on the next kick. A taker who kicks again gets a newly drawn side.
 */
export function nextCall(data: SheetData, state: MatchState) {
  const { scouting } = data;
  const { next, kicks } = state.shootout ?? {};
  if (!scouting || !next) return undefined;
  const kick =
    1 + kicks!.filter(({ side, player }) => side === next.side && player === next.player).length;
  const again = (choice: "dive" | "shot", line: CardLine | TieScouting["aims"][number]) =>
    callsFor(scouting.lots, choice, line, line.drawn ? "either" : line.call, kick);
  if (next.side === "us") {
    const aim = scoutingNow(data, state).aims.find(({ row }) => row === next.player);
    const why = aim?.drawn ? "drawn by lot" : "based on their keeper's dives";
    return (
      aim &&
      html(
        "p",
        { id: "aim" },
        "Shoot to ",
        html("b", {}, ownShot(again("shot", aim).call)),
        ` (${why}).`,
      )
    );
  }
  const line = opponentLine(scouting, state, next.player);
  const box = html("div", { class: "card-line" });
  box.innerHTML = cardLineSvg({ ...line, ...again("dive", line) });
  return box;
}
