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

/** An error for a fault in the user's input that no option can fix. */
export const badInput = (message: string, cause?: unknown) =>
  new SpotkickError("input", message, cause === undefined ? undefined : { cause });
