// The panels of the Live tab: the score, our chance, the next kick and the line-ups.
import {
  type Estimate,
  type LiveState,
  type MatchEvent,
  type MatchState,
  SIDES,
} from "@spotkick/shootout";
import type { SheetData } from "../src/sheet/data.ts";
import { percent, range } from "../src/sheet/numbers.ts";
import { html } from "./dom.ts";
import { nameOf } from "./wording.ts";

export type Act = (event: MatchEvent) => void;

const REGULAR_ROUNDS = 5;
const ABSENT = { "left out": "Left out", out: "Out", replaced: "Replaced" };

/** Shows a chance as a whole percentage, and keeps the exact number in the element's `value`. */
const chance = (id: string, value: number) => html("data", { id, value }, percent(value));

const mark = (goal: boolean, tag: "i" | "span" = "i") =>
  html(tag, { class: goal ? "scored" : "missed" }, goal ? "✓" : "✕");

/** The scoreboard. In sudden death it shows the latest five rounds. */
export function board({ teams }: SheetData, { kicks, goals, next }: LiveState) {
  const rounds = Math.max(REGULAR_ROUNDS, next?.round ?? Math.ceil(kicks.length / 2));
  const columns = SIDES.map((side) => {
    const own = kicks.filter((kick) => kick.side === side);
    const marks = Array.from({ length: rounds }, (_, round) => {
      const kick = own[round];
      if (kick) return mark(kick.goal);
      return html("i", { class: next?.side === side && round === own.length && "up" });
    });
    return html(
      "div",
      {},
      html("b", {}, teams[side]),
      html("span", { class: "marks" }, ...marks.slice(-REGULAR_ROUNDS)),
      html("strong", { id: `goals-${side}` }, String(goals[side])),
    );
  });
  return html("div", { class: "row board" }, ...columns);
}

export function odds(win: Estimate, label: string) {
  const words = [html("b", {}, label), range(win) && html("small", {}, `Could be ${range(win)}`)];
  return html("div", { class: "odds" }, chance("win", win.mean), html("span", {}, ...words));
}

export function nextKick({ players, shootout }: MatchState, act: Act, changeTaker: () => void) {
  const { side, player, round, mustScore, canWin, ifScored, ifMissed } = shootout!.next!;
  const taker = html(
    "div",
    { id: "up" },
    html("b", {}, nameOf(players[side][player]!)),
    html("button", { id: "change-taker", click: changeTaker }, "Change"),
  );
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
      // The colour says whether it is good news for us.
      {
        id: name,
        class: `tap ${goal === (side === "us") ? "good" : "bad"}`,
        click: () => act({ type: "kick", goal }),
      },
      html("b", {}, goal ? "Goal" : "Miss"),
      after !== null && html("span", {}, "our chance ", chance(`if-${name}`, after)),
    );
  };
  return [
    html("div", {}, heading, taker),
    html("div", { class: "row" }, tap(true, ifScored), tap(false, ifMissed)),
  ];
}

/**
 * Lists each side in kicking order with its kicks so far, followed by the players who do not kick.
 */
export function lineUps({ teams }: SheetData, { players, order, shootout }: MatchState) {
  const columns = SIDES.map((side) => {
    const marksOf = (player: number) =>
      (shootout?.kicks ?? [])
        .filter((kick) => kick.side === side && kick.player === player)
        .flatMap(({ goal }) => [" ", mark(goal, "span")]);
    const done = shootout?.done[side] ?? [];
    const takers = order[side].map((player) =>
      html(
        "li",
        { class: done.includes(player) && "kicked" },
        nameOf(players[side][player]!),
        ...marksOf(player),
      ),
    );
    const absent = Object.entries(ABSENT).flatMap(([status, label]) =>
      players[side].flatMap((player, index) =>
        player.status === status
          ? html("p", {}, html("b", {}, `${label}: `), player.player, ...marksOf(index))
          : [],
      ),
    );
    return html(
      "div",
      { id: `line-up-${side}`, class: "line-up" },
      html("h3", {}, teams[side]),
      html("ol", {}, ...takers),
      ...absent,
    );
  });
  return html("div", { class: "row" }, ...columns);
}
