import { createNameIndex } from "@spotkick/core";
import type { SuggestedAlias } from "@spotkick/data";
import { formatCount, type Table, tabulate, toCsv } from "@spotkick/report/table";
import { detail, note } from "../output/notes.ts";

const ROWS_SHOWN = 6;

/** The suggested aliases, in the columns of an aliases file. */
export function aliasTable(suggestions: readonly SuggestedAlias[]): Table {
  const hasSeasons = suggestions.some(({ season }) => season !== undefined);
  const keys = ["name", "as", "team", ...(hasSeasons ? ["season"] : []), "reason"];
  const rows = suggestions.map((alias) => ({ ...alias }) as Record<string, unknown>);
  return tabulate(
    rows,
    keys.map((key) => ({ key })),
  );
}

/** Notes names that may be duplicates or shared. If `about` is given, only those players count. */
export function noteDuplicateNames(
  all: readonly SuggestedAlias[],
  about?: readonly string[],
): void {
  const lookUp = about && createNameIndex(about);
  const suggestions = all.filter(
    ({ name, as }) => !lookUp || [name, as].some((each) => lookUp(each).exact.length > 0),
  );
  const [first] = suggestions;
  if (!first) return;
  const others = new Set(suggestions.map(({ name }) => name)).size - 1;
  const suspicion = first.team
    ? `"${first.name}" may be the name of several players`
    : `"${first.name}" and "${first.as}" may be the same player`;
  const summary = `${suspicion}${others > 0 ? `, and ${formatCount(others, "more name")} may be misspelt or shared` : ""}. To correct names, save the list from \`spotkick import --suggest-aliases\`, check it, and pass it with --aliases.`;
  const rows = toCsv(aliasTable(suggestions.slice(0, ROWS_SHOWN)))
    .trimEnd()
    .split("\n");
  note(summary);
  for (const row of rows) detail(`  ${row}`);
}
