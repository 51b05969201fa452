// Recomputes the Plan tab when the line-ups change. A worker does this, so that taps stay quick.
import { messageOf } from "@spotkick/core";
import {
  followMatch,
  logitPressure,
  type Match,
  type MatchEvent,
  type MatchState,
} from "@spotkick/shootout";
import { blocksHtml, tag } from "../src/page/blocks.ts";
import { tieSection } from "../src/scouting/tie.ts";
import type { SheetData } from "../src/sheet/data.ts";
import { FITTED } from "../src/sheet/pressure.ts";
import { planSections } from "../src/sheet/sections.ts";
import { scoutingNow } from "./card.ts";
import { html } from "./dom.ts";
import { describeLast } from "./wording.ts";

const TOSSED =
  "The toss is made, so the advice on the toss and substitutes is hidden. The Live tab shows our chance now.";

/** Kicks, and the toss, do not alter the plan. */
const changesPlan = (event: MatchEvent) => event.type !== "kick" && event.type !== "toss";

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

/** Runs in the worker, and answers each list of events with the plan's sections as HTML. */
export function servePlans(): void {
  addEventListener("message", ({ data: { json, events } }: MessageEvent<Request>) => {
    const data: SheetData = JSON.parse(json);
    const { teams, warnings, scouting } = data;
    const match = matchOf(data);
    const sections = planSections(match.planAfter(events), teams, warnings).map((blocks) =>
      blocksHtml(blocks),
    );
    const card = scouting && tieSection(scoutingNow(data, match.stateAfter(events)), teams);
    if (card) sections.push(tag("h2", card.heading) + blocksHtml(card.blocks));
    postMessage(sections);
  });
}

export function openPlanTab(json: string, data: SheetData, match: Match) {
  const script = new Blob([document.currentScript!.textContent!], { type: "text/javascript" });
  const url = URL.createObjectURL(script);
  const main = document.querySelector("main")!;
  const sections = [...main.children];
  const printed = sections.map(({ innerHTML }) => innerHTML);
  const note = html("p", { id: "changed", class: "note" });
  const tossed = html("p", { id: "tossed", class: "note" }, TOSSED);
  main.before(tossed, note);
  let shown = "[]";
  let worker: Worker | undefined;

  function show(contents: string[] | undefined, words: string): void {
    main.classList.toggle("outdated", !contents);
    note.textContent = words;
    contents?.forEach((content, index) => {
      sections[index]!.innerHTML = content;
    });
  }

  return ({ events: counted, shootout }: MatchState): void => {
    tossed.hidden = !shootout;
    main.classList.toggle("tossed", !tossed.hidden);
    const events = counted.slice(0, counted.findLastIndex(changesPlan) + 1);
    if (JSON.stringify(events) === shown) return;
    shown = JSON.stringify(events);
    worker?.terminate();
    if (events.length === 0) {
      show(printed, "");
      return;
    }
    const changes = events.flatMap((event, index) =>
      changesPlan(event) ? describeLast(data, match, events.slice(0, index + 1)) : [],
    );
    const changed = `Changed in Live: ${changes.join("; ")}.`;
    const failed = (why: string) =>
      show(
        undefined,
        `${changed} The plan cannot be worked out again here (${why}). The Live tab shows the current order and our chance.`,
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
