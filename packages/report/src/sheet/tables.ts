import type { Plan, PlannedTaker, Side, Substitution } from "@spotkick/shootout";
import { type Table, tabulate } from "../table/table.ts";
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

/** One side's takers in order. Ours show what a point of training each would add. */
export function orderTable(plan: Plan, side: Side): Table {
  const takers = plan.takers[side];
  const training = ({ place }: PlannedTaker) => plan.training.players[place - 1]!.gain;
  return tabulate(takers, [
    { key: "place", label: "#" },
    { key: "player", label: "Taker", text: nameOf },
    { key: "role", only: "csv" },
    { key: "source", only: "csv" },
    { key: "taken", only: "csv" },
    { key: "scored", label: "Record", text: recordOf },
    { key: "mean", label: "Scores", text: ({ mean }) => percent(mean) },
    takers.some(range) && {
      key: "lower",
      label: "Range",
      text: (taker) => range(taker),
      only: "people",
    },
    { key: "lower", only: "csv" },
    { key: "upper", only: "csv" },
    side === "us" && {
      key: "training",
      label: "Training",
      value: training,
      text: (taker) => points(training(taker), 2),
    },
  ]);
}

export function substitutionTable(substitutions: readonly Substitution[]): Table {
  return tabulate(substitutions, [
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
  ]);
}

const TOSS_LABELS: Record<string, string> = {
  none: "No pressure",
  sartor: "Sartor's pressure",
};

export function tossTable({ toss }: Plan): Table {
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
