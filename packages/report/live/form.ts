// A form for a change of players. It shows what the change is worth before it is made.
import { messageOf } from "@spotkick/core";
import { type Match, type MatchEvent, type MatchState, SIDES, type Side } from "@spotkick/shootout";
import type { SheetData } from "../src/sheet/data.ts";
import { points } from "../src/sheet/numbers.ts";
import { type Child, html } from "./dom.ts";
import { afterPaint } from "./timing.ts";

export interface Context {
  data: SheetData;
  match: Match;
  state: MatchState;
  act(event: MatchEvent): void;
  /** Shows a form or a menu in place of the match. */
  open(screen: Screen): void;
  cancel(): void;
}

export type Screen = (context: Context) => Node[];

/** The value of each field in a form, by the field's id. */
export type Values = Record<string, string>;

interface Fields {
  fields: Child[];
  /** The event that the form would record. Undefined until every field is filled in. */
  event?: MatchEvent;
}

interface Choice {
  id: string;
  label: string;
  detail?: string;
  click(): void;
}

const cancelButton = ({ cancel }: Context) =>
  html("button", { id: "cancel", click: cancel }, "Cancel");

export function menu(context: Context, title: string, choices: readonly (Choice | false)[]) {
  const buttons = choices
    .filter((choice) => !!choice)
    .map(({ id, label, detail, click }) =>
      html("button", { id, class: "choice", click }, label, detail && html("small", {}, detail)),
    );
  return [html("h2", {}, title), ...buttons, cancelButton(context)];
}

/**
 * A drop-down list. A single option is selected for the user, and a longer list starts with nothing
 * selected.
 */
export function pick(values: Values, id: string, label: string, options: HTMLOptionElement[]) {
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

export function form(
  context: Context,
  title: string,
  verb: string,
  fill: (side: Side, values: Values) => Fields,
) {
  const { data, match, state, act } = context;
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
        after.textContent = `That changes our chance of winning by ${points(win.mean - state.win.mean)} points.`;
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
    const sides = SIDES.map((each) =>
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
  const buttons = html("div", { class: "row" }, cancelButton(context), confirm);
  return [html("h2", {}, title), box, after, buttons];
}
