import { endingsPlot } from "@spotkick/report";
import {
  compareRules,
  findRule,
  kicksThatCount,
  kicksToScore,
  type Score,
  type Shootout,
  solveShootout,
  teamsOfKicks,
} from "@spotkick/shootout";
import { RULES } from "../shootouts/choices.ts";
import { drawBlocks } from "./draw.ts";

export interface ShootoutSettings {
  a: number;
  b: number;
  rounds: number;
  pressure: string;
}

const AT_BEST_FIT =
  "These chances use the best estimate of the effect of pressure. Only the likeliest endings are drawn.";

/** The command that gives the same answer. */
function commandFor({ a, b, rounds, rule, pressure }: Shootout, kicks: readonly boolean[]): string {
  const flags = [
    `--a ${a} --b ${b}`,
    rule !== "abab" && `--rule ${rule}`,
    rounds !== 5 && `--rounds ${rounds}`,
    pressure !== "none" && `--pressure ${pressure}`,
    kicks.length > 0 && `--kicks ${kicks.map(Number).join("")}`,
  ];
  return ["spotkick shootout", ...flags].filter(Boolean).join(" ");
}

export function explore(given: ShootoutSettings & { rule: string; kicks: boolean[] }) {
  const kicks = kicksThatCount(given, given.kicks);
  const shootout = { ...given, kicks };
  const solution = solveShootout(shootout);
  const { lower, upper } = compareRules([findRule(given.rule)], shootout)[0]!;
  const figure = endingsPlot(solution);
  const { winA, goals, winner, next } = solution;
  return {
    ...{ winA, lower, upper, goals, winner, next },
    kicks: teamsOfKicks(given, kicks).map((team, at) => ({ team, isGoal: kicks[at]! })),
    plot: drawBlocks([upper > lower ? { ...figure, caption: AT_BEST_FIT } : figure]),
    command: commandFor(shootout, kicks),
  };
}

export const reachScore = ({
  score,
  ...terms
}: ShootoutSettings & { rule: string; score: Score }) => kicksToScore(terms, score);

/** A's chance from the start, under each rule. */
export const compare = (terms: ShootoutSettings) =>
  compareRules(
    Object.keys(RULES).map((id) => findRule(id)),
    terms,
  );
