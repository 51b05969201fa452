// Names on the keeper's card, which must be read at arm's length. Sizes are in millimetres.
import { fitText, textWidth } from "../figure/text.ts";
import { label } from "./drawing.ts";

const NAME = { width: 36, size: 4.8, whole: 4, least: 3.6, squeeze: 0.7 };

const widthAt = (text: string, size: number) => 1.1 * textWidth(text, size);

/**
 * Shortens a name for the card. A full name that fits is kept, since not every player goes by their
 * surname. Otherwise the first name or initial is dropped, unless it tells two players apart.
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
 * Draws a name in the space available. A long name loses its first words but keeps any initial. If
 * it is still too wide, the letters are narrowed, and as a last resort it is cut.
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
