// Words for a foot, and for a part of the goal.
import { CellProblem } from "../cells/problem.ts";
import { isBlank } from "../cells/text.ts";
import { glossary, wordKey, wordsIn } from "../vocabulary/words.ts";

export type Side = "left" | "centre" | "right";
export type Height = "low" | "mid" | "high";

export interface Zone {
  side?: Side;
  height?: Height;
  /** The cell or its header says whose left is meant, so mirroring leaves it alone. */
  hasKnownView?: boolean;
  /** A dive that is given only as the right way or the wrong way. */
  way?: "right" | "wrong";
}

export const mirrorOf = (side: Side | undefined): Side | undefined =>
  side === "left" ? "right" : side === "right" ? "left" : side;

const meaningOf = glossary({
  left: "left, l, lf, lefty, links, linker, izquierda, izquierdo, zurdo, gauche, sinistra, sinistro, esquerda, esquerdo",
  right:
    "right, r, rf, righty, rechts, rechter, derecha, derecho, diestro, droite, droit, destra, destro, direita, direito",
  // "Centre left" is at mid height, and "centre" alone is neither side.
  middle: `centre, center, central, c, middle, mid, medium, m, mitte, halbhoch, centro, medio, milieu, midden,
    stay, stays, stayed, stand, standing, stood, still, straight, panenka`,
  low: "low, lower, bottom, ground, unten, flach, abajo, bajo, bas, basso, baixo, laag",
  high: "high, upper, top, over, bar, crossbar, oben, hoch, arriba, alto, haut, hoog",
  filler: `close, wide, miss, post, corner, side, goal, the, went, down, to, of, in, and, dive, dives, dived, diving`,
  foot: "foot, footed, fuß, fuss, pie, pied",
  neither:
    "head, header, body, part, other, or, both, either, two, beide, beidfüßig, ambidiestro, blocked",
});

/** Cells that cannot be read word by word. */
const phraseOf = glossary({
  "bottom left": "bl",
  "bottom centre": "bc, bm",
  "bottom right": "br",
  "middle left": "ml",
  "middle right": "mr",
  "top left": "tl",
  "top centre": "tc, tm",
  "top right": "tr",
  centre: "right down the middle, no dive, did not dive, didn't dive, did not move, didn't move",
});

const wayOf = glossary({ right: "right way, correct way, correct", wrong: "wrong way, wrong" });

const WHOSE = /\b(?:(goalkeeper|keeper|goalie|gk)|taker|kicker)(?:['’]?s)?\b/i;

/** Wyscout's zones in the order of their tags, from 1201: in the goal, out, and on the frame. */
export const WYSCOUT_ZONES =
  "gb gbr gc gl glb gr gt gtl gtr obr ol olb or ot otl otr pbr pl plb pr pt ptl ptr".split(" ");

function wyscoutZone(code: string): Zone {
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
    isFoot: meanings.includes("foot"),
    middles: meanings.filter((word) => word === "middle").length,
  };
}

/** A side, a height or both, as in "left", Sofascore's "low-centre" or Wyscout's "gtl". */
export function readZone(text: string): Zone {
  if ([...WYSCOUT_ZONES, "orb"].includes(wordKey(text))) return wyscoutZone(wordKey(text));
  if (wayOf(text)) return { way: wayOf(text) };
  const whose = WHOSE.exec(text);
  const found = meaningsIn(
    phraseOf(text) ?? text.replace(WHOSE, "").replace(/ of cent(?:re|er)$/i, ""),
  );
  if (!found || found.isFoot) throw new CellProblem("is not a side. Write left, centre or right.");
  const { across, up, middles } = found;
  return {
    side: (whose?.[1] ? mirrorOf(across) : across) ?? (middles > 0 ? "centre" : undefined),
    height: up ?? (middles > (across ? 0 : 1) ? "mid" : undefined),
    ...(whose && { hasKnownView: true }),
  };
}

export function readHeight(text: string): Height | undefined {
  const found = meaningsIn(text);
  if (!found) throw new CellProblem("is not a height. Write low, mid or high.");
  // Alone, L is the first letter of low.
  if (/^l$/i.test(text)) return "low";
  return found.up ?? (found.middles > 0 ? "mid" : undefined);
}

/** Reads the kicking foot. Undefined for a word such as "head" or "both". */
export function readFoot(text: string): "left" | "right" | undefined {
  const found = meaningsIn(text);
  if (!found) throw new CellProblem("is not a foot. Write left or right.");
  return found.across;
}
