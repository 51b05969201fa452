// One opponent's line on the keeper's card, drawn as the keeper sees it. Sizes are in millimetres.
import { type CardLine, opposite, type Side } from "@spotkick/scouting";
import { wrapText } from "../figure/text.ts";
import { element } from "../figure/xml.ts";
import { drawName } from "./card-names.ts";
import { CENTRED, label } from "./drawing.ts";

export const INK = "#000";
export const PAPER = "#fff";
export const SECOND_CALL_X = 75.3;

const TEXT_X = 10.5;
const CALL = { x: 59.3, width: 23, height: 7 };
const GOAL = { width: 6, height: 3, gap: 1.4 };
const HEIGHTS = { name: 8.2, lastFive: 2.3, note: 3.5 };
const NOTE = { width: 68, size: 3, mostLines: 2 };

const WORDS = { left: "LEFT", centre: "STAY", right: "RIGHT" };

/** The word on the card for a call: LEFT, STAY or RIGHT, from the keeper's point of view. */
export const callWord = (call: Side) => WORDS[opposite(call)];

/** An arrow that points to the given side, from the keeper's point of view. */
const arrow = (side: Side, x: number, scale: number, name: string) =>
  element(
    "g",
    { transform: `translate(${x},0) scale(${scale})` },
    element("path", {
      class: name,
      d: "M-2.4 0L2.2 -2.6V2.6Z",
      transform: side === "right" ? "scale(-1,1)" : undefined,
    }),
  );

/**
 * A call based on evidence or on the coach is white on black. One drawn by lot is black on white.
 */
function drawCall({ call, drawn }: CardLine, y: number): string {
  const side = opposite(call);
  const way = { left: -1, centre: 0, right: 1 }[side];
  const { x, width, height } = CALL;
  const box = {
    x: -width / 2,
    y: -height / 2,
    width,
    height,
    rx: 1,
    stroke: INK,
    "stroke-width": 0.3,
  };
  const parts = [
    element("rect", { ...box, fill: drawn ? PAPER : INK }),
    way === 0 ? "" : arrow(side, 8.2 * way, 1, "arrow"),
    label(WORDS[side], -2.8 * way, 1.7, 4.8, { ...CENTRED, "font-weight": 700 }),
  ];
  const style = { class: `dive-${side}${drawn ? " drawn" : ""}`, fill: drawn ? INK : PAPER };
  return element("g", { ...style, transform: `translate(${x},${y})` }, parts.join(""));
}

function drawSecondCall({ secondCall }: CardLine, y: number): string {
  const side = opposite(secondCall);
  const sign =
    side === "centre" ? label("stay", 0, 0.9, 2.9, CENTRED) : arrow(side, 0, 0.6, "second-arrow");
  return element("g", { transform: `translate(${SECOND_CALL_X},${y})` }, sign);
}

/**
 * Draws a small goal for each kick, with a dot if it was scored and a cross if not. If the kick's
 * side is unknown, only the mark is drawn.
 */
function drawLastFive({ lastFive }: CardLine, top: number): string {
  const { width, height, gap } = GOAL;
  const stroke = { fill: "none", stroke: INK };
  const kicks = lastFive.map(({ side, outcome }, index) => {
    const x = ({ left: 1, centre: 0, right: -1 }[side ?? "centre"] * width) / 3.4;
    const frame = `M${-width / 2} ${height}V0H${width / 2}V${height}`;
    const at = { class: "last-kick", transform: `translate(${x},${0.58 * height})` };
    const mark =
      outcome === "goal"
        ? element("circle", { ...at, r: 0.95 })
        : element("path", {
            ...at,
            d: "M-0.8 -0.8L0.8 0.8M-0.8 0.8L0.8 -0.8",
            ...stroke,
            "stroke-width": 0.45,
          });
    return element(
      "g",
      { transform: `translate(${TEXT_X + 0.3 + width / 2 + index * (width + gap)},${top})` },
      (side ? element("path", { d: frame, fill: "#ddd", stroke: INK, "stroke-width": 0.2 }) : "") +
        mark,
    );
  });
  return kicks.join("");
}

function remarksOn({ note, byCoach, wrongWay }: CardLine): string[] {
  const words = [byCoach && "Coach's call.", note].filter(Boolean).join(" ");
  const lines = words ? wrapText(words, NOTE.width, NOTE.size) : [];
  const isCut = (index: number) => index === NOTE.mostLines - 1 && lines.length > NOTE.mostLines;
  return [
    ...(wrongWay?.isGood
      ? [`Sends keepers the wrong way (${wrongWay.wrong} of ${wrongWay.kicks})`]
      : []),
    ...lines.slice(0, NOTE.mostLines).map((line, index) => (isCut(index) ? `${line}…` : line)),
  ];
}

export function drawLine(line: CardLine, name: string): { drawing: string; height: number } {
  const remarks = remarksOn(line);
  const hasKicks = line.lastFive.length > 0;
  const main = HEIGHTS.name + (hasKicks ? HEIGHTS.lastFive : 0);
  const number = String(line.number ?? "");
  const parts = [
    label(number, 5.4, main / 2 + 2.3, number.length > 2 ? 4.8 : 6.6, {
      ...CENTRED,
      "font-weight": 700,
    }),
    drawName(name, TEXT_X, hasKicks ? 4.8 : 5.8),
    drawLastFive(line, 6.5),
    drawCall(line, main / 2),
    drawSecondCall(line, main / 2),
    ...remarks.map((remark, index) =>
      label(remark, TEXT_X, main + 2.3 + index * HEIGHTS.note, NOTE.size, {
        "font-style": "italic",
      }),
    ),
  ];
  return { drawing: parts.join(""), height: main + remarks.length * HEIGHTS.note };
}
