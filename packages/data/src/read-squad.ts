import { isSpotkickError, type SquadMember } from "@spotkick/core";
import { lineUpRows } from "./formats/line-up.ts";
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

/** No header starts with a shirt number, or marks a keeper. */
const STARTS_WITH_A_PLAYER = /^\s*#?\d|^.{0,80}\(GK\)/i;

async function textOf(source: Source, { encoding = source.reading?.encoding }: ReadOptions) {
  if ("text" in source) return source.text;
  const bytes = typeof source.bytes === "function" ? await source.bytes() : source.bytes;
  return [...decode(source.name, bytes, encoding)].join("");
}

/**
 * Reads a squad list: a table, or a name on each line. A player is in the outfield and on the pitch
 * unless his row says otherwise.
 */
export async function readSquad(source: Source, options: ReadOptions = {}) {
  try {
    return await readWith([squadReader], [source], options);
  } catch (error) {
    if (!isSpotkickError(error) || !error.questions) throw error;
    const text = await textOf(source, options).catch(() => "");
    const isBare =
      error.questions.some(({ option }) => option === "noHeader") ||
      STARTS_WITH_A_PLAYER.test(text);
    const rows = isBare && !/[,;\t\0]/.test(text) ? lineUpRows(text) : undefined;
    if (!rows?.length) throw error;
    return readWith([squadReader], [{ name: source.name, text: JSON.stringify(rows) }], {});
  }
}
