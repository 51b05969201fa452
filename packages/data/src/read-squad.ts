import { isSpotkickError, type SquadMember } from "@spotkick/core";
import { lineUpRows, splitTitles, startsLikeLineUp } from "./formats/line-up.ts";
import { decode } from "./formats/text.ts";
import { readMembers, SQUAD } from "./layouts/squad.ts";
import { type Notes, type Reader, readWith } from "./reader.ts";
import type { ReadOptions, Source } from "./source.ts";
import { counted, quoted } from "./wording.ts";

export function squadReader(): Reader<{ squad: SquadMember[] }> {
  let squad: SquadMember[] = [];
  return {
    noun: "players",
    layouts: [SQUAD],
    add(frame) {
      squad = squad.concat(readMembers(frame));
    },
    finish: () => ({
      result: { squad },
      summary: squad.length > 0 ? counted(squad.length, "player") : undefined,
    }),
  };
}

type Loaded = Source & ({ text: string } | { bytes: Uint8Array });

/** The text of a source that has been loaded, or none if it is no text. */
function textOf(source: Loaded, { encoding = source.reading?.encoding }: ReadOptions): string {
  try {
    return "text" in source
      ? source.text
      : [...decode(source.name, [source.bytes], encoding)].join("");
  } catch {
    return "";
  }
}

/**
 * Reads a squad list: a table, or a name on each line. A player is in the outfield and on the pitch
 * unless their row says otherwise.
 */
export async function readSquad(
  given: Source,
  options: ReadOptions = {},
): Promise<{ squad: SquadMember[] } & Notes> {
  // Loaded once, since a pipe cannot be read again.
  const source = (
    "bytes" in given && typeof given.bytes === "function"
      ? { ...given, bytes: await given.bytes() }
      : given
  ) as Loaded;
  const text = textOf(source, options);
  const { titles, list } = splitTitles(text);
  const isList =
    !text.includes("\0") && !/[,;\t]|^\s*[<[{]/.test(list.replace(/\(.{0,40}?\)/g, ""));
  const readList = () => {
    const rows = lineUpRows(list.replace(/^(?:player|name)s?\n/i, ""));
    return readWith([squadReader], [{ name: source.name, text: JSON.stringify(rows) }], {});
  };
  if (isList && titles.length > 0) {
    const read = await readSquad(
      { name: source.name, reading: source.reading, text: list },
      options,
    );
    read.notes.push(...titles.map((title) => `Took ${quoted(title)} for a title, not a player.`));
    return read;
  }
  if (isList && startsLikeLineUp(text)) return readList();
  return readWith([squadReader], [source], options).catch((error) => {
    const isBare =
      isSpotkickError(error) && error.questions?.some(({ option }) => option === "noHeader");
    if (isList && isBare) return readList();
    throw error;
  });
}
