// Real shootouts, put back together from a file of kicks and checked against their rule.
import {
  type Dataset,
  isoDate,
  type Kicks,
  kicksOf,
  type Labels,
  Outcome,
  SpotkickError,
} from "@spotkick/core";
import type { KickCount } from "../pressure/logit.ts";
import type { Situation } from "../pressure/pressure.ts";
import type { Team } from "../rules/rule.ts";
import { type Conditions, createEngine } from "../solver/engine.ts";
import { type Graph, winnerAt } from "../solver/graph.ts";

/** One whole shootout: its kicks in order, as rows of the data. */
export interface PlayedShootout {
  match: string;
  rows: number[];
  firstWon: boolean;
}

export interface ShootoutLogs {
  /** The shootouts whose logs follow the rule to its end, and how many the first team won. */
  shootouts: number;
  firstWins: number;
  played: PlayedShootout[];
  /** Their kicks, counted by situation. */
  counts: KickCount[];
  /** The shootouts that do not follow the rule, and so are left out, each with what is wrong. */
  broken: { match: string; fault: string }[];
  /** Matches in which someone kicked again within their team's first eleven. They are kept. */
  earlyRepeats: string[];
}

const TEAM_SIZE = 11;

const labelOf = (labels: Labels | undefined, row: number) => labels?.values[labels.index[row]!];

function checkColumns({ shootout, kick, team, match, date, opponent }: Kicks): void {
  const lacks = [
    !shootout && "shootout (1 for a shootout kick)",
    !kick && "kick (1, 2, 3 and so on through the shootout, counting both teams' kicks)",
    !team && "team",
    !match && !(date && opponent) && "match (or date and opponent)",
  ].filter(Boolean);
  if (lacks.length === 0) return;
  throw new SpotkickError(
    "data",
    `To follow each shootout, the kicks need these columns too: ${lacks.join(", ")}.`,
  );
}

/**
 * Groups the rows by shootout. A match's label may be just "Final", so the competition, season and
 * date count too.
 */
function groupRows(kicks: Kicks): { match: string; rows: number[] }[] {
  const groups = new Map<string, { match: string; rows: number[] }>();
  kicks.shootout!.forEach((inShootout, row) => {
    if (!inShootout) return;
    const day = kicks.date?.[row] ?? Number.NaN;
    const teams = [labelOf(kicks.team, row), labelOf(kicks.opponent, row)].sort().join(" v ");
    const match =
      labelOf(kicks.match, row) ?? (Number.isNaN(day) ? teams : `${teams}, ${isoDate(day)}`);
    const key = `${kicks.competition?.index[row]} ${kicks.season?.[row]} ${day} ${match}`;
    if (!groups.has(key)) groups.set(key, { match, rows: [] });
    groups.get(key)!.rows.push(row);
  });
  for (const { rows } of groups.values()) rows.sort((a, b) => kicks.kick![a]! - kicks.kick![b]!);
  return [...groups.values()];
}

/** Walks one log through the rule. It returns what is wrong with the log, if anything is. */
function follow(graph: Graph, kicks: Kicks, rows: readonly number[]) {
  const teams: Partial<Record<Team, number>> = {};
  const faced: Situation[] = [];
  let at = 0;
  for (const row of rows) {
    const number = faced.length + 1;
    const team = kicks.team!.index[row]!;
    if (Number.isNaN(kicks.kick![row]) || team < 0) return "a kick has no number or no team";
    if (kicks.kick![row]! > number) return `kick ${number} is missing`;
    if (kicks.kick![row]! < number) return `two kicks have the number ${kicks.kick![row]}`;
    if (at < 0) return `kick ${number} comes after the end`;
    const { kick, onGoal, onMiss } = graph.node(at);
    teams[kick.team] ??= team;
    if (teams[kick.team] !== team || teams.A === teams.B) return `kick ${number} is out of turn`;
    faced.push(kick);
    at = kicks.outcome[row] === Outcome.goal ? onGoal : onMiss;
  }
  if (at >= 0) return `the kicks stop at number ${rows.length} with no winner`;
  return { faced, firstWon: winnerAt(at) === faced[0]!.team };
}

function repeatsEarly(kicks: Kicks, rows: readonly number[]): boolean {
  return [...new Set(rows.map((row) => kicks.team!.index[row]))].some((team) => {
    const first = rows.filter((row) => kicks.team!.index[row] === team).slice(0, TEAM_SIZE);
    return new Set(first.map((row) => kicks.taker[row])).size < first.length;
  });
}

/** Follows every shootout in the data under the rule that it was played by. */
export function readShootoutLogs(
  data: Dataset,
  { rule, rounds }: Pick<Conditions, "rule" | "rounds"> = {},
): ShootoutLogs {
  const kicks = kicksOf(data, "Following shootouts");
  checkColumns(kicks);
  // Sartor's model decides how many rounds the graph tells apart, and so the counts too.
  const { graph } = createEngine({ rule, rounds, pressure: "sartor" }, { A: 1, B: 1 });
  const logs: ShootoutLogs = {
    shootouts: 0,
    firstWins: 0,
    played: [],
    counts: [],
    broken: [],
    earlyRepeats: [],
  };
  const counts = new Map<Situation, KickCount>();
  for (const { match, rows } of groupRows(kicks)) {
    const played = follow(graph, kicks, rows);
    if (typeof played === "string") {
      logs.broken.push({ match, fault: played });
      continue;
    }
    logs.played.push({ match, rows, firstWon: played.firstWon });
    logs.shootouts++;
    logs.firstWins += Number(played.firstWon);
    if (repeatsEarly(kicks, rows)) logs.earlyRepeats.push(match);
    played.faced.forEach((kick, index) => {
      const { round, second, lead } = kick;
      const count = counts.get(kick) ?? { round, second, lead, taken: 0, scored: 0 };
      count.taken++;
      count.scored += Number(kicks.outcome[rows[index]!] === Outcome.goal);
      counts.set(kick, count);
    });
  }
  return { ...logs, counts: [...counts.values()] };
}
