// Real shootouts, put back together from a file of kicks and checked against their rule.
import {
  type Dataset,
  isoDate,
  type Kicks,
  kicksOf,
  type Labels,
  Outcome,
  rowsWhere,
  SpotkickError,
} from "@spotkick/core";
import { group, groups } from "d3-array";
import { TEAM_SIZE } from "../plan/squad.ts";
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
  const dayOf = (row: number) => kicks.date?.[row] ?? Number.NaN;
  function matchOf(row: number): string {
    const teams = [labelOf(kicks.team, row), labelOf(kicks.opponent, row)].sort().join(" v ");
    const day = dayOf(row);
    return labelOf(kicks.match, row) ?? (Number.isNaN(day) ? teams : `${teams}, ${isoDate(day)}`);
  }
  return groups(
    rowsWhere(kicks.taker.length, (row) => Boolean(kicks.shootout![row])),
    (row) =>
      `${kicks.competition?.index[row]} ${kicks.season?.[row]} ${dayOf(row)} ${matchOf(row)}`,
  ).map(([, rows]) => ({
    match: matchOf(rows[0]!),
    rows: rows.sort((a, b) => kicks.kick![a]! - kicks.kick![b]!),
  }));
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
  return [...group(rows, (row) => kicks.team!.index[row]).values()].some((ofTeam) => {
    const first = ofTeam.slice(0, TEAM_SIZE);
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
  const played: PlayedShootout[] = [];
  const broken: ShootoutLogs["broken"] = [];
  const taken: { situation: Situation; row: number }[] = [];
  for (const { match, rows } of groupRows(kicks)) {
    const result = follow(graph, kicks, rows);
    if (typeof result === "string") broken.push({ match, fault: result });
    else {
      played.push({ match, rows, firstWon: result.firstWon });
      taken.push(...result.faced.map((situation, kick) => ({ situation, row: rows[kick]! })));
    }
  }
  return {
    shootouts: played.length,
    firstWins: played.filter(({ firstWon }) => firstWon).length,
    played,
    counts: groups(taken, ({ situation }) => situation).map(([{ round, second, lead }, alike]) => ({
      round,
      second,
      lead,
      taken: alike.length,
      scored: alike.filter(({ row }) => kicks.outcome[row] === Outcome.goal).length,
    })),
    broken,
    earlyRepeats: played.filter(({ rows }) => repeatsEarly(kicks, rows)).map(({ match }) => match),
  };
}
