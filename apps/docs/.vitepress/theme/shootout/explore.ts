import { messageOf } from "@spotkick/core";
import { rules, type Shootout, solveShootout, winProbability } from "@spotkick/shootout";

export const RULES = rules.map(({ id }) => (id === "m-n" ? "m-n:5,4" : id));

export interface Choices {
  a: number;
  b: number;
  rounds: number;
  rule: string;
  pressure: "none" | "must-score" | "sartor";
  /** What a taker loses when a miss would lose the shootout. */
  nerves: number;
  kicks: boolean[];
}

function shootoutOf({ nerves, pressure, ...rest }: Choices): Shootout {
  return { ...rest, pressure: pressure === "must-score" ? `must-score:${nerves}` : pressure };
}

/** The command that gives the same answer. */
function commandFor({ a, b, rounds, rule, pressure }: Shootout, kicks: boolean[]): string {
  const flags = [
    `--a ${a} --b ${b}`,
    rule !== "abab" && `--rule ${rule}`,
    rounds !== 5 && `--rounds ${rounds}`,
    pressure !== "none" && `--pressure ${pressure}`,
    kicks.length > 0 && `--kicks ${kicks.map(Number).join("")}`,
  ];
  return ["spotkick shootout", ...flags].filter(Boolean).join(" ");
}

export function explore(choices: Choices) {
  const shootout = shootoutOf(choices);
  try {
    return {
      solution: solveShootout(shootout),
      byRule: RULES.map((rule) => ({
        rule,
        winA: winProbability({ ...shootout, rule, kicks: [] }),
      })),
      command: commandFor(shootout, choices.kicks),
    };
  } catch (error) {
    return { error: messageOf(error) };
  }
}
