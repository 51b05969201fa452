// Finds a typed name among the data's names, and suggests near matches.

import { distance } from "fastest-levenshtein";
import { SpotkickError } from "../errors.ts";
import { didYouMean } from "../wording.ts";
import type { Players } from "./dataset.ts";
import { nameKey, nameWords, plainSpelling } from "./names.ts";

const letters = (word: string) => [...word].sort().join("");

/**
 * Whether one word could be a typo of the other: one letter wrong, two swapped, or two wrong in a
 * long word. Short words must begin alike, since people rarely mistype the first letter.
 */
export function isTypo(a: string, b: string): boolean {
  const shorter = Math.min(a.length, b.length);
  if (shorter < 3 || Math.abs(a.length - b.length) > 2 || /\d/.test(a + b)) return false;
  if (shorter < 7 && a[0] !== b[0] && !/^[ck][ck]$|^[iy][iy]$|^[jy][jy]$/.test(a[0]! + b[0]!))
    return false;
  const edits = distance(a, b);
  return edits === 1 || (edits === 2 && (shorter >= 8 || letters(a) === letters(b)));
}

/** How two words can match, closest first. `short` covers an initial, and Dani for Daniel. */
const LIKENESS = ["same", "short", "typo"] as const;

function likenessOf(a: string, b: string): (typeof LIKENESS)[number] | undefined {
  if (a === b) return "same";
  const [few, many] = a.length < b.length ? [a, b] : [b, a];
  if (few.length === 1) return many[0] === few && /\D/.test(few) ? "short" : undefined;
  if (isTypo(a, b)) return "typo";
  return few.length > 1 && many.startsWith(few) && !/\d/.test(few) ? "short" : undefined;
}

/** If no other word of a name matches, a typo is believed only in a word of this many letters. */
const LONG_WORD = 5;

/** A distance between two names, or undefined if one is unlikely to be typed for the other. */
function gapBetween(typed: string[], name: string[], isCommon: (word: string) => boolean) {
  const [few, many] = typed.length <= name.length ? [typed, name] : [name, typed];
  const unused = [...many];
  const found = { same: [] as string[], short: [] as string[], typo: [] as string[] };
  // Longest first, so that an initial does not take a word that is there in full.
  for (const word of few.toSorted((a, b) => b.length - a.length)) {
    const likenesses = unused.map((other) => likenessOf(word, other));
    const likeness = LIKENESS.find((kind) => likenesses.includes(kind));
    if (!likeness) return undefined;
    unused.splice(likenesses.indexOf(likeness), 1);
    found[likeness].push(word);
  }
  const { same, short, typo } = found;
  const hasEqualWord = same.some((word) => word.length > 1);
  // One letter turns a short name into another real one, as it does Kante into Kane.
  const isLongTypo =
    few === typed &&
    typo.length > 0 &&
    typo.every((word) => word.length >= LONG_WORD) &&
    name.some((word) => word.length >= LONG_WORD && isTypo(word, typo[0]!));
  if (
    !(hasEqualWord || isLongTypo) ||
    typo.length > (typo.some((word) => word.length >= 8) ? 2 : 1)
  )
    return undefined;
  // A player known as Gabriel alone is not every Gabriel.
  if (few !== typed && few.length === 1 && few[0] !== typed.at(-1) && isCommon(few[0]!))
    return undefined;
  return unused.length / 2 + short.length + typo.length;
}

/** Whether two names can be spellings of one: "H. Kane" and "Harry Kane", but not "Henry Kane". */
export function areSpellings(a: string, b: string): boolean {
  const [x, y] = [a, b].map((name) => nameWords(name).map(plainSpelling)) as [string[], string[]];
  const gap = gapBetween(x, y, () => false) ?? gapBetween(y, x, () => false);
  return gap !== undefined || x.join("") === y.join("");
}

/** The rows whose name matches exactly or, if there are none, up to five near matches. */
export interface NameMatches {
  exact: number[];
  near: number[];
}

/** Looks up typed names in a list, whatever their case, accents and order of words. */
export function createNameIndex(names: readonly string[]): (typed: string) => NameMatches {
  const words = names.map(nameWords);
  const joined = words.map((name) => name.toSorted().join(" "));
  let spellings: string[] | undefined;
  const isCommon = (word: string) =>
    words.filter((name) => name.length > 1 && name[0] === word).length > 2;
  return (typed) => {
    const wanted = nameWords(typed);
    const key = wanted.toSorted().join(" ");
    const exact = [...names.keys()].filter((row) => joined[row] === key);
    const asTyped = exact.filter((row) => nameKey(names[row]!) === nameKey(typed));
    if (exact.length > 0) return { exact: asTyped.length > 0 ? asTyped : exact, near: [] };
    spellings ??= words.map((name) => plainSpelling(name.join("")));
    const spelt = plainSpelling(wanted.join(""));
    const near = words
      .flatMap((name, row) => {
        const gap = spellings![row] === spelt ? 0 : gapBetween(wanted, name, isCommon);
        return gap === undefined ? [] : { row, gap };
      })
      .sort((a, b) => a.gap - b.gap);
    return { exact, near: near.slice(0, 5).map(({ row }) => row) };
  };
}

/** Looks up a label such as a team. Any label within two letters counts as a near match. */
export function findLabel(labels: readonly string[], typed: string): NameMatches {
  const found = createNameIndex(labels)(typed);
  if (found.exact.length + found.near.length > 0) return found;
  const isClose = (row: number) =>
    distance(nameKey(labels[row]!), nameKey(typed)) <= Math.min(2, typed.length / 3);
  return { exact: [], near: [...labels.keys()].filter(isClose).slice(0, 5) };
}

/**
 * Finds players by id or name. The finder returns the row, or undefined for a name like none in the
 * data. A shared name and a near miss are errors.
 */
export function createPlayerFinder(players: Players): (typed: string) => number | undefined {
  const lookUp = createNameIndex(players.name);
  return (typed) => {
    const { exact, near } = lookUp(typed);
    if (exact.length > 1) {
      const ids = exact.map((row) => `"${players.id[row]}"`).join(", ");
      throw new SpotkickError(
        "input",
        `"${typed}" is ambiguous: ${exact.length} players have that name. Use an id in place of the name: ${ids}.`,
      );
    }
    const row = exact[0] ?? players.id.indexOf(typed.trim());
    if (row >= 0) return row;
    if (near.length === 0) return undefined;
    const hint = didYouMean(near.map((other) => players.name[other]!));
    throw new SpotkickError("input", `No player is called "${typed}". ${hint}`);
  };
}
