// Names on the keeper's card, which must be read at arm's length. Sizes are in millimetres.
import { fitText, textWidth } from "../figure/text.ts";
import { label } from "./drawing.ts";

const NAME = { width: 36, size: 4.8, whole: 4, least: 3.6, squeeze: 0.7 };

const widthAt = (text: string, size: number) => 1.1 * textWidth(text, size);

/**
 * As much of the name as can be read at a glance, since not every player goes by their last word. An
 * initial goes, unless it tells two on the card apart.
 */
export function shortName(player: string, others: readonly string[]): string {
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
 * to tell two players apart. What is still too wide is set narrower before it is cut.
 */
export function drawName(name: string, x: number, y: number): string {
  const fits = (text: string) => widthAt(text, NAME.least) <= NAME.width;
  const [, initial = "", rest] = /^(\p{L}\.\s+)?(.*)$/su.exec(name)!;
  const words = rest!.split(/\s+/);
  const endings = words.map((_, from) => initial + words.slice(from).join(" "));
  const text = endings.find(fits) ?? endings.at(-1)!;
  const size = Math.max(NAME.least, Math.min(NAME.size, NAME.width / widthAt(text, 1)));
  return label(fitText(text, NAME.width / NAME.squeeze / 1.1, size), x, y, size, {
    "font-weight": 700,
    ...(!fits(text) && { textLength: NAME.width, lengthAdjust: "spacingAndGlyphs" }),
  });
}
