import { type DataSource, type Dataset, datasetFromTotals } from "@spotkick/core";
import { sum } from "d3-array";
import type { KicksPart } from "../layouts/kicks.ts";
import type { TotalsPart } from "../layouts/totals.ts";
import type { Log } from "../log.ts";
import { baseName } from "../source.ts";
import { badInput, listed, quoted } from "../wording.ts";
import { type Alias, Renamer } from "./aliases.ts";
import type { SuggestedAlias } from "./duplicate-names.ts";
import { joinPlayers, type PlayerTable } from "./join.ts";
import { combineKicks, partOfKicks } from "./kicks.ts";
import { combineTotals, partOfTotals } from "./totals.ts";
import { holdsRecords } from "./updated-file.ts";

/**
 * What to do where files overlap: `add` keeps all kicks, `merge` counts look-alike kicks once, and
 * `replace` keeps the later file's.
 */
export type CombineRule = "add" | "merge" | "replace";

/** The state that is shared while files are combined. */
export interface Combining {
  log: Log;
  renamer: Renamer;
  rule?: CombineRule;
  sharedIds?: CombineOptions["sharedIds"];
  /** Searches for duplicate names. They are slow, so they run only when their result is read. */
  suggest: (() => SuggestedAlias[])[];
}

/** What each file held. */
export interface Parts {
  kicks: KicksPart[];
  takers: TotalsPart[];
  keepers: TotalsPart[];
}

/** How the files of one reading are put together. */
export interface CombineOptions {
  combine?: CombineRule;
  /** Renames players, to join two spellings or to separate players who share a name. */
  aliases?: readonly Alias[];
  /**
   * For an id that comes with two names, whether they are the same player, as in `{ 100: "same" }`.
   * The key `all` answers for every other id.
   */
  sharedIds?: Readonly<Record<string, "same" | "different">>;
  /** Tables of players' columns to add. */
  join?: readonly PlayerTable[];
  /** Data that was read before, such as a saved fit's. It comes before the files. */
  earlier?: readonly { name: string; data: Dataset; training?: Dataset }[];
}

export const noParts = (): Parts => ({ kicks: [], takers: [], keepers: [] });

/** Whether the files behind a saved fit's totals are all given again, with its players' kicks. */
function isGivenAgain({ sources = [], takers, keepers }: Dataset, parts: Parts): boolean {
  const given = sourcesOf(parts);
  const isGiven = ({ name, kicks }: DataSource) =>
    given.some((file) => file.name === name && file.kicks >= kicks);
  return (
    sources.length > 0 &&
    sources.every(isGiven) &&
    holdsRecords(parts, takers.id.length > 0 ? takers : keepers!)
  );
}

const sourcesOf = ({ kicks, takers, keepers }: Parts): DataSource[] =>
  [...kicks, ...takers, ...keepers].map(({ file, header, columns }) => ({
    name: baseName(file),
    header,
    kicks: "taken" in columns ? sum(columns.taken) : columns.outcome.length,
  }));

export function withEarlier(parts: Parts, earlier: NonNullable<CombineOptions["earlier"]>): Parts {
  const before = noParts();
  for (const { name, data } of earlier) {
    if (!data.kicks && isGivenAgain(data, parts)) continue;
    if (data.kicks) before.kicks.push(partOfKicks(name, data));
    else before[data.takersAreKeepers ? "keepers" : "takers"].push(partOfTotals(name, data.takers));
    if (!data.kicks && data.keepers) before.keepers.push(partOfTotals(name, data.keepers));
  }
  return {
    kicks: [...before.kicks, ...parts.kicks],
    takers: [...before.takers, ...parts.takers],
    keepers: [...before.keepers, ...parts.keepers],
  };
}

function combineParts(parts: Parts, combining: Combining): Dataset {
  const { kicks, takers, keepers } = parts;
  const ofKicks = kicks.length > 0 ? combineKicks(kicks, combining) : undefined;
  if (ofKicks && takers.length + keepers.length === 0) return ofKicks;
  // The search over the totals covers these names too.
  combining.suggest = [];
  const totalsOf = (role: "takers" | "keepers", parts: TotalsPart[]) => {
    const tallied = ofKicks?.[role];
    const all = tallied
      ? [partOfTotals(listed(kicks.map(({ file }) => file)), tallied), ...parts]
      : parts;
    return all.length > 0 ? combineTotals(all, combining) : undefined;
  };
  const keeping = totalsOf("keepers", keepers);
  const taking = totalsOf("takers", takers) ?? datasetFromTotals([]).takers;
  const addsNothing =
    !combining.rule && keepers.length === 0 && sum(taking.taken) === ofKicks?.kicks?.taker.length;
  if (ofKicks && addsNothing) return ofKicks;
  if (ofKicks)
    combining.log.note(
      "Some files hold only totals, so the single kicks in the other files were added up into each player's totals too.",
    );
  return { takers: taking, ...(keeping && { keepers: keeping }), sources: sourcesOf(parts) };
}

/** Builds a data set from each set of parts. `suggest` finds likely aliases for its names. */
export function combineDatasets(
  sets: readonly Parts[],
  { combine: rule, aliases, sharedIds, join = [] }: CombineOptions,
  log: Log,
): { data: Dataset; suggest(): SuggestedAlias[] }[] {
  for (const [id, answer] of Object.entries(sharedIds ?? {})) {
    if (answer !== "same" && answer !== "different")
      throw badInput(
        `The answer for the id ${quoted(id)} must be same or different, not ${quoted(String(answer))}.`,
      );
  }
  const renamer = new Renamer(aliases);
  // An alias of a name to itself says that it is right as it is.
  const settled = new Set(aliases?.map(({ name }) => name));
  const results = sets.map((parts) => {
    const combining: Combining = { log, rule, renamer, sharedIds, suggest: [] };
    const data = combineParts(parts, combining);
    const suggest = () =>
      combining.suggest.flatMap((find) => find()).filter(({ name }) => !settled.has(name));
    return { data, suggest };
  });
  const unused = renamer.unused.map(({ name }) => quoted(name));
  if (unused.length > 0)
    log.note(
      `The aliases for ${listed(unused)} were not used, because no row of the data matches them. Check their spelling, team and season.`,
    );
  for (const table of join) {
    const mentions = table.people.mentions.map((mention) => ({
      ...mention,
      name: renamer.nameOf(mention.name),
    }));
    const renamed = { ...table, people: { ...table.people, mentions } };
    const joined = results.map(({ data }) => joinPlayers(data, renamed, log));
    if (!joined.some(Boolean))
      throw badInput(
        `${table.file} cannot be joined to the data, because none of its names or ids matches a player there. Spell the names as the data does.`,
      );
    for (const [at, result] of results.entries()) result.data = joined[at] ?? result.data;
  }
  return results;
}
