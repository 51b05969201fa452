// Says how a table was read: which column has which field, and why.
import { Rank } from "../columns/titles.ts";
import type { InterpretedTable } from "../rules/choose-layout.ts";
import { quoted } from "../wording.ts";
import { type Reading, readingIn } from "./reading.ts";

/**
 * The role of one column, and why. A field that was worked out from other columns has no `title`.
 */
export interface ColumnRole {
  title?: string;
  field?: string;
  /** The name of the rule that gave it the field. */
  rule?: string;
  why: string;
}

/** How one table was read. */
export interface TableReading {
  file: string;
  layout: string;
  /** What made it a table of that layout. */
  why?: string;
  columns: ColumnRole[];
  /** Settings that read the file in the same way again, when passed as the source's `reading`. */
  reading: Reading;
}

/** The reason for each value of `Rank`. */
const REASONS = [
  "its cells show this role, whatever its header says",
  "its header may mean this role, and its cells fit the role",
  "its header is a usual one for this role, and its cells fit",
  "its header is the name of this role",
  "it was worked out from",
  "you named it",
];

export function explain({ frame, layout, sign }: InterpretedTable): TableReading {
  const { file, table, options } = frame.origin;
  const claimed = Object.entries(frame.fields).flatMap(([field, column]) => {
    if (!column) return [];
    const { rank, rule, provider } = frame.claims.get(field)!;
    const why = `${REASONS[rank]} ${provider ?? ""}`.trim();
    const title = column.at < 0 ? undefined : frame.refer(column);
    return { at: column.at, title, field, rule, why };
  });
  const free = frame.columns
    .filter((column) => !claimed.some(({ at }) => at === column.at))
    .map((column) => {
      const provider = frame.consulted.get(column.at);
      if (provider) {
        const why = `other columns were worked out from it, following the format of ${provider}`;
        return { at: column.at, title: frame.refer(column), why };
      }
      const misfit = frame.rejected.get(column.at);
      const why = misfit
        ? `its header suggests ${misfit}, but its cells do not fit that`
        : "its header matches no role, or another column already has that role";
      return { at: column.at, title: frame.refer(column), why };
    });
  const named = claimed.flatMap(({ field, title }) => (title ? [[field, title]] : []));
  const columns = Object.fromEntries([...[...frame.ignored].map((field) => [field, ""]), ...named]);
  return {
    ...{ file, layout: layout.name, why: sign },
    columns: [...claimed, ...free].sort((a, b) => a.at - b.at).map(({ at, ...role }) => role),
    reading: { ...readingIn(options), sheet: table.title, columns },
  };
}

/** Notes which columns were used for the key fields, if their headers are not spotkick's own. */
export function noteForeignHeaders({ frame, layout }: InterpretedTable): void {
  const { fields, log } = frame;
  const foreign = layout.keyFields.filter(
    (field) => fields[field] && frame.rankOf(field) < Rank.own,
  );
  for (const isSure of [true, false]) {
    const uses = foreign
      .filter((field) => (frame.rankOf(field) === Rank.sure) === isSure)
      .map((field) => `${quoted(frame.refer(fields[field]!))} as ${field}`);
    if (uses.length > 0) log[isSure ? "detail" : "note"](`Used ${uses.join(", ")}.`);
  }
}
