// Finds two names that may be one player, and one name that may be several players. These are only
// suggested, because only the user can know.
import {
  isTypo,
  type Labels,
  nameKey,
  type Players,
  personKey,
  plainSpelling,
  rowsWhere,
} from "@spotkick/core";
import { group } from "d3-array";
import type { Alias, TeamAndSeason } from "./aliases.ts";
import type { Identified } from "./identity.ts";

/** A row for a file of aliases, and why it is likely to be right. */
export interface SuggestedAlias extends Alias {
  reason: string;
}

/** The player, team, season and competition of each row. */
export interface Appearances extends TeamAndSeason {
  player: Int32Array;
  competition?: Labels;
}

/** The most teams that one player is likely to have: two clubs and a national team in a season. */
const MOST_TEAMS = { season: 3, competition: 2 };
/** Among more team-mates than this, many real names are a letter apart. */
const MOST_IN_A_CLUB = 200;

/**
 * Each player's row count and teams, and each team's players. Without teams, all share one team.
 */
function careersOf(count: number, { player, team }: Appearances) {
  const rows = new Int32Array(count);
  const teams: number[][] = new Array(count);
  const squads: number[][] = [];
  for (let row = 0; row < player.length; row++) {
    const who = player[row]!;
    const code = team ? team.index[row]! : 0;
    if (who >= 0) rows[who]!++;
    if (who < 0 || code < 0 || teams[who]?.includes(code)) continue;
    if (!teams[who]?.push(code)) teams[who] = [code];
    if (!squads[code]?.push(who)) squads[code] = [who];
  }
  return { rows, teams, squads };
}

const isShort = (words: string[]) => words.length === 1 || words[0]?.length === 1;

const isShortFor = (short: string[], full: string[]) =>
  short.length <= full.length &&
  short.join() !== full.join() &&
  short.slice(0, -1).every((word, at) => word.length === 1 && full[at]![0] === word) &&
  full[0]!.length > 1;

const LETTERS = Int32Array.from({ length: 128 }, (_, code) => code ** 5 % 1_000_003);

/** A number that names share if they have the same letters, in whatever order. */
function lettersOf(words: string[]): number {
  let sum = 0;
  for (const word of words)
    for (let at = 0; at < word.length; at++) sum += LETTERS[word.charCodeAt(at) & 127]!;
  return sum;
}

/** Whether two names differ only by a typo in one word. */
function differByTypo(a: string[], b: string[]): boolean {
  if (a.length !== b.length || (a.length > 1 && a[0] !== b[0] && a[1] !== b[1])) return false;
  const [at, other] = [...a.keys()].filter((place) => a[place] !== b[place]);
  return at !== undefined && other === undefined && a[at]!.length > 3 && isTypo(a[at]!, b[at]!);
}

/** Maps each likely duplicate to the player with the commoner spelling, and gives the reason. */
function likelyDuplicates(
  keys: string[],
  { rows, teams, squads }: ReturnType<typeof careersOf>,
  hasTeams: boolean,
) {
  const words = keys.map((key) => {
    const plain = /\d/.test(key) ? [] : plainSpelling(personKey(key)).split(" ");
    // "Müller T." has its initial last.
    return plain.length === 2 && plain[1]!.length === 1 && key.endsWith(".")
      ? plain.reverse()
      : plain;
  });
  const pairs = new Map<number, { as: number; reason: string }>();
  function meet(known: number, who: number, reason: string): number {
    const [rare, usual] = rows[who]! > rows[known]! ? [known, who] : [who, known];
    if (rare !== usual) pairs.set(rare, { as: usual, reason });
    return usual;
  }
  for (const squad of squads.filter(({ length }) => length <= MOST_IN_A_CLUB)) {
    for (let a = 1; a < squad.length; a++) {
      for (let b = 0; b < a; b++) {
        if (differByTypo(words[squad[a]!]!, words[squad[b]!]!))
          meet(squad[b]!, squad[a]!, "may be a typo of a team-mate's name");
      }
    }
  }
  // Without their spaces, or in any order of words, two spellings of a name are the same.
  const usual = new Map<number, number>();
  const families = new Map(words.filter(isShort).map((own) => [own.at(-1)!, [] as number[]]));
  words.forEach((own, who) => {
    if (own.length === 0) return;
    const letters = lettersOf(own);
    const known = usual.get(letters);
    const other = words[known!];
    const isAlike =
      other &&
      (other.join("") === own.join("") || other.toSorted().join() === own.toSorted().join());
    usual.set(letters, isAlike ? meet(known!, who, "spelt nearly alike") : who);
    families.get(own.at(-1)!)?.push(who);
  });
  for (const family of families.values()) {
    for (const who of family.filter((each) => isShort(words[each]!))) {
      const fuller = family.filter((other) => isShortFor(words[who]!, words[other]!));
      const mates = fuller.filter((other) =>
        teams[who]?.some((code) => teams[other]?.includes(code)),
      );
      // Many players go by a single name, so such a name must also share a team with the full name.
      const likely = mates.length > 0 || (words[who]!.length === 1 && hasTeams) ? mates : fuller;
      if (likely.length === 1)
        pairs.set(who, { as: likely[0]!, reason: "a shorter form of the name" });
    }
  }
  return pairs;
}

/** For each player, the row of the player that they probably duplicate, or else their own row. */
export function likelySame({ name }: Players, appearances: Appearances): Int32Array {
  const careers = careersOf(name.length, appearances);
  const pairs = likelyDuplicates(name.map(nameKey), careers, !!appearances.team);
  return Int32Array.from(name.keys(), (who) => pairs.get(who)?.as ?? who);
}

/** Finds a season in which one name appears for more teams than one player could. */
function crowdedSeason(rows: number[], { team, season, competition }: Appearances) {
  const teamsIn = (some: number[]) => [...new Set(some.map((row) => team!.index[row]!))];
  for (const [year, own] of group(rows, (row) => season![row]!)) {
    const teams = own.length > MOST_TEAMS.competition ? teamsIn(own) : [];
    if (teams.length <= MOST_TEAMS.competition) continue;
    const competitions = [...group(own, (row) => competition?.index[row]).values()];
    const isCrowded = competitions.some((some) => teamsIn(some).length > MOST_TEAMS.competition);
    if (isCrowded || teams.length > MOST_TEAMS.season) return { year, teams };
  }
  return undefined;
}

/**
 * Suggests aliases for likely duplicates and shared names, those with the most rows first. Players
 * whom the file tells apart by id are left alone.
 */
export function suggestAliases(
  { id, name, byName }: Identified,
  appearances: Appearances,
): SuggestedAlias[] {
  if (!byName.includes(true)) return [];
  const keys = name.map((each, who) => (byName[who] ? id[who]! : nameKey(each)));
  const { player, team, season } = appearances;
  const careers = careersOf(id.length, appearances);
  const found: { weight: number; aliases: SuggestedAlias[] }[] = [];
  for (const [who, { as, reason }] of likelyDuplicates(keys, careers, !!team)) {
    const weight = Math.min(careers.rows[who]!, careers.rows[as]!);
    if (weight > 0 && (byName[who] || byName[as]) && name[who] !== name[as])
      found.push({ weight, aliases: [{ name: name[who]!, as: name[as]!, reason }] });
  }
  const hasMoved = byName.map(
    (is, who) => is && (careers.teams[who]?.length ?? 0) > MOST_TEAMS.competition,
  );
  const moves = rowsWhere(
    team && season ? player.length : 0,
    (row) => hasMoved[player[row]!]! && team!.index[row]! >= 0 && season![row]! >= 0,
  );
  for (const [who, rows] of group(moves, (row) => player[row]!)) {
    const crowded = crowdedSeason(rows, appearances);
    if (!crowded) continue;
    const reason = `at ${crowded.teams.length} teams in season ${crowded.year}`;
    const clubs = crowded.teams.map((code) => team!.values[code]!).sort();
    const aliases = clubs.map((club) => ({
      name: name[who]!,
      as: `${name[who]} (${club})`,
      team: club,
      reason,
    }));
    found.push({ weight: rows.length, aliases });
  }
  return found.sort((a, b) => b.weight - a.weight).flatMap(({ aliases }) => aliases);
}
