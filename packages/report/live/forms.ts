// The forms for a change of players. Each shows our chance after it, before it is made.
import { messageOf } from "@spotkick/core";
import type { Match, MatchEvent, MatchPlayer, MatchState, Side } from "@spotkick/shootout";
import type { SheetData } from "../src/sheet/data.ts";
import { percent } from "../src/sheet/numbers.ts";
import { type Child, html } from "./dom.ts";
import { type Act, playerOptions } from "./panels.ts";
import { afterPaint } from "./timing.ts";

export interface Context {
  data: SheetData;
  match: Match;
  state: MatchState;
  act: Act;
  cancel(): void;
}

/** What the fields hold, by their ids. */
type Values = Record<string, string>;

interface Fields {
  fields: Child[];
  /** Undefined until every choice is made. */
  event?: MatchEvent;
}

const UNLISTED = "unlisted";
const STAND_IN =
  "He counts as no better than a typical keeper or any in the squad, and is probably worse. To bring a keeper on, use Substitute.";

const hasBegun = ({ shootout }: MatchState) => Boolean(shootout?.kicks.length);

const those = ({ players }: MatchState, side: Side, ...wanted: MatchPlayer["status"][]) =>
  players[side].flatMap(({ status }, player) => (wanted.includes(status) ? player : []));

const onPitch = (state: MatchState, side: Side) => [
  ...state.order[side],
  ...those(state, side, "left out"),
];

/** With one choice there is nothing to ask. Otherwise nobody is chosen until the user says. */
function pick(values: Values, id: string, label: string, options: HTMLOptionElement[]) {
  if (!options.some(({ value }) => value === values[id])) {
    values[id] = options.length === 1 ? options[0]!.value : "";
  }
  const select = html(
    "select",
    { id },
    options.length > 1 && html("option", { value: "" }, "Choose…"),
    ...options,
  );
  select.value = values[id]!;
  return html("label", {}, label, select);
}

function form(
  context: Context,
  title: string,
  verb: string,
  fill: (side: Side, values: Values) => Fields,
) {
  const { data, match, state, act, cancel } = context;
  const box = html("div", { style: "display: contents" });
  const after = html("p", { id: "after", role: "status" });
  const confirm = html("button", { id: "confirm", class: "confirm" }, verb);
  let values: Values = {};
  let side: Side = "us";

  function preview(event: MatchEvent | undefined): void {
    confirm.disabled = !event;
    after.textContent = "\u00a0";
    if (!event) return;
    const record = () => act(event);
    confirm.onclick = record;
    afterPaint(() => {
      if (confirm.onclick !== record || confirm.disabled) return;
      try {
        const { win } = match.stateAfter([...state.events, event]);
        after.textContent = `Our chance: ${percent(state.win.mean)} now, ${percent(win.mean)} after it.`;
      } catch (error) {
        after.textContent = messageOf(error);
        confirm.disabled = true;
      }
    });
  }

  function draw(): void {
    const focused = document.activeElement?.id;
    const choose = (chosen: Side) => () => {
      [side, values] = [chosen, {}];
      draw();
    };
    const sides = (["us", "them"] as const).map((each) =>
      html(
        "button",
        {
          id: `side-${each}`,
          class: "choice",
          "aria-pressed": `${each === side}`,
          click: choose(each),
        },
        data.teams[each],
      ),
    );
    const { fields, event } = fill(side, values);
    box.replaceChildren(
      html("div", { class: "row" }, ...sides),
      ...fields.filter((field): field is Node => !!field),
    );
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    preview(event);
  }

  box.addEventListener("input", ({ target }) => {
    const field = target as HTMLInputElement;
    values[field.id] = field.value;
    if (field.tagName === "SELECT") draw();
    else preview(fill(side, values).event);
  });
  draw();
  const buttons = html(
    "div",
    { class: "row" },
    html("button", { id: "cancel", click: cancel }, "Cancel"),
    confirm,
  );
  return [html("h2", {}, title), box, after, buttons];
}

export function substituteForm(context: Context) {
  const { state } = context;
  return form(context, "Substitute", "Make the change", (side, values) => {
    const players = state.players[side];
    const keepers = state.order[side].filter((player) => players[player]!.role === "keeper");
    const mayKeepGoal = keepers.length > 0 ? keepers : state.order[side];
    const leaving = hasBegun(state) ? mayKeepGoal : onPitch(state, side);
    const law = "Once the kicks have begun, only a keeper who cannot go on may be replaced.";
    const label = hasBegun(state) ? "The keeper who goes off" : "Off";
    const off = pick(values, "off", label, playerOptions(state, side, leaving));
    const going = values.off ? players[Number(values.off)] : undefined;
    const inGoal = hasBegun(state) || going?.role === "keeper";
    const bench = those(state, side, "bench").sort(
      (a, b) =>
        Number((players[b]!.role === "keeper") === inGoal) -
        Number((players[a]!.role === "keeper") === inGoal),
    );
    const returning = playerOptions(
      state,
      side,
      going?.status === "left out" ? [] : those(state, side, "left out"),
    );
    for (const option of returning) option.append(", now left out");
    const on = pick(values, "on", "On", [
      ...playerOptions(state, side, bench),
      ...returning,
      html("option", { value: UNLISTED }, "Someone unlisted"),
    ]);
    const isUnlisted = values.on === UNLISTED;
    const name = html("input", {
      id: "name",
      value: values.name,
      maxlength: 60,
      autocomplete: "off",
    });
    const coming = isUnlisted ? values.name?.trim() || "Substitute" : Number(values.on);
    return {
      fields: [
        off,
        on,
        isUnlisted && html("label", {}, "His name or number", name),
        isUnlisted && html("small", {}, "He counts as a player with no record."),
        hasBegun(state) &&
          html("small", {}, `${law} Nobody drops out, and the new keeper takes over his turn.`),
      ],
      event:
        going && values.on
          ? { type: "substitute", side, off: Number(values.off), on: coming }
          : undefined,
    };
  });
}

export function outForm(context: Context) {
  const { data, match, state } = context;
  return form(context, "Sent off or hurt", "Take him out", (side, values) => {
    const other = side === "us" ? "them" : "us";
    const who = pick(
      values,
      "out",
      "Who is out, with nobody coming on?",
      playerOptions(state, side, onPitch(state, side)),
    );
    if (!values.out) return { fields: [who] };
    const player = Number(values.out);
    const { role, status } = state.players[side][player]!;
    const outfield = (of: Side) =>
      state.order[of].filter((each) => state.players[of][each]!.role !== "keeper");
    if (role === "keeper") values["in-goal"] ||= String(outfield(side).at(-1));
    const gloves =
      role === "keeper"
        ? [
            pick(
              values,
              "in-goal",
              "Who goes in goal?",
              playerOptions(state, side, outfield(side)),
            ),
            html("small", {}, STAND_IN),
          ]
        : [];
    const inGoal = role === "keeper" && values["in-goal"] ? Number(values["in-goal"]) : undefined;
    const event = { type: "out", side, player, inGoal } as const;
    if (!match.forcesCut(state, side, player)) {
      const back =
        status === "kicking" && html("small", {}, "A player who was left out comes back in.");
      return { fields: [who, back, ...gloves], event };
    }
    values["left-out"] ||= String(match.leastMissed(state, other));
    const matched = pick(
      values,
      "left-out",
      `To match, ${data.teams[other]} leave out`,
      playerOptions(state, other, outfield(other)),
    );
    const barred = hasBegun(state) && those(state, side, "left out").length > 0;
    return {
      fields: [
        who,
        matched,
        barred &&
          html("small", {}, "Once the kicks have begun, a player who was left out may not kick."),
        ...gloves,
      ],
      event: values["left-out"] ? { ...event, leftOut: Number(values["left-out"]) } : undefined,
    };
  });
}

export function restartForm({ act, cancel }: Context) {
  const choice = (id: string, label: string, detail: string, event: MatchEvent) =>
    html(
      "button",
      { id, class: "choice", click: () => act(event) },
      label,
      html("small", {}, detail),
    );
  return [
    html("h2", {}, "Start again"),
    choice("clear-kicks", "Clear the toss and the kicks", "Substitutions and red cards stay", {
      type: "restart",
    }),
    choice("clear-all", "Clear everything", "Back to the plan as it was made", {
      type: "restart",
      everything: true,
    }),
    html("button", { id: "cancel", click: cancel }, "Cancel"),
  ];
}
