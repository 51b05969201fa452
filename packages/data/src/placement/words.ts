// Words for a foot, and for a part of the goal.
import { CellProblem } from "../cells/problem.ts";
import { isBlank } from "../cells/text.ts";
import { glossary, wordKey, wordsIn } from "../vocabulary/words.ts";

export type Side = "left" | "centre" | "right";
export type Height = "low" | "mid" | "high";

export interface Zone {
  side?: Side;
  height?: Height;
}

export const mirrorOf = (side: Side | undefined) =>
  side === "left" ? "right" : side === "right" ? "left" : side;

const meaningOf = glossary({
  left: "left, l, lf, links, linker, izquierda, izquierdo, zurdo, gauche, sinistra, sinistro, esquerda, esquerdo",
  right:
    "right, r, rf, rechts, rechter, derecha, derecho, diestro, droite, droit, destra, destro, direita, direito",
  // "Centre left" is at mid height, and "centre" alone is neither side.
  middle: `centre, center, central, c, middle, mid, medium, m, mitte, halbhoch, centro, medio, milieu, midden,
    stay, stays, stayed, stand, standing, stood`,
  low: "low, lower, bottom, ground, unten, flach, abajo, bajo, bas, basso, baixo, laag",
  high: "high, upper, top, over, bar, crossbar, oben, hoch, arriba, alto, haut, hoog",
  filler: `close, wide, miss, post, corner, side, goal, the, to, of, in, and, dive, dives, dived, diving,
    foot, footed, fuß, fuss, pie, pied`,
  neither:
    "head, header, body, part, other, or, both, either, two, beide, beidfüßig, ambidiestro, blocked, bc",
});

/** Wyscout's zones in the order of their tags, from 1201: in the goal, out, and on the frame. */
export const WYSCOUT_ZONES =
  "gb gbr gc gl glb gr gt gtl gtr obr ol olb or ot otl otr pbr pl plb pr pt ptl ptr".split(" ");

export function wyscoutZone(code: string): Zone {
  return {
    side: code.includes("l") ? "left" : code.includes("r") ? "right" : "centre",
    height: code.includes("b") ? "low" : code.includes("t") ? "high" : "mid",
  };
}

/** What a cell's words mean, or undefined if one of them means nothing here. */
function meaningsIn(text: string) {
  const meanings = (isBlank(text) ? [] : wordsIn(text)).map(meaningOf);
  if (meanings.includes(undefined) || (meanings.includes("left") && meanings.includes("right"))) {
    return undefined;
  }
  return {
    across: meanings.find((word) => word === "left" || word === "right"),
    up: meanings.find((word) => word === "low" || word === "high"),
    middles: meanings.filter((word) => word === "middle").length,
  };
}

/** A side, a height or both, as in "left", Sofascore's "low-centre" or Wyscout's "gtl". */
export function readZone(text: string): Zone {
  if (WYSCOUT_ZONES.includes(wordKey(text))) return wyscoutZone(wordKey(text));
  const found = meaningsIn(text);
  if (!found) throw new CellProblem("is not a side. Write left, centre or right.");
  const { across, up, middles } = found;
  return {
    side: across ?? (middles > 0 ? "centre" : undefined),
    height: up ?? (middles > (across ? 0 : 1) ? "mid" : undefined),
  };
}

export function readHeight(text: string): Height | undefined {
  const found = meaningsIn(text);
  if (!found) throw new CellProblem("is not a height. Write low, mid or high.");
  // Alone, L is the first letter of low.
  if (/^l$/i.test(text)) return "low";
  return found.up ?? (found.middles > 0 ? "mid" : undefined);
}

/** A header or a player with two good feet has neither. */
export function readFoot(text: string): "left" | "right" | undefined {
  const found = meaningsIn(text);
  if (!found) throw new CellProblem("is not a foot. Write left or right.");
  return found.across;
}
