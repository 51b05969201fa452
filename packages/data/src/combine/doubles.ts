// Names that may be one player, and a name that may be several. Only the user can know, so none is acted on.
import {
  isSlip,
  type Labels,
  nameKey,
  type Players,
  personKey,
  plainSpelling,
} from "@spotkick/core";
import { group, rollup } from "d3-array";
import type { Alias, Engagements } from "./aliases.ts";

/** A row for a file of aliases, and why it is likely to be right. */
export interface SuggestedAlias extends Alias {
  reason: string;
}

/** A table's rows: who, for whom, when and where. */
export interface Appearances extends Engagements {
  player: Int32Array;
  competition?: Labels;
}

/** A transfer and a national team make three in a season, though not in one competition. */
const MOST_TEAMS = { season: 3, competition: 2 };

/** Each player's rows, made only for those who are asked about. */
function rowFinder(count: number, { player }: Appearances): (who: number) => number[] {
  const last = new Int32Array(count).fill(-1);
  const before = new Int32Array(player.length);
  for (let row = 0; row < player.length; row++) {
    if (player[row]! < 0) continue;
    before[row] = last[player[row]!]!;
    last[player[row]!] = row;
  }
  return (who) => {
    const rows: number[] = [];
    for (let row = last[who]!; row >= 0; row = before[row]!) rows.push(row);
    return rows;
  };
}

/** Without a column of teams, this many players may all be one club's. */
const MOST_IN_A_CLUB = 200;

const isShortFor = (short: string[], full: string[]) =>
  short.length <= full.length &&
  short.join() !== full.join() &&
  short.slice(0, -1).every((word, at) => word.length === 1 && full[at]![0] === word) &&
  full[0]!.length > 1;

/** Pairs of players, the name to give up first. */
function likelyDoubles({ name }: Players, rowsOf: (who: number) => number[], team?: Labels) {
  const words = name.map((each) => {
    const plain = /\d/.test(each) ? [] : plainSpelling(personKey(each)).split(" ");
    // "Müller T." has its initial last.
    return plain.length === 2 && plain[1]!.length === 1 && each.endsWith(".")
      ? plain.reverse()
      : plain;
  });
  const pairs = new Map<number, { as: number; reason: string }>();
  const isShort = (own: string[]) => own.length === 1 || own[0]?.length === 1;
  const byFamilyName = new Map(words.filter(isShort).map((own) => [own.at(-1)!, [] as number[]]));
  // Without their spaces, or in any order of words, two spellings of a name are the same.
  const usual = new Map<string, number>();
  const meet = (spelling: string, who: number) => {
    const other = usual.get(spelling) ?? who;
    const isUsual = other === who || rowsOf(who).length > rowsOf(other).length;
    if (isUsual) usual.set(spelling, who);
    if (other === who) return;
    pairs.set(isUsual ? other : who, { as: isUsual ? who : other, reason: "spelt nearly alike" });
  };
  words.forEach((own, who) => {
    if (own.length === 0) return;
    const [joined, sorted] = [own.join(""), own.toSorted().join("")];
    meet(joined, who);
    if (sorted !== joined) meet(sorted, who);
    byFamilyName.get(own.at(-1)!)?.push(who);
  });

  const teamsOf = (who: number) =>
    rowsOf(who)
      .map((row) => team!.index[row]!)
      .filter((code) => code >= 0);
  const wereTeamMates = (a: number, b: number) =>
    team && teamsOf(a).some((code) => teamsOf(b).includes(code));
  for (const family of byFamilyName.values()) {
    for (const who of family) {
      const short = words[who]!;
      if (family.length < 2 || !isShort(short)) continue;
      const fuller = family.filter((other) => isShortFor(short, words[other]!));
      const mates = fuller.filter((other) => wereTeamMates(who, other));
      // Many players go by one name, so where there are teams to go by, that needs one in common.
      const likely = mates.length > 0 || (short.length === 1 && team) ? mates : fuller;
      if (likely.length === 1) pairs.set(who, { as: likely[0]!, reason: "a shorter form" });
    }
  }
  // A slip of the finger changes one word of a team-mate's name, and keeps the others.
  const slips = words.flatMap((own, who) =>
    own.map((word, at) => ({ who, word, rest: own.with(at, "").join(" ") })),
  );
  for (const alike of group(slips, ({ rest }) => rest).values()) {
    if (alike.length < 2 || (!team && name.length > MOST_IN_A_CLUB)) continue;
    for (const mates of group(
      alike.flatMap((each) =>
        (team ? [...new Set(teamsOf(each.who))] : [0]).map((code) => ({ ...each, code })),
      ),
      ({ code }) => code,
    ).values()) {
      for (const [at, a] of mates.entries()) {
        const b = mates
          .slice(0, Math.min(at, MOST_IN_A_CLUB))
          .find(({ word }) => word.length > 3 && isSlip(a.word, word));
        if (!b) continue;
        const [rare, usual] = rowsOf(a.who).length > rowsOf(b.who).length ? [b, a] : [a, b];
        if (!pairs.has(rare.who) && !pairs.has(usual.who))
          pairs.set(rare.who, { as: usual.who, reason: "a letter or two apart" });
      }
    }
  }
  return pairs;
}

/** For each player, the one whom they are likely to be under another spelling, or else themselves. */
export function likelySame(players: Players, appearances: Appearances): Int32Array {
  const pairs = likelyDoubles(players, rowFinder(players.id.length, appearances), appearances.team);
  return Int32Array.from(players.id.keys(), (who) => pairs.get(who)?.as ?? who);
}

/** The teams of a season in which a name has more than one player can have. */
function crowdedSeason(rows: number[], { team, season, competition }: Appearances) {
  const teamsIn = (some: number[]) => [...new Set(some.map((row) => team!.index[row]!))];
  const known = rows.filter((row) => team!.index[row]! >= 0 && season![row]! >= 0);
  for (const [year, own] of group(known, (row) => season![row]!)) {
    const teams = teamsIn(own);
    if (teams.length <= MOST_TEAMS.competition) continue;
    const most = Math.max(
      ...rollup(
        own,
        (some) => teamsIn(some).length,
        (row) => competition?.index[row],
      ).values(),
    );
    if (teams.length > MOST_TEAMS.season || most > MOST_TEAMS.competition) return { year, teams };
  }
  return undefined;
}

/** Likely doubles and namesakes, those with the most rows first. Players with ids of their own are who those say. */
export function suggestAliases(players: Players, appearances: Appearances): SuggestedAlias[] {
  const { id, name } = players;
  const byName = id.map((own, who) => own === nameKey(name[who]!));
  if (!byName.includes(true)) return [];
  const { team, season } = appearances;
  const rowsOf = rowFinder(id.length, appearances);
  const found: { weight: number; aliases: SuggestedAlias[] }[] = [];

  for (const [who, { as, reason }] of likelyDoubles(players, rowsOf, team)) {
    const weight = Math.min(rowsOf(who).length, rowsOf(as).length);
    if (weight > 0 && (byName[who] || byName[as]) && name[who] !== name[as]) {
      found.push({ weight, aliases: [{ name: name[who]!, as: name[as]!, reason }] });
    }
  }
  for (let who = 0; team && season && who < id.length; who++) {
    const rows = byName[who] ? rowsOf(who) : [];
    const teams =
      rows.length > MOST_TEAMS.competition ? new Set(rows.map((row) => team.index[row])).size : 0;
    const crowded = teams > MOST_TEAMS.competition && crowdedSeason(rows, appearances);
    if (!crowded) continue;
    const reason = `at ${crowded.teams.length} teams in season ${crowded.year}`;
    const aliases = crowded.teams
      .map((code) => team.values[code]!)
      .sort()
      .map((club) => ({ name: name[who]!, as: `${name[who]} (${club})`, team: club, reason }));
    found.push({ weight: rows.length, aliases });
  }
  return found.sort((a, b) => b.weight - a.weight).flatMap(({ aliases }) => aliases);
}
