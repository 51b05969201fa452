import { FILLERS } from "../vocabulary/headers.ts";
import { isPenaltyWord } from "../vocabulary/situations.ts";
import { keysOf, wordKey, wordList, wordsIn } from "../vocabulary/words.ts";

/** How firmly a column is tied to a field. A fraction above each orders the headers of one list. */
export const Rank = { vague: 1, sure: 2, own: 3, feed: 4, user: 5 } as const;

/** A column's header, and the one above it in a header of several rows. */
export interface Titled {
  title: string;
  group?: string;
}

interface TitleKeys {
  whole: string;
  /** Without filler words. */
  bare: string;
  /** Without those and the word for penalty, if it has one. */
  rest?: string;
}

const isFiller = wordList(FILLERS);
const PADDING = /Unnamed: \d+_level_\d|^(?:number|num|no|n)(?:\.? of|[_ ](?=pen))/gi;

const parsed = new WeakMap<Titled, TitleKeys>();

function keysOfTitle(titled: Titled): TitleKeys {
  if (!parsed.has(titled)) {
    const { title, group = "" } = titled;
    const words = wordsIn(title.replace(PADDING, " ")).filter((word) => !isFiller(word));
    const rest = words.filter((word) => !isPenaltyWord(word) && word !== "kick");
    const ofPenalties = [...words, ...wordsIn(group)].some(isPenaltyWord);
    parsed.set(titled, {
      whole: wordKey(title),
      bare: words.join(""),
      rest: ofPenalties ? rest.join("") : undefined,
    });
  }
  return parsed.get(titled)!;
}

/** Whether a header has a word for penalty in it. */
export function speaksOfPenalties(titled: Titled): boolean {
  const { rest, bare } = keysOfTitle(titled);
  return rest !== undefined || /^pk|elfmeter|strafschop/.test(bare);
}

const lists = new Map<string, Map<string, number>>();

function ranksIn(headers: string): Map<string, number> {
  if (!lists.has(headers)) {
    const [sure = "", vague = ""] = headers.split("|");
    const ranked = (list: string, level: number) =>
      keysOf(list).map((key, at) => [key, level + 0.9 - at / 1000] as const);
    const all = [...ranked(sure, Rank.sure), ...ranked(vague, Rank.vague)];
    lists.set(headers, new Map(all.filter(([key]) => key).reverse()));
  }
  return lists.get(headers)!;
}

/** What a header must be to name a field. */
export interface Naming {
  headers: string;
  /** A word for penalty may stand beside any of the headers, and makes a vague one sure. */
  ofPenalties?: boolean;
}

/** How firmly a header names a field, or 0. */
export function rankOf(titled: Titled, field: string, { headers, ofPenalties }: Naming): number {
  const { whole, bare, rest } = keysOfTitle(titled);
  const own = field.replaceAll("_", "");
  if (!whole) return 0;
  if (whole === own) return Rank.own;
  const ranks = ranksIn(headers);
  const rankOfKey = (key: string) => ranks.get(key) ?? (key && key === own ? Rank.sure + 0.95 : 0);
  const ofRest = ofPenalties && rest ? rankOfKey(rest) : 0;
  const rank = Math.max(rankOfKey(whole), rankOfKey(bare), ofRest && Rank.sure + (ofRest % 1));
  // FBref's lists of shots have a "Player" under "SCA 1" too.
  return rank && titled.group ? rank - 0.0001 : rank;
}

/** Whether a header is in a list. */
export const isTitled = (titled: Titled, headers: string) => rankOf(titled, "", { headers }) > 0;
