// Assigns each field the column whose header names it and whose cells fit it.
import type { Question } from "@spotkick/core";
import type { Column } from "../table/column.ts";
import type { Frame } from "../table/frame.ts";
import { nounFor, quoted } from "../wording.ts";
import { bestFirst, type Match, matchOf, type Naming, Rank } from "./titles.ts";
import { sampleOf } from "./validators.ts";

export interface Field extends Naming {
  /** Whether the cells suit the field. Not checked if the header is the field's own name. */
  fits?(column: Column, frame: Frame): boolean;
  /** The field's name is a common word, such as "season", so its cells are always checked. */
  isCommonWord?: boolean;
}

export type Fields = Readonly<Record<string, Field>>;

export interface Candidate extends Match {
  column: Column;
}

/** If a column with one of these headers is not used, the user gets a note. */
const EXPECTED = ["season", "kick", "keeper", "id", "team", "opponent"];

/** The unassigned columns whose header names a field, best first, or its column if it has one. */
export function candidatesFor(frame: Frame, field: string, naming: Naming): Candidate[] {
  const claimed = frame.fields[field];
  if (claimed) return [{ column: claimed, rank: frame.rankOf(field), place: 0 }];
  if (frame.isIgnored(field)) return [];
  // FBref's lists of shots have a second "Player", under "SCA 1".
  const isGrouped = ({ column }: Candidate) => Number(!!column.group);
  return frame.unclaimed
    .flatMap((column) => {
      const match = matchOf(column, field, naming);
      return match ? { column, ...match } : [];
    })
    .sort((a, b) => bestFirst(a, b) || isGrouped(a) - isGrouped(b));
}

export function assignFields(frame: Frame, fields: Fields): void {
  // A header that is one field's own name is never taken for another field.
  for (const least of [Rank.own, Rank.vague]) {
    for (const [field, spec] of Object.entries(fields)) {
      if (frame.fields[field]) continue;
      const found = candidatesFor(frame, field, spec).find(({ column, rank }) => {
        if (rank < least) return false;
        const isTrusted = rank === Rank.own && !spec.isCommonWord;
        if (isTrusted || (spec.fits?.(column, frame) ?? true)) return true;
        frame.rejected.set(column.at, field);
        if (rank === Rank.own && EXPECTED.includes(field) && sampleOf(column).length > 0)
          frame.log.note(
            `Did not use ${quoted(column.title)} as the ${nounFor(field)}, because its cells hold something else. It is treated as an extra column.`,
          );
        return false;
      });
      if (found) frame.claim(field, found.column, found.rank);
    }
  }
}

/** A question about which column holds a field. The choices are `among`, or else all columns. */
export function columnQuestion(
  frame: Frame,
  field: string,
  text: string,
  among: readonly Column[] = [],
): Question {
  const columns = among.length > 0 ? among : frame.columns;
  return { text, option: "columns", key: field, choices: columns.map((it) => frame.refer(it)) };
}
