import type { Question } from "@spotkick/core";
import type { Column } from "../table/column.ts";
import type { Frame } from "../table/frame.ts";
import { quoted } from "../wording.ts";
import { sampleOf } from "./cells.ts";
import { type Naming, Rank, rankOf } from "./titles.ts";

/** What makes a column a field's: its header and its cells together. */
export interface Field extends Naming {
  /** Whether the cells bear the header out. Under the field's own name they are not asked. */
  fits?(column: Column, frame: Frame): boolean;
  /** The field's name is an everyday word, so its cells are asked even then. */
  isEveryday?: boolean;
}

export type Fields = Readonly<Record<string, Field>>;

export interface Candidate {
  column: Column;
  rank: number;
}

/** The everyday names whose column a user would miss. */
const EXPECTED = ["season", "kick", "keeper", "id"];

/** The free columns whose header names a field, best first. The user's choice stands alone. */
export function candidatesFor(frame: Frame, field: string, naming: Naming): Candidate[] {
  const claimed = frame.fields[field];
  if (claimed) return [{ column: claimed, rank: frame.rankOf(field) }];
  if (frame.isWaived(field)) return [];
  return frame.unclaimed
    .map((column) => ({ column, rank: rankOf(column, field, naming) }))
    .filter(({ rank }) => rank > 0)
    .sort((a, b) => b.rank - a.rank);
}

/** Gives each of these fields the best column whose cells bear its header out, if there is one. */
export function assignFields(frame: Frame, fields: Fields): void {
  // A header that is one field's own name is never taken as an alias of another.
  for (const least of [Rank.own, Rank.vague]) {
    for (const [field, spec] of Object.entries(fields)) {
      if (frame.fields[field]) continue;
      const found = candidatesFor(frame, field, spec).find(({ column, rank }) => {
        if (rank < least) return false;
        if ((rank >= Rank.own && !spec.isEveryday) || (spec.fits?.(column, frame) ?? true))
          return true;
        if (rank >= Rank.own && EXPECTED.includes(field) && sampleOf(column).length > 0) {
          frame.log.remark(
            `Did not use ${quoted(column.title)} as ${field}, as it holds something else.`,
          );
        }
        return false;
      });
      if (found) frame.claim(field, found.column, found.rank);
    }
  }
}

/** Asks for a field's column, among these or else all. */
export function columnQuestion(
  frame: Frame,
  field: string,
  text: string,
  among: readonly Column[] = [],
): Question {
  const columns = among.length > 0 ? among : frame.columns;
  return { text, option: "columns", key: field, choices: columns.map((it) => frame.refer(it)) };
}
