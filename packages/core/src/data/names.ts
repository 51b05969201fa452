import { SpotkickError } from "../errors.ts";
import type { Players } from "./dataset.ts";

// Letters that Unicode does not split into a base and an accent.
const PLAIN: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  þ: "th",
  ı: "i",
  "’": "'",
};

/** A name without case, accents or stray spaces. Rows with the same key are one player. */
export function nameKey(name: string): string {
  const lower = name.toLowerCase();
  const plain = /^[ -~]*$/.test(lower)
    ? lower
    : lower
        .normalize("NFKD")
        .replace(/[\u0300-\u036f]|\p{Cf}/gu, "")
        .replace(/[ßæœøłđðþı’]/g, (letter) => PLAIN[letter]!);
  return plain.replace(/\s+/g, " ").trim();
}

/** The words of a name in alphabetical order, so that "Kaltz, Manfred" is "Manfred Kaltz". */
function wordsOf(name: string): string[] {
  return nameKey(name)
    .split(/[\s,.-]+/)
    .filter(Boolean)
    .sort();
}

/** Single-letter edits from one word to another, where swapping two neighbours is one edit. */
function editDistance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const above = rows[i - 1]!;
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(
        above[j]! + 1,
        row[j - 1]! + 1,
        above[j - 1]! + (a[i - 1] === b[j - 1] ? 0 : 1),
        swapped ? rows[i - 2]![j - 2]! + 1 : Number.POSITIVE_INFINITY,
      );
    }
    rows.push(row);
  }
  return rows[a.length]![b.length]!;
}

function wordDistance(a: string, b: string): number {
  if (a === b) return 0;
  const shorter = Math.min(a.length, b.length);
  if (shorter === 1) return a[0] === b[0] ? 1 : Number.POSITIVE_INFINITY;
  const allowed = shorter < 3 ? 0 : shorter < 8 ? 1 : 2;
  if (Math.abs(a.length - b.length) > allowed) return Number.POSITIVE_INFINITY;
  const edits = editDistance(a, b);
  return edits <= allowed ? edits : Number.POSITIVE_INFINITY;
}

/** Finite when every word of the shorter name is, give or take a slip, in the longer one. */
function nameDistance(a: string[], b: string[]): number {
  const [few, many] = a.length <= b.length ? [a, b] : [b, a];
  let total = (many.length - few.length) / 2;
  let anchored = false;
  const unused = [...many];
  for (const word of few) {
    const distances = unused.map((other) => wordDistance(word, other));
    const least = Math.min(...distances);
    if (least === Number.POSITIVE_INFINITY) return least;
    const [matched] = unused.splice(distances.indexOf(least), 1);
    anchored ||= word.length > 1 && matched!.length > 1;
    total += least;
  }
  return anchored ? total : Number.POSITIVE_INFINITY;
}

/** The rows that a typed name means, and otherwise the nearest few. */
export interface NameMatches {
  exact: number[];
  near: number[];
}

/** Looks up typed names in a list, whatever their case, accents and order of words. */
export function createNameIndex(names: readonly string[]): (typed: string) => NameMatches {
  const words = names.map(wordsOf);
  const joined = words.map((name) => name.join(" "));
  return (typed) => {
    const wanted = wordsOf(typed);
    const key = wanted.join(" ");
    const exact = [...names.keys()].filter((row) => joined[row] === key);
    const inOrder = exact.filter((row) => nameKey(names[row]!) === nameKey(typed));
    if (exact.length > 0) return { exact: inOrder.length > 0 ? inOrder : exact, near: [] };
    const near = words
      .map((name, row) => ({ row, distance: nameDistance(wanted, name) }))
      .filter(({ distance }) => distance < Number.POSITIVE_INFINITY)
      .sort((a, b) => a.distance - b.distance);
    return { exact, near: near.slice(0, 5).map(({ row }) => row) };
  };
}

/**
 * Finds players by id or name. The finder returns the row, or undefined for a name like none in the
 * data. A shared name and a near miss are errors, and `newcomerHint` ends the latter's message.
 */
export function createPlayerFinder(
  players: Players,
  newcomerHint = "",
): (typed: string) => number | undefined {
  const lookUp = createNameIndex(players.name);
  return (typed) => {
    const { exact, near } = lookUp(typed);
    if (exact.length > 1) {
      const ids = exact.map((row) => `"${players.id[row]}"`).join(", ");
      throw new SpotkickError(
        "input",
        `"${typed}" is ambiguous: ${exact.length} players have that name. Use an id: ${ids}.`,
      );
    }
    const row = exact[0] ?? players.id.indexOf(typed.trim());
    if (row >= 0) return row;
    if (near.length === 0) return undefined;
    const names = [...new Set(near.map((other) => `"${players.name[other]}"`))].join(" or ");
    throw new SpotkickError(
      "input",
      `No player is called "${typed}". Did you mean ${names}? ${newcomerHint}`.trim(),
    );
  };
}
