import { isSpotkickError, type SquadMember } from "@spotkick/core";
import { lineUpRows, startsLikeLineUp } from "./formats/line-up.ts";
import { decode } from "./formats/text.ts";
import { readMembers, SQUAD } from "./layouts/squad.ts";
import { type Reader, readWith } from "./reader.ts";
import type { ReadOptions, Source } from "./source.ts";
import { counted } from "./wording.ts";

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
export async function readSquad(given: Source, options: ReadOptions = {}) {
  // Loaded once, since a pipe cannot be read again.
  const source = (
    "bytes" in given && typeof given.bytes === "function"
      ? { ...given, bytes: await given.bytes() }
      : given
  ) as Loaded;
  const text = textOf(source, options);
  const isList = !/[,;\t\0]|^\s*[<[{]/.test(text);
  const readList = () => {
    const rows = lineUpRows(text.replace(/^\s*(?:player|name)s?\s*\n/i, ""));
    return readWith([squadReader], [{ name: source.name, text: JSON.stringify(rows) }], {});
  };
  if (isList && startsLikeLineUp(text)) return readList();
  return readWith([squadReader], [source], options).catch((error) => {
    const isBare =
      isSpotkickError(error) && error.questions?.some(({ option }) => option === "noHeader");
    if (isList && isBare) return readList();
    throw error;
  });
}
