import { isSpotkickError } from "@spotkick/core";
import { lineUpRows, readAliases, readAnyLayout, readSquad, type Source } from "@spotkick/data";

/** A longer table with a keeper in it is more likely a league's than a squad. */
const MOST_IN_SQUAD = 45;

/** What a reader gives, or undefined where it refuses the file. */
const attempt = <T>(reading: Promise<T>) =>
  reading.catch((error) => (isSpotkickError(error) ? undefined : Promise.reject(error)));

/**
 * Reads a squad from a table with a header, or from bare names, one to a line or all on one line.
 * It guesses more than `readSquad`, so show the user the result. `text` is the source's decoded
 * content.
 */
export async function readSquadList(source: Source, text: string) {
  try {
    return await readSquad(source);
  } catch (error) {
    if (!isSpotkickError(error)) throw error;
    const lacksHeader =
      error.questions?.some(({ option, key }) => option === "noHeader" || key === "player") ?? true;
    const rows = lacksHeader && !/[\0\ufffd]|^\s*[<[{]/.test(text) && lineUpRows(text);
    if (!rows) throw error;
    return readSquad({ name: source.name, text: JSON.stringify(rows) });
  }
}

/**
 * Guesses what kind of file this is. An unclear file is taken for match data, whose reader then
 * asks the user about it.
 */
export async function kindOfFile(
  source: Source,
  text: string,
): Promise<"matches" | "squad" | "aliases"> {
  const read = await attempt(readAnyLayout([source]));
  if (read) return "squad" in read ? "squad" : "matches";
  if (await attempt(readAliases(source))) return "aliases";
  const { squad = [], readings = [] } = (await attempt(readSquadList(source, text))) ?? {};
  const names = new Set(squad.map(({ player }) => player));
  if (squad.length === 0 || squad.length > MOST_IN_SQUAD || names.size < squad.length)
    return "matches";
  // A table of penalties under unknown headers has players too, but also columns that no squad has.
  const isAllUsed = readings.every(({ columns }) => columns.every(({ field }) => field));
  return isAllUsed || squad.some(({ role }) => role === "keeper") ? "squad" : "matches";
}
