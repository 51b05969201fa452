import type { LiveEvent, LiveState, Side } from "@spotkick/shootout";
import type { SheetData } from "../src/sheet/data.ts";
import { percent, range } from "../src/sheet/numbers.ts";
import { html } from "./dom.ts";

export type Act = (event: LiveEvent) => void;

const REGULAR_ROUNDS = 5;
/** The board has room for this many rounds, and shows the latest. */
const SHOWN_ROUNDS = 7;

/** A chance as people read it. The element keeps every digit. */
const chance = (id: string, value: number) => html("data", { id, value }, percent(value));

export function board({ teams }: SheetData, { kicks, goals, next }: LiveState, sides: Side[]) {
  const rounds = Math.max(REGULAR_ROUNDS, next?.round ?? Math.ceil(kicks.length / 2));
  const rows = sides.flatMap((side) => {
    const own = kicks.filter((kick) => kick.side === side);
    const marks = Array.from({ length: rounds }, (_, round) => {
      const kick = own[round];
      if (!kick) return html("i", { class: next?.side === side && round === own.length && "up" });
      return html("i", { class: kick.goal ? "goal" : "miss" }, kick.goal ? "✓" : "✕");
    });
    return [
      html("b", {}, teams[side]),
      html("span", { class: "marks" }, ...marks.slice(-SHOWN_ROUNDS)),
      html("strong", { id: `goals-${side}` }, String(goals[side])),
    ];
  });
  return html("div", { class: "board" }, ...rows);
}

export function odds({ win }: LiveState) {
  const words = [
    html("b", {}, "Our chance now"),
    range(win) && html("small", {}, `Range ${range(win)}`),
  ];
  return html(
    "div",
    { class: "odds", role: "status" },
    chance("win", win.mean),
    html("span", {}, ...words),
  );
}

function playerList(data: SheetData, side: Side, players: readonly number[], chosen: number) {
  const options = players.map((value) => {
    const { player, keeper, mean } = data.takers[side][value]!;
    const label = `${player}${keeper ? " (GK)" : ""} · ${percent(mean)}`;
    return html("option", { value, selected: value === chosen }, label);
  });
  return html("select", {}, ...options);
}

export function nextKick(data: SheetData, state: LiveState, act: Act) {
  const { side, player, round, mustScore, canWin, ifScored, ifMissed } = state.next!;
  const takers = playerList(data, side, state.waiting[side], player);
  takers.id = "taker";
  takers.onchange = () => act({ type: "taker", player: Number(takers.value) });
  const stake = mustScore ? "Must score" : canWin && "To win it";
  const heading = html(
    "span",
    { class: "turn" },
    round > REGULAR_ROUNDS ? "Sudden death · " : `Round ${round} · `,
    html("b", {}, side === "us" ? "Our kick" : "Their kick"),
    stake && " · ",
    stake && html("span", { class: "stake" }, stake),
  );
  const tap = (goal: boolean, after: number | null) => {
    const name = goal ? "goal" : "miss";
    return html(
      "button",
      { id: name, class: `tap ${name}`, click: () => act({ type: "kick", goal }) },
      html("b", {}, goal ? "Goal" : "Miss"),
      after !== null && html("span", {}, "our chance ", chance(`if-${name}`, after)),
    );
  };
  return [
    html("label", {}, heading, takers),
    html("div", { class: "row" }, tap(true, ifScored), tap(false, ifMissed)),
  ];
}

/** Law 10: when one side loses a player, the other gives up one too. The weakest are suggested. */
export function losePlayer(data: SheetData, state: LiveState, act: Act, cancel: () => void) {
  const [us, them] = (["us", "them"] as const).map((side) => {
    const players = [...state.waiting[side], ...state.done[side]];
    const worth = (player: number) => {
      const { keeper, mean } = data.takers[side][player]!;
      return mean + (keeper ? 2 : state.done[side].includes(player) ? 1 : 0);
    };
    const weakest = players.reduce((least, player) =>
      worth(player) <= worth(least) ? player : least,
    );
    return playerList(data, side, players, weakest);
  }) as [HTMLSelectElement, HTMLSelectElement];
  const confirm = () => act({ type: "lose", us: Number(us.value), them: Number(them.value) });
  return [
    html("h2", {}, "Who drops out?"),
    html("p", {}, "When one side loses a player, the other must leave one out too."),
    html("label", {}, data.teams.us, us),
    html("label", {}, data.teams.them, them),
    html(
      "small",
      {},
      "If a keeper goes, the odds assume that his stand-in saves as well as he did.",
    ),
    html(
      "div",
      { class: "row" },
      html("button", { click: cancel }, "Cancel"),
      html("button", { click: confirm }, html("b", {}, "Take both out")),
    ),
  ];
}
