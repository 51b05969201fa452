import { byScale, SCALES } from "../design/layout.ts";

/** The first coordinates of a point, and of a kept draw. The effects follow, in their layout. */
export const HEAD = ["intercept", "shootout", "carryover", ...SCALES.map((scale) => `sd_${scale}`)];
export const CARRYOVER = HEAD.indexOf("carryover");
export const PLACE = byScale((scale) => HEAD.indexOf(`sd_${scale}`));
