import type { Assessment, Change, PlannedTaker, Side, Substitution } from "@spotkick/shootout";
import { formatPercent, type Table, tabulate } from "../table/table.ts";
import { trainingColumns } from "../table/training.ts";
import { likelihood, percent, points, range } from "./numbers.ts";

function recordOf({ source, scored, taken }: PlannedTaker): string {
  return source === "model" ? `${scored}/${taken}` : source === "own" ? "given" : "none";
}

function marked(name: string, ...marks: (string | false)[]): string {
  return marks.some(Boolean) ? `${name} (${marks.filter(Boolean).join(", ")})` : name;
}

const nameOf = ({ player, role, fixed }: PlannedTaker) =>
  marked(player, role === "keeper" && "GK", fixed && "fixed");

const substituteOf = ({ on, role, source }: Substitution) =>
  marked(
    on,
    role === "keeper" && "GK",
    (source === "newcomer" || source === "typical") && "no record",
  );

/** One side's takers in order. In CSV, ours have what a point of conversion would add. */
export function orderTable(plan: Assessment, side: Side): Table {
  const takers = plan.takers[side];
  const training = ({ place }: PlannedTaker) => plan.training.players[place - 1]!.gain;
  return tabulate(takers, [
    { key: "place", label: "#" },
    { key: "player", label: "Taker", text: nameOf },
    { key: "role", only: "csv" },
    { key: "source", only: "csv" },
    { key: "taken", only: "csv" },
    { key: "scored", label: "Record", text: recordOf },
    ...trainingColumns(takers),
    { key: "mean", label: "Scores", text: ({ mean }) => percent(mean) },
    takers.some(range) && {
      key: "lower",
      label: "Range",
      text: (taker) => range(taker),
      only: "people",
    },
    { key: "lower", only: "csv" },
    { key: "upper", only: "csv" },
    side === "us" && { key: "training", value: training, only: "csv" },
  ]);
}

/** Substitutions each alone, or a plan's `changes`, which also have our chance once they are made. */
export function substitutionTable(
  substitutions: readonly (Substitution & Partial<Change>)[],
): Table {
  return tabulate<Substitution & Partial<Change>>(substitutions, [
    { key: "on", label: "On", text: substituteOf },
    { key: "off", label: "Off" },
    { key: "place", label: "Kicks", text: ({ place }) => (place ? `#${place}` : "no") },
    {
      key: "gain",
      label: "Gain",
      value: ({ gain }) => gain.mean,
      text: ({ gain }) => points(gain.mean),
    },
    {
      key: "pGain",
      label: "Helps",
      value: ({ gain }) => gain.pGain,
      text: ({ gain }) => likelihood(gain),
    },
    substitutions.some(({ win }) => win) && {
      key: "win",
      label: "We then win",
      value: ({ win }) => win?.mean,
      text: ({ win }) => formatPercent(win!.mean, 1),
    },
  ]);
}

const TOSS_LABELS: Record<string, string> = {
  none: "No pressure",
  sartor: "Sartor's pressure",
};

export function tossTable({ toss }: Assessment): Table {
  return tabulate(toss, [
    {
      key: "pressure",
      label: "Assuming",
      text: ({ pressure }) => TOSS_LABELS[pressure] ?? pressure,
    },
    {
      key: "first",
      label: "We go first",
      value: ({ first }) => first.mean,
      text: ({ first }) => percent(first.mean),
    },
    {
      key: "second",
      label: "We go second",
      value: ({ second }) => second.mean,
      text: ({ second }) => percent(second.mean),
    },
  ]);
}
