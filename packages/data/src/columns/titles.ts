// Matches a column's header against the lists in the table of headers.
import { FILLERS } from "../vocabulary/headers.ts";
import { isPenaltyWord } from "../vocabulary/situations.ts";
import { keysOf, wordKey, wordList, wordsIn } from "../vocabulary/words.ts";

/**
 * How strong the evidence is that a column holds a field, from weakest to strongest: its cells
 * alone, a vague header, a sure header, the field's own name, a provider's format, the user's word.
 */
export const Rank = { cells: 0, vague: 1, sure: 2, own: 3, provider: 4, user: 5 } as const;

/** A column's header, and the one above it in a header of several rows. */
export interface Titled {
  title: string;
  group?: string;
}

/** The headers that name a field. */
export interface Naming {
  /** A comma-separated list, best first. Those after a bar are vague. */
  headers: string;
  /** A header may also include a word for penalty, as "Penalty goals" does, which makes it sure. */
  ofPenalties?: boolean;
}

/** How firmly a header names a field, and its place in the field's list. */
export interface Match {
  rank: number;
  place: number;
}

function remembering<T>(work: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    // A long-lived program reads many files, whose headers need not all be kept.
    if (known.size > 10_000) known.clear();
    return known.get(text) ?? known.set(text, work(text)).get(text)!;
  };
}

const isFiller = wordList(FILLERS);
const PADDING = /Unnamed: \d+_level_\d|^(?:number|num|no|n)(?:\.? of|[_ ](?=pen))/gi;

/** Three keys for a header: whole, without filler words, and also without words for penalty. */
const keysIn = remembering((title) => {
  const words = wordsIn(title.replace(PADDING, " ")).filter((word) => !isFiller(word));
  const rest = words.filter((word) => !isPenaltyWord(word) && word !== "kick").join("");
  return { whole: wordKey(title), bare: words.join(""), rest, isSaid: words.some(isPenaltyWord) };
});

const hasPenaltyWord = ({ title, group = "" }: Titled) =>
  keysIn(title).isSaid || keysIn(group).isSaid;

export const mentionsPenalties = (titled: Titled) =>
  hasPenaltyWord(titled) || /^pk|elfmeter|strafschop/.test(keysIn(titled.title).bare);

const matchesIn = remembering((headers) => {
  const [sure = [], vague = []] = headers.split("|").map(keysOf);
  const all = [...sure, ...vague].map(
    (key, place) => [key, { rank: place < sure.length ? Rank.sure : Rank.vague, place }] as const,
  );
  return new Map<string, Match>(all.filter(([key]) => key).reverse());
});

export const bestFirst = (a: Match, b: Match) => b.rank - a.rank || a.place - b.place;

export function matchOf(titled: Titled, field: string, naming: Naming): Match | undefined {
  const { whole, bare, rest } = keysIn(titled.title);
  const own = field.replaceAll("_", "");
  if (!whole) return undefined;
  if (whole === own) return { rank: Rank.own, place: 0 };
  const listed = matchesIn(naming.headers);
  const find = (key: string) =>
    listed.get(key) ?? (key && key === own ? { rank: Rank.sure, place: -1 } : undefined);
  const beside = naming.ofPenalties && hasPenaltyWord(titled) ? find(rest) : undefined;
  return [find(whole), find(bare), beside && { ...beside, rank: Rank.sure }]
    .filter((match) => !!match)
    .sort(bestFirst)[0];
}

/** Whether a header is in a list. */
export const isTitled = (titled: Titled, headers: string) => !!matchOf(titled, "", { headers });
