// A goal as the taker sees it, with a player's kicks in it and the shares below.
import { type Estimate, HEIGHTS, type PlacedKick, SIDES, type Side } from "@spotkick/scouting";
import { group } from "d3-array";
import { COLORS } from "../figure/figure.ts";
import { element } from "../figure/xml.ts";
import { formatPercent } from "../table/table.ts";
import { CENTRED, label, sideLabel, svgImage } from "./drawing.ts";
import { rangeOf } from "./wording.ts";

// In metres, with room for the kicks that went wide or over.
const GOAL = { width: 7.32, height: 2.44 };
const ROOM = { side: 4.6, top: 3.3 };
const PIXELS = 70;
const TOP = 26;
const RADIUS = 6;
/** Only this many of the latest kicks are drawn, because more would hide each other. */
const MOST_MARKS = 150;
const GOLDEN_ANGLE = 2.39996;

const xOf = (y: number) => (ROOM.side + y) * PIXELS;
const yOf = (z: number) => TOP + (ROOM.top - z) * PIXELS;
const clamp = (value: number, low: number, high: number) => Math.min(Math.max(value, low), high);

/** The kick's coordinates or, if it has none, the middle of its zone. */
function spotOf({ y, z, side, height }: PlacedKick): [y: number, z: number] {
  const across = y ?? ((SIDES.indexOf(side!) - 1) * GOAL.width) / 3;
  const up = z ?? ((height ? HEIGHTS.indexOf(height) + 0.5 : 1.5) * GOAL.height) / 3;
  return [clamp(across, 0.2 - ROOM.side, ROOM.side - 0.2), clamp(up, 0.1, ROOM.top - 0.2)];
}

/** Shapes tell the outcomes apart in black and white. */
function mark(outcome: PlacedKick["outcome"], x: number, y: number): string {
  const at = { class: "kick", transform: `translate(${x},${y})`, "stroke-width": 2.2 };
  if (outcome === "goal") return element("circle", { ...at, r: RADIUS, fill: COLORS.blue });
  if (outcome === "saved")
    return element("circle", { ...at, r: RADIUS - 1, fill: "none", stroke: COLORS.red });
  return element("path", { ...at, d: "M-5 -5L5 5M-5 5L5 -5", stroke: "currentColor" });
}

/** Kicks at one spot spread out from it like the seeds of a sunflower. */
function marks(kicks: readonly PlacedKick[]): string {
  const crowds = group(kicks, (kick) => `${spotOf(kick)}`);
  const drawn = [...crowds.values()].flatMap((crowd) => {
    const [y, z] = spotOf(crowd[0]!);
    const reach = crowd.length > 1 ? 1.45 * RADIUS * Math.sqrt(crowd.length + 1) : 0;
    // A zone is three times as wide as it is high, and a crowd must stay in it.
    const rise = Math.min(reach, 0.32 * PIXELS);
    const run = Math.min(rise && reach ** 2 / rise, 1.1 * PIXELS);
    // Failed kicks are rarer, so they are drawn on top.
    return crowd
      .toSorted((a, b) => Number(b.outcome === "goal") - Number(a.outcome === "goal"))
      .map(({ outcome }, place) => {
        const [out, angle] = [Math.sqrt((place + 0.5) / crowd.length), place * GOLDEN_ANGLE];
        return mark(
          outcome,
          xOf(y) + run * out * Math.cos(angle),
          yOf(z) + rise * out * Math.sin(angle),
        );
      });
  });
  return drawn.join("");
}

/**
 * Draws the kicks in a goal. `shares` are written under its three thirds, and `heading` below them.
 */
export function goalSvg(
  record: readonly PlacedKick[],
  shares: Record<Side, Estimate> | undefined,
  heading: string,
): string {
  const placed = record.filter(({ side, training }) => side && !training);
  const kicks = placed.slice(0, MOST_MARKS);
  const [width, ground, post] = [xOf(ROOM.side), yOf(0), GOAL.width / 2];
  const line = (d: string, style: object) =>
    element("path", { d, fill: "none", stroke: "currentColor", ...style });
  const thirds = [1, 2].map(
    (third) =>
      `M${xOf(-post + (third * GOAL.width) / 3)} ${ground}V${yOf(GOAL.height)}M${xOf(-post)} ${yOf((third * GOAL.height) / 3)}H${xOf(post)}`,
  );
  const below = SIDES.map((side, third) => {
    const x = xOf(((third - 1) * GOAL.width) / 3);
    const name = label(sideLabel(side), x, ground + 20, 14, CENTRED);
    if (!shares) return name;
    return (
      name +
      label(formatPercent(shares[side].mean), x, ground + 46, 24, {
        ...CENTRED,
        "font-weight": 700,
      }) +
      label(rangeOf(shares[side]), x, ground + 64, 13, { ...CENTRED, "fill-opacity": 0.72 })
    );
  });
  const names = {
    goal: "Goal",
    saved: "Saved",
    missed: kicks.some(({ outcome }) => outcome === "failed") ? "No goal" : "Missed",
  };
  const legend = Object.entries(names).map(([outcome, name], at) => {
    const x = width - 235 + 76 * at;
    return mark(outcome as "goal", x, 14).replace('"kick"', '"key"') + label(name, x + 11, 19, 13);
  });
  const notes = [
    heading,
    kicks.length < placed.length && `${MOST_MARKS} of the ${placed.length} kicks are drawn.`,
    kicks.some(({ y }) => y === null) &&
      "Where the data gives only a kick's zone, the mark is in that zone, even for a miss.",
    kicks.some(({ height }) => !height) && "A kick with no height is drawn half way up.",
  ].filter((note) => !!note) as string[];
  const notesAt = ground + (shares ? 86 : 42);
  const height = notesAt + 17 * notes.length - 8;
  const description = `The goal as the taker sees it, with ${kicks.length} kicks.`;
  return svgImage("goal", [width, height], description, [
    label("As the taker sees it", 10, 19, 14, { "font-weight": 700 }),
    ...legend,
    line(thirds.join(""), { "stroke-opacity": 0.25, "stroke-dasharray": "4 4" }),
    line(`M0 ${ground}H${width}`, { "stroke-opacity": 0.4 }),
    line(`M${xOf(-post)} ${ground}V${yOf(GOAL.height)}H${xOf(post)}V${ground}`, {
      "stroke-width": 4,
    }),
    marks(kicks),
    ...below,
    ...notes.map((note, at) =>
      label(note, width / 2, notesAt + 17 * at, 12, { ...CENTRED, "fill-opacity": 0.72 }),
    ),
  ]);
}
