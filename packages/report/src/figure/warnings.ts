import type { Figure } from "./figure.ts";

/** Adds a fit's warnings to the caption, because a plot is passed on without the terminal's text. */
export function withWarnings(figure: Figure, warnings: readonly string[]): Figure {
  return { ...figure, caption: [figure.caption ?? [], warnings].flat().join(" ") };
}
