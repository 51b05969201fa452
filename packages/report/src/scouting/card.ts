// The keeper's card, for a water bottle. Sizes are in millimetres.
import { type CardLine, opposite, type TieScouting, unlistedLine } from "@spotkick/scouting";
import { sum } from "d3-array";
import { fitText } from "../figure/text.ts";
import { element } from "../figure/xml.ts";
import { callWord, drawLine, INK, PAPER, SECOND_CALL_X } from "./card-line.ts";
import { shortName } from "./card-names.ts";
import { CENTRED, label, svgImage } from "./drawing.ts";

/**
 * The card must be readable without turning the bottle, and half of a bottle's girth is about 110.
 */
const WIDTH = 80;
/** With more lines than fit in this, the card would be taller than a bottle's straight part. */
const TALLEST_LINES = 130;
const HEAD = 14;
const SUBHEAD = 4;
const FOOT_LINE = 3.9;

const VIEW = "KEEPER'S VIEW: your left, your right";
const WHY = "Black: we have a reason. White: no habit, a random pick.";
const MARKS = "Last five kicks, latest first: ● goal, × no goal";

const rule = (y: number, width: number) =>
  element("path", { d: `M0 ${y}H${WIDTH}`, stroke: INK, "stroke-width": width });

const centred = (text: string, y: number, size: number, weight = 400) =>
  label(fitText(text, WIDTH - 4, size), WIDTH / 2, y, size, { ...CENTRED, "font-weight": weight });

const placed = (content: string, y: number) =>
  element("g", { transform: `translate(0,${y})` }, content);

function frame(content: string, height: number, description: string, size: object): string {
  const edge = { x: 0.2, y: 0.2, width: WIDTH - 0.4, height: height - 0.4, rx: 1.5 };
  const border = element("rect", { ...edge, fill: PAPER, stroke: INK, "stroke-width": 0.4 });
  const style = { ...size, "font-family": "Helvetica, Arial, sans-serif", fill: INK };
  return svgImage("keeper-card", [WIDTH, height], description, [border, content], style);
}

function spoken({ player, call, drawn }: CardLine): string {
  const dive = call === "centre" ? "stay" : `dive to your ${opposite(call)}`;
  return `${player}: ${dive}${drawn ? ", drawn by lot" : ""}.`;
}

/** Draws one opponent's line of the card as an SVG that fills the width of its container. */
export function cardLineSvg(line: CardLine): string {
  const { drawing, height } = drawLine(line, shortName(line.player, []));
  const content = centred(VIEW, 3.7, 2.9, 700) + rule(5, 0.25) + placed(drawing, 5.2);
  return frame(content, height + 5.8, `Keeper's view. ${spoken(line)}`, { width: "100%" });
}

type Drawn = ReturnType<typeof drawLine> & { line: CardLine };

function drawCard(rows: readonly Drawn[], title: string, anyoneElse: string): string {
  const [first] = rows;
  const parts = [
    centred(title, 5, 4.4, 700),
    centred(VIEW, 9.4, 3.5, 700),
    first!.line.likelyFive ? label("Their likely five", 2, 13.1, 2.6) : "",
    label("2nd kick", SECOND_CALL_X + 3.4, 13.1, 2.6, { "text-anchor": "end" }),
  ];
  let y = HEAD;
  rows.forEach(({ drawing, height, line }, index) => {
    const startsGroup = line.likelyFive !== rows[index - 1]?.line.likelyFive;
    if (startsGroup && index > 0) {
      parts.push(rule(y, 0.7), label("The others", 2, y + 3.1, 2.6));
      y += SUBHEAD;
    }
    parts.push(placed(rule(0, index === 0 ? 0.7 : 0.2) + drawing, y));
    y += height;
  });
  parts.push(rule(y, 0.7), centred(anyoneElse, y + 4, 3, 700));
  const legend = [WHY, ...(rows.some(({ line }) => line.lastFive.length > 0) ? [MARKS] : [])];
  parts.push(...legend.map((text, index) => centred(text, y + 4 + FOOT_LINE * (index + 1), 2.7)));
  const height = y + 6 + FOOT_LINE * legend.length;
  const description = `${title}, keeper's view. ${rows.map(({ line }) => spoken(line)).join(" ")}`;
  return frame(parts.join(""), height, description, { width: `${WIDTH}mm`, height: `${height}mm` });
}

/**
 * Splits a list that is too long for one card: after the likely five if it can, and otherwise in
 * the middle.
 */
function splitByHeight(rows: Drawn[]): Drawn[][] {
  if (sum(rows, ({ height }) => height) <= TALLEST_LINES) return rows.length > 0 ? [rows] : [];
  const five = rows.filter(({ line }) => line.likelyFive).length;
  const cut = five > 0 && five < rows.length ? five : Math.ceil(rows.length / 2);
  return [rows.slice(0, cut), rows.slice(cut)].flatMap(splitByHeight);
}

/**
 * Draws the cards as SVGs at their printed size. The likely five come first, then the rest on the
 * pitch by shirt number, then the bench.
 */
export function cardSvgs(tie: TieScouting, opponent: string): string[] {
  const unlisted = (from: number) =>
    [0, 1, 2, 3, 4].map((index) => unlistedLine(tie, from + index, `Taker ${from + index}`));
  // With no opponents listed, the card has lines for "Taker 1" to "Taker 5".
  const [card, others] = tie.card.length > 0 ? [tie.card, unlisted(1)] : [unlisted(1), unlisted(6)];
  const anyoneElse = `Unlisted takers, in turn: ${others
    .slice(0, 3)
    .map(({ call }) => callWord(call))
    .join(", ")}`;
  const names = card.map(({ player }) => player);
  const placeOf = ({ likelyFive, number }: CardLine) =>
    likelyFive ? -1 : (number ?? Number.MAX_VALUE);
  return (["on", "bench"] as const).flatMap((status) => {
    const rows = card
      .filter((line) => line.status === status)
      .sort((a, b) => placeOf(a) - placeOf(b))
      .map((line) => ({ line, ...drawLine(line, shortName(line.player, names)) }));
    const title = status === "on" ? opponent : `Bench: ${opponent}`;
    return splitByHeight(rows).map((some) => drawCard(some, title, anyoneElse));
  });
}
