import { didYouMean, type ErrorCode, listed, SpotkickError } from "@spotkick/core";
import { closest, distance } from "fastest-levenshtein";

/** A position in a model's text. Lines and columns count from 1. */
export interface Place {
  /** What to call the line, such as "heavy-tails.model, line 3". */
  line: string;
  column: number;
}

/**
 * Creates an error that starts with the line and column. `message` should say what is wrong and
 * what to do.
 */
export function mistake({ line, column }: Place, message: string, code: ErrorCode = "input") {
  return new SpotkickError(code, `${line}, column ${column}: ${message}`);
}

/** Returns ' Did you mean "x"?' for the nearest known name, or an empty string if none is near. */
export function offerNearest(name: string, known: readonly string[]): string {
  if (known.length === 0) return "";
  const nearest = closest(name.toLowerCase(), known);
  const isNear =
    distance(name.toLowerCase(), nearest.toLowerCase()) <= Math.min(name.length / 3, 3);
  return isNear ? ` ${didYouMean([nearest])}` : "";
}

export function noSuchLabel(column: string, label: string, labels: readonly string[]): string {
  const remedy = offerNearest(label, labels) || ` Its values are ${listed(labels, 8)}.`;
  return `${column} is never "${label}" in the data.${remedy}`;
}
