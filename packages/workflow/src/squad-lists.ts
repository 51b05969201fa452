import { isSpotkickError, type SquadMember } from "@spotkick/core";
import {
  lineUpRows,
  previewTables,
  readAliases,
  readAnyLayout,
  readSquad,
  type Source,
} from "@spotkick/data";

/** What a reader gives, or undefined where it refuses the file. */
const attempt = <T>(reading: Promise<T>) =>
  reading.catch((error) => (isSpotkickError(error) ? undefined : Promise.reject(error)));

/**
 * What a file holds, where the user has not said. A file in doubt is taken for match data, whose
 * reader then asks about it.
 */
export async function kindOfFile(source: Source): Promise<"matches" | "squad" | "aliases"> {
  const read = await attempt(readAnyLayout([source]));
  if (read) return "squad" in read ? "squad" : "matches";
  if (await attempt(readAliases(source))) return "aliases";
  const list = await attempt(readSquad(source));
  if (!list) return "matches";
  // A table of penalties under unknown headers has a player too, but also columns that no squad has.
  const [preview] = (await attempt(previewTables(source))) ?? [];
  const used = Object.values(list.readings[0]?.reading.columns ?? {}).filter(Boolean);
  return used.length >= (preview?.titles.length ?? 0) ? "squad" : "matches";
}

/** A squad as people paste it: a table with a header, or names on their own lines or along one. */
export async function readPastedSquad(text: string): Promise<SquadMember[]> {
  const name = "The pasted list";
  try {
    return (await readSquad({ name, text })).squad;
  } catch (error) {
    if (!isSpotkickError(error)) throw error;
    const lacksHeader =
      error.questions?.some(({ option, key }) => option === "noHeader" || key === "player") ?? true;
    const rows = lacksHeader && lineUpRows(text);
    if (!rows) throw error;
    return (await readSquad({ name, text: JSON.stringify(rows) })).squad;
  }
}
