// The match sheet's live mode. Without it, the sheet is still the whole plan.
import { messageOf } from "@spotkick/core";
import type { Side } from "@spotkick/shootout";
import type { SheetData } from "../src/sheet/data.ts";
import { chart } from "./chart.ts";
import { html } from "./dom.ts";
import { type Log, openMatch } from "./match.ts";
import { type Act, board, losePlayer, nextKick, odds } from "./panels.ts";

const data: SheetData = JSON.parse(document.getElementById("data")!.textContent!);
const match = openMatch(data);
const tabs = html("div", { id: "tabs" });
const screen = html("section", { id: "live" });
let log = match.load();

const act: Act = (event) => update({ events: [...log.events, event] });
const undo = () =>
  update(log.events.length > 0 ? { events: log.events.slice(0, -1) } : { first: undefined });

function startAgain(): void {
  if (confirm("Clear this shootout and start again?")) update({ first: undefined, events: [] });
}

function whoStarts() {
  const choice = (first: Side) =>
    html(
      "button",
      { id: `first-${first}`, class: "choice", click: () => update({ first }) },
      data.teams[first],
    );
  return [html("h2", {}, "Who kicks first?"), choice("us"), choice("them")];
}

function shootout(first: Side) {
  const state = match.stateAfter(first, log.events);
  match.lookAhead(first, log.events, state);
  const { goals, winner, waiting, done } = state;
  const lose = () => screen.replaceChildren(...losePlayer(data, state, act, () => update({})));
  const canLose = !winner && waiting.us.length + done.us.length > 1;
  const result = `We ${winner === "us" ? "win" : "lose"} ${goals.us}–${goals.them}`;
  return [
    board(data, state, first === "us" ? ["us", "them"] : ["them", "us"]),
    odds(state),
    chart(match.history(first, log.events), state),
    ...(winner ? [html("p", { class: "result" }, result)] : nextKick(data, state, act)),
    html(
      "div",
      { class: "row" },
      html("button", { id: "undo", click: undo }, "Undo"),
      html("button", { id: "lose", click: lose, disabled: !canLose }, "Player out"),
      html("button", { id: "again", click: startAgain }, "Start again"),
    ),
  ];
}

function panels(): Node[] {
  try {
    return log.first ? shootout(log.first) : whoStarts();
  } catch (error) {
    // Rates of exactly 0 and 1 can leave a shootout with no end.
    return [
      html("p", { class: "note" }, messageOf(error)),
      html("button", { click: undo }, "Undo"),
    ];
  }
}

function update(change: Partial<Log>): void {
  log = { ...log, ...change };
  const focused = document.activeElement?.id;
  const tab = (label: string, live: boolean) =>
    html(
      "button",
      { id: `tab-${label}`, "aria-pressed": `${live === log.live}`, click: () => update({ live }) },
      label,
    );
  tabs.replaceChildren(tab("Plan", false), tab("Live", true));
  screen.hidden = !log.live;
  screen.replaceChildren(...(log.live ? panels() : []));
  if (!match.save(log)) {
    screen.append(
      html("small", {}, "This browser saves nothing for this page, so do not reload it."),
    );
  }
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

document.body.prepend(tabs, screen);
update({});
