import {
  createLookUp,
  createNameIndex,
  isSpotkickError,
  nameKey,
  nameWords,
  personKey,
  type SquadMember,
  type Totals,
  trainingRecords,
  withTrainingPlayers,
} from "@spotkick/core";
import type { Evidence } from "./evidence.ts";

type Role = SquadMember["role"];

/** A taker or a keeper as the data has them. */
export interface KnownPlayer {
  id: string;
  /**
   * The player as an entry for a squad list. It has no id if the data's id was only made from the
   * name.
   */
  member: Pick<SquadMember, "player" | "role" | "id">;
  /** The player's record in words, such as "scored 9 of 11". */
  record: string;
  team?: string;
}

export interface NameCheck {
  record: string;
  team?: string;
  /** If the name is ambiguous, the players whom it may mean. */
  choices?: KnownPlayer[];
  /** The one choice that differs from the name by initials alone, as H. Kane does from Harry Kane. */
  byInitials?: KnownPlayer;
  /** True if the player was marked as a newcomer, but the data now has exactly that name. */
  hasArrived: boolean;
}

const MOST_FOUND = 8;
const NO_RECORD = "no record";

/** The takers or the keepers, with those who have only trained. */
function playersIn({ data, training }: Evidence, role: Role) {
  const part = role === "keeper" ? "keepers" : "takers";
  const matches = data[part];
  const totals = matches && withTrainingPlayers(matches, training?.data[part]);
  const trainingOf = trainingRecords(training, role === "keeper");
  const verb = role === "keeper" ? "conceded" : "scored";
  function at(row: number): KnownPlayer {
    const { id, name, scored, taken, teams } = totals as Totals;
    const trained = trainingOf(id[row]);
    const counts = [
      taken[row]! > 0 && `${scored[row]} of ${taken[row]}`,
      trained && `${trained.scored} of ${trained.taken} in training`,
    ];
    return {
      id: id[row]!,
      member: {
        player: name[row]!,
        role,
        id: id[row] === nameKey(name[row]!) ? undefined : id[row],
      },
      record: counts.some(Boolean) ? `${verb} ${counts.filter(Boolean).join(", and ")}` : "",
      team: teams?.[row]?.at(-1),
    };
  }
  return { totals, at };
}

/** Returns a test of whether a text has each word that was typed, whatever its case and accents. */
export function matcher(search: string) {
  const typed = nameWords(search);
  return (text: string) => {
    const words = typed.length > 0 ? nameWords(text).join(" ") : "";
    return typed.every((word) => words.includes(word));
  };
}

/** The busiest players whose names have the typed words or, failing that, are like them. */
export function searchPlayers(evidence: Evidence, search: string): KnownPlayer[] {
  const matches = matcher(search);
  const among = (rowsOf: (names: readonly string[]) => number[]) =>
    (["keeper", "outfield"] as const).flatMap((role) => {
      const { totals, at } = playersIn(evidence, role);
      return rowsOf(totals?.name ?? []).map((row) => ({
        kicks: totals!.taken[row]!,
        player: () => at(row),
      }));
    });
  const found = among((names) => [...names.keys()].filter((row) => matches(names[row]!)));
  return (found.length > 0 ? found : among((names) => createNameIndex(names)(search).near))
    .sort((a, b) => b.kicks - a.kicks)
    .slice(0, MOST_FOUND)
    .map(({ player }) => player());
}

/** Whether the surnames agree, and one name has an initial where the other has a word that fits it. */
function differByInitials(a: string, b: string): boolean {
  const [first, second] = [nameWords(a), nameWords(b)];
  const givenNames = Math.min(first.length, second.length) - 1;
  const differing = first
    .slice(0, givenNames)
    .map((word, at) => [word, second[at]!] as const)
    .filter(([word, other]) => word !== other);
  return (
    first.at(-1) === second.at(-1) &&
    differing.length > 0 &&
    differing.every(([word, other]) => word === other[0] || other === word[0])
  );
}

/**
 * Finds the players for whom a name may be a nickname: Katie McCabe for Katherine McCabe, Betty
 * Mead for the only Mead, or LJ for Lauren James. The app offers these loose matches, but they
 * never stop a command.
 */
function nicknamed(names: readonly string[][], typed: string): number[] {
  const words = nameWords(typed);
  const rowsWith = (fits: (name: string[]) => boolean) =>
    [...names.keys()].filter((row) => fits(names[row]!));
  if (/^\p{Lu}{2,3}$/u.test(typed))
    return rowsWith((name) => name.map(([initial]) => initial).join("") === words.join(""));
  const namesakes = rowsWith((name) => name.length > 1 && name.at(-1) === words.at(-1));
  return namesakes.length === 1
    ? namesakes
    : namesakes.filter((row) => names[row]![0]![0] === words[0]![0]);
}

/**
 * Looks up each squad member's record or, if the name is ambiguous, the players whom it may mean.
 */
export function checkNames(
  evidence: Evidence,
  squad: readonly SquadMember[],
  newcomers: readonly string[] = [],
): NameCheck[] {
  const [takers, keepers] = [playersIn(evidence, "outfield"), playersIn(evidence, "keeper")];
  function finder({ totals, at }: typeof takers, others: Totals | undefined) {
    const rowOf = totals && createLookUp(totals, others, []);
    const named = createNameIndex(totals?.name ?? []);
    return (member: SquadMember): Partial<NameCheck> => {
      try {
        const row = rowOf?.(member);
        return row === undefined ? {} : { record: at(row).record, team: at(row).team };
      } catch (error) {
        if (!isSpotkickError(error)) throw error;
        const { exact, near } = named(member.player);
        return { choices: [...exact, ...near].map(at) };
      }
    };
  }
  const [asTaker, asKeeper] = [finder(takers, keepers.totals), finder(keepers, takers.totals)];
  const declared = new Set(newcomers.map(personKey));
  const checks = squad.map((member): NameCheck => {
    const taking = member.rate === undefined ? asTaker(member) : { record: "your own rate" };
    const keeping =
      member.role === "keeper" && member.concedes === undefined ? asKeeper(member) : {};
    if (declared.has(personKey(member.player))) {
      const isFound = Boolean(asTaker(member).record ?? keeping.record);
      return { record: NO_RECORD, hasArrived: isFound && !keeping.choices && !taking.choices };
    }
    const choices = member.status === "out" ? undefined : (keeping.choices ?? taking.choices);
    const alike = choices?.filter((choice) =>
      differByInitials(choice.member.player, member.player),
    );
    return {
      record: [keeping.record, taking.record].filter(Boolean).join(", ") || NO_RECORD,
      team: keeping.team ?? taking.team,
      hasArrived: false,
      choices,
      byInitials: alike?.length === 1 ? alike[0] : undefined,
    };
  });

  // A nickname is believable only for a player of a team that the squad's others have played for.
  const teams = new Set(checks.map(({ team }) => team));
  const listed = new Set(squad.map(({ player }) => personKey(player)));
  const [takerWords, keeperWords] = [takers, keepers].map(({ totals }) =>
    (totals?.name ?? []).map(nameWords),
  );
  return checks.map((check, row) => {
    const { player, role, status } = squad[row]!;
    if (
      check.record !== NO_RECORD ||
      check.choices ||
      status === "out" ||
      declared.has(personKey(player))
    )
      return check;
    const [{ at }, words] = role === "keeper" ? [keepers, keeperWords!] : [takers, takerWords!];
    const choices = nicknamed(words, player)
      .map(at)
      .filter(
        ({ team, member }) => (!team || teams.has(team)) && !listed.has(personKey(member.player)),
      );
    return choices.length > 0 ? { ...check, choices: choices.slice(0, MOST_FOUND) } : check;
  });
}
