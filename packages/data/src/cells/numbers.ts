import { MOST_KICKS } from "@spotkick/core";
import { CellProblem } from "./problem.ts";
import { isBlank } from "./text.ts";

const NOTATIONS = {
  point: /^[+-]?(?:[1-9]\d{0,2}(?:[,'’\s]\d{3})+|\d+|(?=\.\d))(?:\.\d*)?(?:e[+-]?\d+)?$/i,
  comma: /^[+-]?(?:[1-9]\d{0,2}(?:[.'’\s]\d{3})+|\d+|(?=,\d))(?:,\d*)?(?:e[+-]?\d+)?$/i,
};

/** A fast path for the usual forms of a number. */
const PLAIN = { point: /^-?\d{1,20}(?:\.\d+)?$/, comma: /^-?\d{1,20}$/ };

const FULL_WIDTH = /[\uff05-\uff19]/g;

export type DecimalMark = keyof typeof NOTATIONS;

/** Reads a number with the given decimal mark, or gives NaN. "80%" is 0.8. */
export function readNumber(text: string, mark: DecimalMark): number {
  if (PLAIN[mark].test(text)) return Number(text);
  if (text.endsWith("%"))
    return readNumber(text.replace(/\s?%$/, "").replace("%", "?"), mark) / 100;
  const signed = text.replace("−", "-").replace(FULL_WIDTH, (wide) => wide.normalize("NFKC"));
  if (!NOTATIONS[mark].test(signed)) return Number.NaN;
  const grouping = mark === "point" ? /[,'’\s]/g : /[.'’\s]/g;
  const value = Number(signed.replace(grouping, "").replace(",", "."));
  return Number.isFinite(value) ? value : Number.NaN;
}

/** Reads a number with a decimal point or, failing that, with a decimal comma. */
export function readEitherNumber(text: string): number {
  const value = readNumber(text, "point");
  return Number.isNaN(value) ? readNumber(text, "comma") : value;
}

/** A whole number from 0, or NaN for a blank. A dash is 0, as on Transfermarkt and kicker. */
export function readCount(text: string, decimalComma = false): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  if (/^[-–—]$/.test(text)) return 0;
  if (isBlank(text)) return Number.NaN;
  const value = text.endsWith("%") ? Number.NaN : readEitherNumber(text);
  if (Number.isNaN(value)) throw new CellProblem("is not a number. Enter a count of kicks.");
  if (value < 0) throw new CellProblem("is negative. Enter a count of kicks, from 0.");
  if (value > MOST_KICKS)
    throw new CellProblem(
      "is more than the limit of a billion kicks for one player. Check the count.",
    );
  const twoReadings = /^[1-9]\d{0,2}[.,]\d{3}$/.test(text);
  if (twoReadings && (decimalComma || !Number.isInteger(value))) {
    throw new CellProblem(
      "could be a decimal or a number in the thousands. Write counts as whole numbers, without a thousands separator.",
    );
  }
  if (!Number.isInteger(value)) {
    throw new CellProblem(
      "is not a whole number. Counts must be whole: export totals, not rates such as per 90 minutes.",
    );
  }
  return Math.abs(value);
}

/** A record such as "12/15", "12 of 15" or "12 von 15", perhaps with its percentage after it. */
export const RECORD = /^(\d{1,12}) ?(?:\/|of|out of|von) ?(\d{1,12})(?: ?\([\d.,]+ ?%\))?$/i;

/** Returns a reader for the goals (1) or the kicks (2) in a record such as "12/15". */
export function recordPart(side: 1 | 2): (text: string) => number {
  return (text) => {
    const parts = RECORD.exec(text);
    if (parts || isBlank(text) || /^[-–—0]$/.test(text)) return readCount(parts?.[side] ?? text);
    throw new CellProblem(
      'is not a record such as "12/15", which is 12 scored of 15 taken. Leave it blank if the player took no kicks.',
    );
  };
}

/** A chance from 0 to 1, as 0.8, 0,8 or 80%, or NaN for a blank. */
export function readChance(text: string): number {
  if (isBlank(text)) return Number.NaN;
  const value = readEitherNumber(text);
  if (value >= 0 && value <= 1) return value;
  throw new CellProblem("is not a chance from 0 to 1. Write it as 0.8 or 80%.");
}

/** A place in an order, from 1, or NaN for a blank. */
export function readPlace(text: string): number {
  if (isBlank(text)) return Number.NaN;
  const value = readEitherNumber(text.replace(/(?<=\d)(?:st|nd|rd|th)$/, ""));
  if (Number.isSafeInteger(value) && value >= 1) return value;
  throw new CellProblem(
    "is not a place in the kicking order. Enter a whole number from 1, or leave the cell blank.",
  );
}
