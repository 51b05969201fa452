import { messageOf } from "@spotkick/core";
import type { MatchEvent, MatchState, Side } from "@spotkick/shootout";
import type { SheetData } from "../src/sheet/data.ts";
import { nextCall } from "./card.ts";
import { chart } from "./chart.ts";
import { type Child, html } from "./dom.ts";
import { orderForm, restartMenu, takerMenu, whatHappened } from "./event-forms.ts";
import type { Screen } from "./form.ts";
import { openLog } from "./log.ts";
import { type Act, board, lineUps, nextKick, odds } from "./panels.ts";
import { matchOf, openPlanTab } from "./plan-tab.ts";
import { afterPaint, guardAgainstDoubleTaps } from "./timing.ts";
import { describeLast } from "./wording.ts";

const NOT_KEPT =
  "This browser blocks storage for this page, so do not reload it: you would lose what you have entered.";

export function startLive(): void {
  const json = document.getElementById("data")!.textContent!;
  const data: SheetData = JSON.parse(json);
  const match = matchOf(data);
  const showPlan = openPlanTab(json, data, match);
  const log = openLog(data.id, () => draw("Changed in another tab"));
  const screen = html("section", { id: "live" });
  const guard = guardAgainstDoubleTaps(screen);
  const tabs = ["Plan", ...(data.scouting ? ["Card"] : []), "Live"].map((name) =>
    html("button", { id: `tab-${name}`, click: () => showTab(name) }, name),
  );

  function showTab(name: string): void {
    for (const tab of tabs) tab.setAttribute("aria-pressed", String(tab.textContent === name));
    screen.hidden = name !== "Live";
    document.body.dataset.tab = name;
    log.keepView(name);
  }

  /** Edits the log, unless another browser tab has changed it since this screen was drawn. */
  function change(edit: (events: MatchEvent[]) => MatchEvent[], words?: string): void {
    if (log.refresh())
      draw(
        "Changed in another tab, so your tap was not recorded. Check the score, and tap again if needed",
      );
    else {
      log.write(edit(log.events()));
      draw(words);
    }
    guard();
  }

  const act: Act = (event) => change((events) => [...events, event]);
  const undo = () =>
    change(
      (events) => events.slice(0, -1),
      `Took back: ${describeLast(data, match, log.events())}`,
    );

  function lastStep(words: string | undefined) {
    const events = log.events();
    const last = events.length > 0 ? `Last: ${describeLast(data, match, events)}` : "";
    return html(
      "div",
      { id: "last" },
      html("span", { role: "status" }, words ?? last),
      html("button", { id: "undo", click: undo, disabled: events.length === 0 }, "Undo"),
    );
  }

  function openScreen(state: MatchState, content: Screen): void {
    const cancel = () => {
      draw();
      guard();
    };
    const open = (next: Screen) => openScreen(state, next);
    screen.replaceChildren(...content({ data, match, state, act, open, cancel }));
    screen.querySelector("button")!.focus({ preventScroll: true });
    scrollTo(0, 0);
    guard();
  }

  function actions(state: MatchState) {
    const button = (id: string, label: string, content: Screen, disabled = false) =>
      html("button", { id, click: () => openScreen(state, content), disabled }, label);
    return html(
      "div",
      { class: "row small" },
      button("happened", "What happened?", whatHappened, Boolean(state.shootout?.winner)),
      !state.hasBegun && button("reorder", "Change the order", orderForm),
      button("again", "Start again", restartMenu, state.events.length === 0),
    );
  }

  function beforeToss({ win }: MatchState): Child[] {
    const planned = data.roster.first;
    const choice = (first: Side) =>
      html(
        "button",
        { id: `first-${first}`, class: "choice", click: () => act({ type: "toss", first }) },
        data.teams[first],
        first === planned && html("small", {}, "as planned"),
      );
    return [
      odds(win, planned === "toss" ? "Our chance before the toss" : "Our chance as planned"),
      html("h2", {}, "Who kicks first?"),
      html("div", { class: "row" }, choice("us"), choice("them")),
    ];
  }

  function duringKicks(state: MatchState): Child[] {
    const shootout = state.shootout!;
    const { goals, winner } = shootout;
    const result = `We ${winner === "us" ? "win" : "lose"} ${goals.us}–${goals.them}`;
    return [
      board(data, shootout),
      odds(state.win, "Our chance now"),
      ...(winner
        ? [html("p", { class: "result" }, result)]
        : nextKick(state, act, () => openScreen(state, takerMenu))),
    ];
  }

  /** Our chance before each kick, and now. */
  function history({ events, win }: MatchState): number[] {
    const before = events.flatMap(({ type }, index) => (type === "kick" ? index : []));
    return [...before.map((end) => match.stateAfter(events.slice(0, end)).win.mean), win.mean];
  }

  /** Solves both outcomes of the next kick in advance, so that the next tap is answered at once. */
  function lookAhead({ events, shootout }: MatchState): void {
    const { ifScored, ifMissed } = shootout?.next ?? {};
    const ways: (MatchEvent | false)[] = [
      typeof ifScored === "number" && { type: "kick", goal: true },
      typeof ifMissed === "number" && { type: "kick", goal: false },
      !shootout && { type: "toss", first: "us" },
      !shootout && { type: "toss", first: "them" },
    ];
    for (const way of ways) if (way) afterPaint(() => match.stateAfter([...events, way]));
  }

  function panels(words: string | undefined): Child[] {
    try {
      const state = match.stateAfter(log.events());
      showPlan(state);
      lookAhead(state);
      return [
        ...(state.shootout ? duringKicks(state) : beforeToss(state)),
        lastStep(words),
        actions(state),
        nextCall(data, state),
        state.shootout && chart(history(state), state.shootout),
        lineUps(data, state),
      ];
    } catch (error) {
      // Rates of exactly 0 and 1 can leave a shootout with no end.
      return [html("p", { class: "note" }, messageOf(error)), lastStep(words)];
    }
  }

  function draw(words?: string): void {
    const focused = document.activeElement?.id;
    const content = [!log.isKept() && html("p", { class: "note" }, NOT_KEPT), ...panels(words)];
    screen.replaceChildren(...content.filter((child): child is Node => !!child));
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }

  draw();
  document.getElementById("no-script")?.remove();
  document.body.prepend(html("div", { id: "tabs" }, ...tabs), screen);
  const isUnderWay = log.events().some(({ type }) => type === "toss");
  showTab(log.view ?? (isUnderWay ? "Live" : "Plan"));
}
