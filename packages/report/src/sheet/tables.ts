import {
  type Assessment,
  FIRST_FIVE,
  type PlannedTaker,
  type Side,
  type Substitution,
} from "@spotkick/shootout";
import { formatCount, type Table, tabulate } from "../table/table.ts";
import { trainingColumns } from "../table/training.ts";
import { isNamed } from "./advice.ts";
import { likelihood, percent, points, range } from "./numbers.ts";
import { playerIn, tierWords, whoGoesOff } from "./records.ts";

function recordOf({ source, scored, taken }: PlannedTaker): string {
  return source === "model" ? `${scored}/${taken}` : source === "own" ? "given" : "none";
}

function nameOf({ player, role, fixed }: PlannedTaker): string {
  const marks = [role === "keeper" && "GK", fixed && "fixed"].filter(Boolean);
  return marks.length > 0 ? `${player} (${marks.join(", ")})` : player;
}

/**
 * One side's takers in kicking order. The opponent's unnamed players are left out. In CSV, ours
 * also have the gain from practice.
 */
export function orderTable(
  plan: Assessment,
  side: Side,
  { ranges = false } = {},
): Table<PlannedTaker> {
  const isOurs = side === "us";
  const takers = isOurs ? plan.takers.us : plan.takers.them.filter(isNamed);
  const training = ({ place }: PlannedTaker) => plan.training.players[place - 1]!.gain;
  const table = tabulate(takers, [
    { key: "place", label: "" },
    { key: "player", label: "Taker", text: nameOf },
    { key: "role", only: "csv" },
    { key: "source", only: "csv" },
    { key: "taken", only: "csv" },
    { key: "scored", label: "Record", text: recordOf },
    ...trainingColumns(takers),
    { key: "mean", label: "Scores", text: ({ mean }) => percent(mean) },
    ranges && takers.some(range) && { key: "lower", label: "Range", text: range, only: "people" },
    { key: "lower", only: "csv" },
    { key: "upper", only: "csv" },
    isOurs && { key: "training", value: training, only: "csv" },
    isOurs && {
      key: "tier",
      label: "Tier",
      text: tierWords,
      only: takers.some(tierWords) ? undefined : "csv",
    },
  ]);
  const rowClass = ({ place, tier, willing }: PlannedTaker) =>
    [place <= FIRST_FIVE && "five", isOurs && willing && tier].filter(Boolean).join(" ");
  return { ...table, rowClass };
}

/** Our order as a coach reads it: unnamed players who follow one another share a row. */
export function ourOrderTable(plan: Assessment, { ranges = false } = {}): Table<PlannedTaker> {
  const table = orderTable(plan, "us", { ranges });
  const isFiller = (taker?: PlannedTaker) => taker?.role === "outfield" && !isNamed(taker);
  const sharesRow = (place: number) =>
    isFiller(table.rows[place - 2]) && isFiller(table.rows[place - 1]);
  const lastInRow = (place: number): number =>
    sharesRow(place + 1) ? lastInRow(place + 1) : place;
  const textOf: Record<string, (taker: PlannedTaker) => string> = {
    place: ({ place }) => (lastInRow(place) > place ? `${place}–${lastInRow(place)}` : `${place}`),
    player: (taker) =>
      isFiller(taker)
        ? `${formatCount(lastInRow(taker.place) - taker.place + 1, "player")} not in our list`
        : nameOf(taker),
  };
  return {
    ...table,
    rows: table.rows.filter(({ place }) => !sharesRow(place)),
    columns: table.columns.map((column) => ({
      ...column,
      text: textOf[column.key] ?? column.text,
    })),
  };
}

/** A table of a plan's `substitutions` or `changes`. */
export function substitutionTable(
  substitutions: readonly Substitution[],
  plan?: Assessment,
): Table {
  return tabulate(substitutions, [
    { key: "on", label: "On", text: (change) => playerIn(change, "on") },
    { key: "off", label: "Off", text: (change) => whoGoesOff(change, plan) },
    { key: "place", label: "Takes kick", text: ({ place }) => `${place ?? "none"}` },
    {
      key: "gain",
      label: "Gain",
      value: ({ gain }) => gain.mean,
      text: ({ gain }) => points(gain.mean),
    },
    {
      key: "pGain",
      label: "Likely to help",
      value: ({ gain }) => gain.pGain,
      text: ({ gain }) => likelihood(gain),
    },
    substitutions.some(({ advised }) => !advised) && {
      key: "advised",
      label: "Advice",
      text: ({ advised }) => (advised ? "make it" : "too close to call"),
    },
  ]);
}

const TOSS_LABELS: Record<string, string> = {
  none: "Kicking first makes no difference",
  sartor: "Kicking first helps",
};

export function tossTable({ toss }: Assessment): Table {
  return tabulate(toss, [
    {
      key: "pressure",
      label: "Our chance if",
      text: ({ pressure }) => TOSS_LABELS[pressure] ?? "Pressure is as you assumed",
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
