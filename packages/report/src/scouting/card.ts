// The keeper's card. This file alone turns the taker's sides into the keeper's.
import { counted } from "@spotkick/core";
import type { Call, CardLine, TakerProfile, TieScouting } from "@spotkick/scouting";
import { fitText, textWidth } from "../figure/text.ts";
import { element } from "../figure/xml.ts";
import { label } from "./drawing.ts";

/** He faces the taker, so the taker's left is his right. */
const FOR_THE_KEEPER = {
  left: "right",
  centre: "centre",
  right: "left",
  either: "either",
} as const;
const WORDS = { left: "LEFT", centre: "STAY", right: "RIGHT", either: "EITHER" };

/** The call as the card words it, from the keeper's view. */
export const keeperCall = (dive: Call) => FOR_THE_KEEPER[dive];

export const footWords = ({ foot, bothFeet }: TakerProfile) =>
  bothFeet ? "both feet" : foot ? `${foot} foot` : "foot unknown";

// In millimetres. Half the way round a sports bottle is about 110.
const WIDTH = 80;
const LINE = 10;
const HEAD = 12;
const FOOT = 6;
/** A side's eleven, so that no card is taller than a bottle's straight part. */
const MOST_LINES = 11;
const NAME = { x: 11, width: 33, size: 4.6, whole: 3.8, least: 3.4, squeeze: 0.7 };
const GOAL = { x: 45.5, y: 1.8, width: 15, height: 6.6 };
const CALL_X = 70.5;

const INK = "#000";
const PAPER = "#fff";

const widthAt = (text: string, size: number) => 1.1 * textWidth(text, size);

/**
 * As much of the name as can be read at a glance, since not every player goes by his last word. An
 * initial goes, unless it tells two on the card apart.
 */
function shortName(player: string, others: readonly string[]): string {
  const rest = (name: string) => name.trim().replace(/^\S+\s+(?=\S)/, "");
  const hasInitial = /^\p{L}\.\s/u.test(player);
  if (!hasInitial && widthAt(player, NAME.whole) <= NAME.width) return player;
  if (/^(?:\P{L}*|j[uú]nior|jr\.?|filho|neto)$/iu.test(rest(player))) return player;
  const alike = others.filter((other) => other !== player && rest(other) === rest(player));
  if (alike.length === 0) return rest(player);
  return alike.some((other) => other[0] === player[0])
    ? player
    : `${[...player][0]}. ${rest(player)}`;
}

/**
 * A long name keeps its last words, by which the player is known, and any initial, which is there
 * to tell him from another. What is still too wide is set narrower before it is cut.
 */
function drawName(name: string): string {
  const fits = (text: string) => widthAt(text, NAME.least) <= NAME.width;
  const [, initial = "", rest] = /^(\p{L}\.\s+)?(.*)$/su.exec(name)!;
  const words = rest!.split(/\s+/);
  const endings = words.map((_, from) => initial + words.slice(from).join(" "));
  const text = endings.find(fits) ?? endings.at(-1)!;
  const size = Math.max(NAME.least, Math.min(NAME.size, NAME.width / widthAt(text, 1)));
  return label(fitText(text, NAME.width / NAME.squeeze / 1.1, size), NAME.x, 5.2, size, {
    "font-weight": 700,
    ...(!fits(text) && { textLength: NAME.width, lengthAdjust: "spacingAndGlyphs" }),
  });
}

/** The goal behind him, with a bar in each third for the chance that the ball goes there. */
function drawGoal(line: TakerProfile): string {
  const { x, y, width, height } = GOAL;
  const bars = [line.right, line.centre, line.left].map(({ mean }, third) =>
    element("rect", {
      class: "share",
      x: x + 0.7 + (third * (width - 0.8)) / 3,
      y: y + height * (1 - mean),
      width: (width - 0.8) / 3 - 0.6,
      height: height * mean,
    }),
  );
  const frame = `M${x} ${y + height}V${y}H${x + width}V${y + height}`;
  return (
    bars.join("") + element("path", { d: frame, fill: "none", stroke: INK, "stroke-width": 0.45 })
  );
}

const ARROW = "M-6.5 0L-2.3 -2.6V-1H6.5V1H-2.3V2.6Z";
const SIGNS = {
  left: { d: ARROW },
  right: { d: ARROW, transform: "scale(-1,1)" },
  centre: { d: "M-2.3 -2.3H2.3V2.3H-2.3Z" },
  either: { d: "M-6 0L-3.6 -1.6V-0.3H3.6V-1.6L6 0L3.6 1.6V0.3H-3.6V1.6Z" },
};

/** A call is white on black, so that the few that matter stand out. */
function drawCall(dive: Call): string {
  const call = keeperCall(dive);
  const isCall = call !== "either";
  const parts = [
    isCall
      ? element("rect", { x: -8.5, y: 0.4, width: 17, height: LINE - 0.8, rx: 1, fill: INK })
      : "",
    element(
      "g",
      { transform: "translate(0,3.3)" },
      element("path", { class: "arrow", ...SIGNS[call] }),
    ),
    label(WORDS[call], 0, 8.9, 3.5, { "text-anchor": "middle", "font-weight": isCall ? 700 : 400 }),
  ];
  return element(
    "g",
    { class: `dive-${call}`, transform: `translate(${CALL_X},0)`, fill: isCall ? PAPER : INK },
    parts.join(""),
  );
}

function drawLine(line: TakerProfile, name: string): string {
  const trained = line.trainingCounts && Object.values(line.trainingCounts).some(Boolean);
  const kicks = line.kicks === 0 ? "no kicks" : counted(line.kicks, "kick");
  const facts = `${footWords(line)}, ${trained && !line.kicks ? "training" : kicks}`;
  const number = String(line.number ?? "");
  return [
    label(number, 5.6, 7.4, number.length > 2 ? 5 : 7, {
      "text-anchor": "middle",
      "font-weight": 700,
    }),
    drawName(name),
    label(facts, NAME.x, 8.8, 2.9),
    drawGoal(line),
    drawCall(line.dive),
  ].join("");
}

const rule = (y: number, width = 0.25) =>
  element("path", { d: `M0 ${y}H${WIDTH}`, stroke: INK, "stroke-width": width });

function frame(content: string, height: number, description: string, size: object): string {
  const edge = { x: 0.2, y: 0.2, width: WIDTH - 0.4, height: height - 0.4, rx: 1.5 };
  return element(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      class: "keeper-card",
      viewBox: `0 0 ${WIDTH} ${height}`,
      ...size,
      role: "img",
      "aria-label": description,
      "font-family": "Helvetica, Arial, sans-serif",
      fill: INK,
    },
    element("rect", { ...edge, fill: PAPER, stroke: INK, "stroke-width": 0.4 }) + content,
  );
}

const VIEW = "KEEPER'S VIEW: your left, your right";
const centred = (text: string, y: number, size: number, weight = 400) =>
  label(fitText(text, WIDTH - 10, size), WIDTH / 2, y, size, {
    "text-anchor": "middle",
    "font-weight": weight,
  });
const placed = (content: string, y: number) =>
  element("g", { transform: `translate(0,${y})` }, content);

function spoken(dive: Call): string {
  const call = keeperCall(dive);
  return call === "either" ? "either side" : call === "centre" ? "stay" : `dive to your ${call}`;
}

/** One opponent's line, as wide as its box. It says whose view it is. */
export function cardLineSvg(line: TakerProfile): string {
  const content =
    centred(VIEW, 3.7, 2.9, 700) +
    rule(5) +
    placed(drawLine(line, shortName(line.player, [])), 5.2);
  return frame(content, LINE + 5.8, `Keeper's view. ${line.player}: ${spoken(line.dive)}.`, {
    width: "100%",
  });
}

/** The cards at their printed size: those on the pitch, then the bench, each by shirt number. */
export function cardSvgs({ card, anyoneElse }: TieScouting, opponent: string): string[] {
  const names = card.map(({ player }) => player);
  function draw(lines: CardLine[], title: string): string {
    const rows = lines.map((line, row) =>
      placed(
        rule(0, row ? 0.25 : 0.5) + drawLine(line, shortName(line.player, names)),
        HEAD + row * LINE,
      ),
    );
    const end = HEAD + lines.length * LINE;
    const content = [
      centred(title, 5.2, 4.4, 700),
      centred(VIEW, 10, 3.5, 700),
      ...rows,
      rule(end, 0.5),
      centred(`Anyone else: ${spoken(anyoneElse.dive)}`, end + 4.1, 3.3),
    ];
    const said = lines.map(({ player, dive }) => `${player}: ${spoken(dive)}.`);
    const size = { width: `${WIDTH}mm`, height: `${end + FOOT}mm` };
    return frame(content.join(""), end + FOOT, `${title}, keeper's view. ${said.join(" ")}`, size);
  }
  return (["on", "bench"] as const).flatMap((status) => {
    const lines = card
      .filter((line) => line.status === status)
      .sort((a, b) => (a.number ?? Number.MAX_VALUE) - (b.number ?? Number.MAX_VALUE));
    return Array.from({ length: Math.ceil(lines.length / MOST_LINES) }, (_, at) =>
      draw(
        lines.slice(at * MOST_LINES, (at + 1) * MOST_LINES),
        status === "on" ? opponent : `Bench: ${opponent}`,
      ),
    );
  });
}
