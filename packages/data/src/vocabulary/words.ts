import { nameKey } from "@spotkick/core";

/** A header or word without case, accents, spaces or punctuation. "%" and "+" change its meaning. */
export function wordKey(text: string): string {
  return nameKey(text).replace(/[ -$&-*,-/:-@[-`{-~\u2010-\u2027▲▼↑↓]/g, "") || text.trim();
}

/** The words of a header or phrase, where "penaltyGoals" and "penalty_goals" have two. */
export function wordsIn(text: string): string[] {
  return nameKey(text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")).match(/[\p{L}\p{N}]+|[%+]/gu) ?? [];
}

/** Returns a test of whether a word is in a comma-separated list. */
export function wordList(list: string): (word: string) => boolean {
  const meaningOf = glossary({ listed: list });
  return (word) => meaningOf(word) !== undefined;
}

/** The keys of a comma-separated list, which is how the vocabulary is written. */
export function keysOf(list: string): string[] {
  return list.split(",").map(wordKey);
}

/** Looks up what a word means, given the words for each meaning. */
export function glossary<Meaning extends string>(
  lists: Record<Meaning, string>,
): (word: string) => Meaning | undefined {
  let meanings: Map<string, Meaning> | undefined;
  return (word) => {
    meanings ??= new Map(
      (Object.keys(lists) as Meaning[]).flatMap((meaning) =>
        keysOf(lists[meaning]).map((key) => [key, meaning] as const),
      ),
    );
    return meanings.get(wordKey(word.replace(/^([01])[.,]0+$/, "$1")));
  };
}
