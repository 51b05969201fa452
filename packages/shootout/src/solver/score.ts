// Converts between a shootout's list of kicks and its score.
import { SpotkickError } from "@spotkick/core";
import type { Team } from "../rules/rule.ts";
import { type Conditions, createEngine } from "./engine.ts";
import { replay } from "./setup.ts";

export interface Score {
  goals: Record<Team, number>;
  taken: Record<Team, number>;
}

const MOST_TAKEN = 30;

const graphOf = (conditions: Conditions) => createEngine(conditions, { A: 1, B: 1 }, false).graph;

/** The team that took each of these kicks. */
export function teamsOfKicks(conditions: Conditions, kicks: readonly boolean[]): Team[] {
  const graph = graphOf(conditions);
  return kicks.map((_, before) => graph.node(replay(graph, kicks.slice(0, before)).at).kick.team);
}

/**
 * Finds a list of kicks that leads to a score, with the goals as early as the rule allows. Under
 * some rules, another such list would give other odds.
 */
export function kicksToScore(conditions: Conditions, score: Score): boolean[] {
  const { goals, taken } = score;
  const isCount = (count: number) => Number.isInteger(count) && count >= 0 && count <= MOST_TAKEN;
  if (![goals.A, goals.B, taken.A, taken.B].every(isCount)) {
    throw new SpotkickError(
      "usage",
      `The numbers of goals and of kicks must be whole numbers from 0 to ${MOST_TAKEN}.`,
    );
  }
  const graph = graphOf(conditions);
  const deadEnds = new Set<string>();

  /** `left` is the goals and kicks that are still to come. */
  function search(at: number, left: Score): boolean[] | undefined {
    const isPossible = (team: Team) =>
      left.goals[team] >= 0 && left.goals[team] <= left.taken[team];
    if (!isPossible("A") || !isPossible("B")) return undefined;
    if (left.taken.A + left.taken.B === 0) return [];
    const key = JSON.stringify([at, left]);
    if (at < 0 || deadEnds.has(key)) return undefined;
    const { kick, onGoal, onMiss } = graph.node(at);
    const less = (counts: Score["goals"], by: number) => ({
      ...counts,
      [kick.team]: counts[kick.team] - by,
    });
    for (const goal of [true, false]) {
      const rest = search(goal ? onGoal : onMiss, {
        goals: less(left.goals, Number(goal)),
        taken: less(left.taken, 1),
      });
      if (rest) return [goal, ...rest];
    }
    deadEnds.add(key);
    return undefined;
  }

  const kicks = search(0, score);
  if (kicks) return kicks;
  throw new SpotkickError(
    "input",
    `Under this rule, A cannot have scored ${goals.A} of ${taken.A} while B has scored ${goals.B} of ${taken.B}. Remember that A kicks first.`,
  );
}
