import { listed as listedUpTo, SpotkickError } from "@spotkick/core";

export { counted, figure } from "@spotkick/core";

/** A user's text in a message, cut short if it is long. */
export function quoted(text: string): string {
  return `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;
}

/** A list from a user's file may be of any length, so only its first few are named. */
export const listed = (items: readonly string[], most = 3) => listedUpTo(items, most);

/** The headers of some columns, as a list in a message. */
export const titlesOf = (columns: readonly { title: string }[]) =>
  listed(columns.map(({ title }) => quoted(title)));

const NOUNS: Record<string, string> = {
  taken: "number of penalties taken",
  scored: "number of penalties scored",
  faced: "number of penalties faced",
  conceded: "number of penalties conceded",
  saved: "number of penalties saved",
  missed: "number of penalties missed",
  failed: "number of penalties not scored",
  conversion: "share of penalties scored",
  record: "goals and kicks",
  kick: "kick number",
  id: "player's id",
};

/** What a field holds, in words that can follow "the" in a sentence. */
export const nounFor = (field: string) => NOUNS[field] ?? field.replaceAll("_", " ");

/** An error for a fault in the user's input that no option can fix. */
export const badInput = (message: string, cause?: unknown) =>
  new SpotkickError("input", message, cause === undefined ? undefined : { cause });
