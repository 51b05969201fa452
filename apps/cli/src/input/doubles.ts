import type { SuggestedAlias } from "@spotkick/data";
import { formatCount, type Table, tabulate, toCsv } from "@spotkick/report/table";
import { note } from "../output/notes.ts";

const ROWS_SHOWN = 6;

/** Likely doubles and namesakes, in the columns of a file of aliases. */
export function aliasTable(suggestions: readonly SuggestedAlias[]): Table {
  const hasSeasons = suggestions.some(({ season }) => season !== undefined);
  const keys = ["name", "as", "team", ...(hasSeasons ? ["season"] : []), "reason"];
  const rows = suggestions.map((alias) => ({ ...alias }) as Record<string, unknown>);
  return tabulate(
    rows,
    keys.map((key) => ({ key })),
  );
}

export function noteDoubles(suggestions: readonly SuggestedAlias[]): void {
  if (suggestions.length === 0) return;
  const more = suggestions.length - ROWS_SHOWN;
  note(
    "Some names may be one player, or one name several. Save the rows that are right in a file for --aliases:",
  );
  for (const line of toCsv(aliasTable(suggestions.slice(0, ROWS_SHOWN)))
    .trimEnd()
    .split("\n"))
    note(`  ${line}`);
  if (more > 0)
    note(
      `There ${more === 1 ? "is" : "are"} ${formatCount(more, "more row")}: \`spotkick import --suggest-aliases\` writes them all.`,
    );
}
