// The plan in a coach's words, for the terminal and the sheet alike.
import { listed } from "@spotkick/core";
import type { Assessment, Side } from "@spotkick/shootout";
import { formatCount, formatNumber } from "../table/table.ts";
import { likelihood, percent, points, range } from "./numbers.ts";

const OTHERS_NAMED = 4;

export function whoStarts({ first }: Assessment): string {
  return first === "toss" ? "before the toss" : `if we kick ${first === "us" ? "first" : "second"}`;
}

function order({ pressure, opponentOrder, takers }: Assessment): string {
  const given = opponentOrder === "listed" || takers.them.every(({ fixed }) => fixed);
  const theirs = `The opponent is taken to kick in ${given ? "the order given" : "their best order"}.`;
  if (pressure.id === "none") {
    return `Who is in the first five matters. The order within the five hardly does, so let them choose. ${theirs}`;
  }
  return `This order rests on an assumption, the pressure model ${pressure.id}${pressure.description ? ` (${pressure.description})` : ""}. Without it, the order within the five hardly matters. ${theirs}`;
}

/** The coach's list as the plan takes it. */
function hisList({ coach, takers }: Assessment): string {
  const last = takers.us.find(({ player }) => player === coach.order.at(-1));
  return last?.role === "keeper" ? "with the keeper last" : "as written";
}

/** For the headline, where the coach's list is within half a point of the best order. */
function mayKeep(plan: Assessment): string {
  return plan.coach.mayKeep
    ? `You may keep your own order, ${hisList(plan)}: it is within half a point of the best.`
    : "";
}

function ownList(plan: Assessment): string {
  const { cost, win, mayKeep } = plan.coach;
  if (mayKeep) return "";
  const doubt =
    cost.pGain === null
      ? "That rests on your own figures."
      : `The chance that this order really is better is ${likelihood(cost)}.`;
  return `Your own list, ${hisList(plan)}, wins ${percent(win.mean)}: it gives away ${formatNumber(100 * cost.mean, 1)} points. ${doubt}`;
}

function numbers({ dropped, ifTheyLoseOne: fewer }: Assessment): string {
  const now = [
    dropped.us.length > 0 && `They have fewer players, so leave out ${listed(dropped.us)}.`,
    dropped.them.length > 0 &&
      `We have fewer players, so they must cut down: expect them to leave out ${listed(dropped.them)}.`,
  ];
  const later = fewer && `If they go down to ${fewer.players}, leave out ${listed(fewer.drop)}.`;
  return [...now, later].filter(Boolean).join(" ");
}

function practice({ training }: Assessment): string {
  const gains = training.players.map(({ gain }) => gain);
  return `What practice could add: one more goal in every 100 kicks is worth ${points(training.team)} points of win chance from the whole team, and at most ${points(Math.max(...gains), 2)} from one taker. One fewer conceded is worth ${points(training.keeper)}.`;
}

/** What the substitutes who are not among the plan's changes would add, were they the only change. */
function restOfBench({ substitutions, changes }: Assessment): string {
  const best = substitutions.filter(
    ({ on }, index) =>
      substitutions.findIndex((other) => other.on === on) === index &&
      !changes.some((change) => change.on === on),
  );
  if (best.length === 0) return "";
  const shown = best.slice(0, OTHERS_NAMED).map(({ on, gain }) => `${on} ${points(gain.mean)}`);
  const more =
    best.length > OTHERS_NAMED ? `, and ${best.length - OTHERS_NAMED} more below these` : "";
  const opening =
    changes.length > 0 ? "The others, each" : "Nobody on the bench adds to our chance. Each";
  return `${opening} as the only change: ${shown.join(", ")}${more}.`;
}

/** One sentence or two on each question. Each is empty where it does not arise. */
export function adviceOn(plan: Assessment) {
  return {
    order: order(plan),
    mayKeep: mayKeep(plan),
    ownList: ownList(plan),
    numbers: numbers(plan),
    training: practice(plan),
    bench: restOfBench(plan),
    toss:
      plan.first !== "toss"
        ? ""
        : "Large studies find no first-kicker effect. Sartor's smaller sample finds one. On neither view does going first cost anything.",
  };
}

function keeperNote({ keepers }: Assessment, side: Side): string {
  const keeper = keepers[side];
  const whose = side === "us" ? "Our" : "Their";
  if (!keeper) return `${whose} list names no keeper, so a typical one is assumed.`;
  if (keeper.standsIn) {
    return `${keeper.player} stands in as ${whose.toLowerCase()} keeper. He counts as no better than a typical keeper or any in the squad, and is probably worse.`;
  }
  const basis = {
    model: `has conceded ${keeper.scored} of ${keeper.taken}`,
    own: "is rated as you gave",
    newcomer: "has no record in goal, and counts as about typical",
    typical: "counts as typical",
  };
  return `${whose} keeper, ${keeper.player}, ${basis[keeper.source]}.`;
}

/** What the figures rest on. */
export function caveatsOn(plan: Assessment): string[] {
  const takers = [...plan.takers.us, ...plan.takers.them];
  const unrated = Object.values(plan.keepers).some((keeper) => keeper?.source === "typical");
  return [
    takers.some(range) &&
      "Ranges hold the true figure 19 times in 20. Records are short, so where two ranges overlap, trust what you see in training.",
    plan.newcomers.length > 0 &&
      `A taker with no record in the data is put at ${percent(plan.newcomerRate)} against a typical keeper.`,
    ...(["us", "them"] as const).map(
      (side) =>
        plan.unnamed[side] > 0 &&
        `${side === "us" ? "Our" : "Their"} list is short, so ${formatCount(plan.unnamed[side], "unnamed typical player")} ${plan.unnamed[side] > 1 ? "fill" : "fills"} the side. Nobody is taken to be sent off unless you say so.`,
    ),
    takers.some(({ source }) => source === "own") &&
      'Record "given" is your own rate. It is taken as exact, so the real doubt is wider than shown.',
    `"Scores" is against the other side's keeper. ${keeperNote(plan, "us")} ${keeperNote(plan, "them")}${unrated ? " This model or data does not tell keepers apart." : ""}`,
    !plan.seesShootouts &&
      takers.some(({ source }) => source === "model") &&
      "The figures do not tell shootout kicks from penalties in play, which are scored more often.",
    "Fatigue, injury and who wants the ball are not in the numbers.",
  ].filter((caveat) => caveat !== false);
}
