// The forms for substitutions, red cards and changes of order. Each offers only what Law 10 allows
// at that moment.
import type { MatchPlayer, MatchState, Side } from "@spotkick/shootout";
import { percent } from "../src/sheet/numbers.ts";
import { html } from "./dom.ts";
import { form, menu, pick, type Screen } from "./form.ts";
import { nameOf } from "./wording.ts";

const UNLISTED = "unlisted";
const STAND_IN = "An outfield player in goal is assumed to be as bad as the worst real keepers.";

const withStatus = ({ players }: MatchState, side: Side, wanted: MatchPlayer["status"]) =>
  players[side].flatMap(({ status }, player) => (status === wanted ? player : []));

const onPitch = (state: MatchState, side: Side) => [
  ...state.order[side],
  ...withStatus(state, side, "left out"),
];

const outfield = (state: MatchState, side: Side) =>
  state.order[side].filter((player) => player !== state.keeper[side]);

const hint = (text: string) => html("small", {}, text);
const option = (value: string | number, text: string) => html("option", { value }, text);

function options({ players }: MatchState, side: Side, choices: readonly number[]) {
  return choices.map((player) => option(player, nameOf(players[side][player]!)));
}

/** Before the toss anyone can be replaced. After it, only a keeper who is hurt. */
const substituteForm: Screen = (context) => {
  const { state } = context;
  const isAfterWhistle = state.first !== null;
  const title = isAfterWhistle ? "A hurt keeper is replaced" : "A substitution";
  return form(context, title, "Make the change", (side, values) => {
    const players = state.players[side];
    const keeper = state.keeper[side];
    const hasRealKeeper = keeper !== undefined && !players[keeper]!.standsIn;
    if (isAfterWhistle && keeper !== undefined && !hasRealKeeper) {
      const law =
        "An outfield player is in goal, so no substitute may come on after the final whistle. Only another of the takers may take over in goal.";
      return { fields: [html("p", {}, law)] };
    }
    const mayKeepGoal = keeper === undefined ? state.order[side] : [keeper];
    const leaving = isAfterWhistle ? mayKeepGoal : onPitch(state, side);
    const off = pick(values, "off", "Off", options(state, side, leaving));
    const replacesKeeper = isAfterWhistle || values.off === String(keeper);
    const suits = (player: number) =>
      Number((players[player]!.role === "keeper") === replacesKeeper);
    const bench = withStatus(state, side, "bench").sort((a, b) => suits(b) - suits(a));
    const spare = replacesKeeper ? withStatus(state, side, "left out") : [];
    const on = pick(values, "on", "On", [
      ...options(state, side, [...bench, ...spare]),
      option(UNLISTED, "Someone unlisted"),
    ]);

    const isUnlisted = values.on === UNLISTED;
    const name = html("input", {
      id: "name",
      value: values.name,
      maxlength: 60,
      autocomplete: "off",
    });
    const goal =
      isUnlisted &&
      !hasRealKeeper &&
      !replacesKeeper &&
      pick(values, "position", "Where do they play?", [
        option("goal", "In goal"),
        option("outfield", "Outfield"),
      ]);
    const isComplete = values.off && values.on && (!goal || values.position);
    return {
      fields: [
        off,
        on,
        isUnlisted && html("label", {}, "Name or number", name),
        goal,
        isUnlisted && hint("They count as a player with no record."),
        isAfterWhistle && hint("The new keeper takes the old keeper's place in the kicking order."),
      ],
      event: isComplete
        ? {
            type: "substitute",
            side,
            off: Number(values.off),
            on: isUnlisted ? values.name?.trim() || "Substitute" : Number(values.on),
            inGoal: goal ? values.position === "goal" : undefined,
          }
        : undefined,
    };
  });
};

const outForm: Screen = (context) => {
  const { data, match, state } = context;
  return form(context, "Sent off, or hurt and not replaced", "Take them out", (side, values) => {
    const other = side === "us" ? "them" : "us";
    const who = pick(values, "out", "Who is out?", options(state, side, onPitch(state, side)));
    if (!values.out) return { fields: [who] };
    const player = Number(values.out);
    const keptGoal = player === state.keeper[side];
    if (keptGoal) values["in-goal"] ||= String(outfield(state, side).at(-1));
    const reserve = state.first
      ? "After the final whistle, the new keeper must be one of the takers."
      : "If a keeper then comes on, enter that as a substitution.";
    const gloves = keptGoal
      ? [
          pick(values, "in-goal", "Who goes in goal?", options(state, side, outfield(state, side))),
          hint(`${reserve} ${STAND_IN}`),
        ]
      : [];
    const inGoal = keptGoal && values["in-goal"] ? Number(values["in-goal"]) : undefined;
    const event = { type: "out", side, player, inGoal } as const;
    if (!match.forcesCut(state, side, player)) {
      const back =
        state.order[side].includes(player) &&
        hint("A team-mate who was left out of the shootout now takes a kick instead.");
      return { fields: [who, back, ...gloves], event };
    }
    values["left-out"] ||= String(match.leastMissed(state, other));
    const matched = pick(
      values,
      "left-out",
      `To make the numbers equal, ${data.teams[other]} leave out`,
      options(state, other, outfield(state, other)),
    );
    const barred = state.hasBegun && withStatus(state, side, "left out").length > 0;
    return {
      fields: [
        who,
        matched,
        barred && hint("Once the kicks have begun, a player who was left out may not kick."),
        ...gloves,
      ],
      event: values["left-out"] ? { ...event, leftOut: Number(values["left-out"]) } : undefined,
    };
  });
};

const glovesForm: Screen = (context) =>
  form(context, "A taker goes in goal", "Make the change", (side, values) => {
    const takers = options(context.state, side, outfield(context.state, side));
    return {
      fields: [
        pick(values, "in-goal", "Who changes places with the keeper?", takers),
        hint(STAND_IN),
      ],
      event: values["in-goal"]
        ? { type: "gloves", side, player: Number(values["in-goal"]) }
        : undefined,
    };
  });

const leaveOutForm: Screen = (context) =>
  form(context, "Someone else is left out", "Make the change", (side, values) => {
    const { state } = context;
    const spare = withStatus(state, side, "left out");
    if (spare.length === 0)
      return { fields: [html("p", {}, "Every player on this side already takes a kick.")] };
    const fields = [
      pick(values, "on", "Who kicks after all?", options(state, side, spare)),
      pick(values, "off", "Who is left out instead?", options(state, side, outfield(state, side))),
    ];
    const change = {
      type: "substitute",
      side,
      on: Number(values.on),
      off: Number(values.off),
    } as const;
    return { fields, event: values.on && values.off ? change : undefined };
  });

export const whatHappened: Screen = (context) => {
  const { state, open } = context;
  const leadsTo = (id: string, label: string, screen: Screen) => ({
    id,
    label,
    click: () => open(screen),
  });
  const hasSpare =
    [...withStatus(state, "us", "left out"), ...withStatus(state, "them", "left out")].length > 0;
  return menu(context, "What happened?", [
    leadsTo(
      "substitute",
      state.first ? "A keeper is hurt, and is replaced" : "A substitution",
      substituteForm,
    ),
    state.order.us.length > 1 &&
      leadsTo("lose", "A player is sent off, or hurt and not replaced", outForm),
    state.order.us.length > 1 &&
      leadsTo("gloves", "A taker changes places with the keeper", glovesForm),
    hasSpare && !state.hasBegun && leadsTo("leave-out", "Someone else is left out", leaveOutForm),
  ]);
};

export const orderForm: Screen = (context) =>
  form(context, "Change the order", "Move", (side, values) => {
    const order = context.state.order[side];
    const places = order.map((_, index) => option(index + 1, `Kick ${index + 1}`));
    const fields = [
      pick(values, "player", "Who moves?", options(context.state, side, order)),
      pick(values, "place", "To which kick?", places),
    ];
    const move = {
      type: "place",
      side,
      player: Number(values.player),
      place: Number(values.place),
    } as const;
    return { fields, event: values.player && values.place ? move : undefined };
  });

/** The menu for changing the next taker. It offers only players who are allowed to kick next. */
export const takerMenu: Screen = (context) => {
  const { players, shootout } = context.state;
  const { side } = shootout!.next!;
  const choices = shootout!.waiting[side].map((player) => ({
    id: `taker-${player}`,
    label: nameOf(players[side][player]!),
    detail: `Scores ${percent(players[side][player]!.chance)}`,
    click: () => context.act({ type: "taker", player }),
  }));
  return menu(context, "Who takes this kick?", choices);
};

export const restartMenu: Screen = (context) =>
  menu(context, "Start again", [
    {
      id: "clear-kicks",
      label: "Clear the toss and the kicks",
      detail: "Substitutions and red cards stay",
      click: () => context.act({ type: "restart" }),
    },
    {
      id: "clear-all",
      label: "Clear everything",
      detail: "Back to the plan as it was made",
      click: () => context.act({ type: "restart", everything: true }),
    },
  ]);
