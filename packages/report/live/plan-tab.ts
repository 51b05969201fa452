// Keeps the Plan tab true to the line-ups. A worker does the sums, so that no tap waits for them.
import { messageOf } from "@spotkick/core";
import { followMatch, logitPressure, type Match, type MatchEvent } from "@spotkick/shootout";
import { blocksHtml } from "../src/page/blocks.ts";
import type { SheetData } from "../src/sheet/data.ts";
import { FITTED } from "../src/sheet/pressure.ts";
import { planSections } from "../src/sheet/sections.ts";
import { html } from "./dom.ts";
import { describeLast } from "./wording.ts";

const OTHER_KEEPER =
  "Their keeper has changed, and this sheet has no dives of the new one, so ours may shoot to either side.";

interface Request {
  json: string;
  events: MatchEvent[];
}

export function matchOf({ roster, pressure }: SheetData): Match {
  const draws = roster.draws.map((rate) => (Array.isArray(rate) ? Float64Array.from(rate) : rate));
  return followMatch(
    { ...roster, draws },
    typeof pressure === "string"
      ? pressure
      : logitPressure(FITTED, pressure.description, pressure.logit),
  );
}

/** The worker's side. It runs the sheet's own script. */
export function servePlans(): void {
  addEventListener("message", ({ data: { json, events } }: MessageEvent<Request>) => {
    const data: SheetData = JSON.parse(json);
    const sections = planSections(matchOf(data).planAfter(events), data.teams, data.warnings);
    postMessage(sections.map((blocks) => blocksHtml(blocks)));
  });
}

/** Where ours should shoot rests on the dives of the keeper whom the plan expected. */
function followTheirKeeper(main: Element, match: Match) {
  const aims = [...main.querySelectorAll<HTMLElement>("h2 ~ h3 + p, h2 ~ h3 ~ figure")];
  const note = html("p", { id: "other-keeper", hidden: true }, OTHER_KEEPER);
  aims[0]?.before(note);
  const keeperAfter = (events: MatchEvent[]) =>
    match
      .stateAfter(events)
      .players.them.findIndex(({ role, status }) => role === "keeper" && status === "kicking");
  return (events: MatchEvent[]): void => {
    note.hidden = keeperAfter(events) === keeperAfter([]);
    for (const aim of aims) aim.hidden = !note.hidden;
  };
}

export function openPlanTab(json: string, data: SheetData, match: Match) {
  const script = new Blob([document.currentScript!.textContent!], { type: "text/javascript" });
  const url = URL.createObjectURL(script);
  const main = document.querySelector("main")!;
  const sections = [...main.children].filter((section) => !section.querySelector("h2"));
  const printed = sections.map(({ innerHTML }) => innerHTML);
  const note = html("p", { id: "changed", class: "note" });
  main.before(note);
  const showAims = followTheirKeeper(main, match);
  let shown = "[]";
  let worker: Worker | undefined;

  function show(contents: string[] | undefined, words: string): void {
    main.classList.toggle("outdated", !contents);
    note.textContent = words;
    contents?.forEach((content, index) => {
      sections[index]!.innerHTML = content;
    });
  }

  /** Takes the events that count. Kicks after the last change of players do not alter the plan. */
  return (counted: MatchEvent[]): void => {
    const events = counted.slice(0, counted.findLastIndex((event) => "side" in event) + 1);
    if (JSON.stringify(events) === shown) return;
    shown = JSON.stringify(events);
    showAims(events);
    worker?.terminate();
    if (events.length === 0) {
      show(printed, "");
      return;
    }
    const changes = events.flatMap((event, index) =>
      "side" in event ? describeLast(data, match, events.slice(0, index + 1)) : [],
    );
    const changed = `Changed in Live: ${changes.join("; ")}.`;
    const failed = (why: string) =>
      show(
        undefined,
        `${changed} The plan cannot be worked out again here (${why}). Live has the order and the odds.`,
      );
    show(undefined, `${changed} Working out the plan again…`);
    try {
      worker = new Worker(url);
      worker.onmessage = ({ data: contents }) => show(contents, changed);
      worker.onerror = ({ message }) => failed(message ?? "this viewer blocks workers");
      worker.postMessage({ json, events } satisfies Request);
    } catch (error) {
      failed(messageOf(error));
    }
  };
}
