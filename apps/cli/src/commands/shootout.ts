import { SpotkickError } from "@spotkick/core";
import {
  formatCount,
  formatInterval,
  formatNumber,
  formatPercent,
  tabulate,
} from "@spotkick/report/table";
import {
  compareRules,
  findRule,
  type Solution,
  sampleSize,
  simulateShootouts,
  solveShootout,
} from "@spotkick/shootout";
import { choosePressure, FITTED, followShootouts } from "@spotkick/workflow/plan";
import type { FlagsOf } from "../program/flag-values.ts";
import type { shootout as command } from "../program/shootouts.ts";
import type { Run } from "../program/spec.ts";
import { withinTime } from "../shootouts/time-limit.ts";
import { describeTerms, logitSections, named, termsOf } from "../shootouts/wording.ts";

type Flags = FlagsOf<typeof command>;

const SCORES_SHOWN = 5;

function position({ goals, winner, next }: Solution): string {
  const score = `${goals.A}-${goals.B}`;
  if (!next) return `The shootout is over: ${winner} has won. The score (A-B) is ${score}.`;
  const stake = next.mustScore ? ", and must score" : next.canWin ? ", and wins with a goal" : "";
  const after = (winA: number | null) =>
    winA === null ? "undefined (it cannot happen)" : formatNumber(winA, 4);
  return `At ${score} in round ${next.round}, ${next.team} kicks next${stake}. A's chance becomes ${after(next.ifScored)} with a goal and ${after(next.ifMissed)} with a miss.`;
}

function endings({ scores, meanKicks }: Solution): string {
  const likeliest = scores
    .toSorted((x, y) => y.probability - x.probability)
    .slice(0, SCORES_SHOWN)
    .map(({ a, b, probability }) => `${a}-${b} (${formatPercent(probability, 1)})`);
  return `The shootout lasts ${formatNumber(meanKicks, 1)} kicks on average. The likeliest final scores (A-B) are ${likeliest.join(", ")}. Add --format json for the chance of every score and length.`;
}

export const run: Run<Flags> = async (files, flags, session) => {
  const { pressure: typed = files.length > 0 ? FITTED : "none", kicks, radius } = flags;
  if (files.length > 0 && typed !== FITTED) {
    throw new SpotkickError(
      "usage",
      `shootout uses files only to estimate pressure, so with --pressure ${typed} your files would be ignored. Leave out either the files or --pressure.`,
    );
  }
  const rule = findRule(flags.rule ?? "abab", session.runner.rules);
  const needed = radius === undefined ? null : sampleSize(radius);
  const data =
    files.length > 0
      ? await (await import("../fitting/obtain.ts")).obtainData(files, flags, session)
      : undefined;
  const chosen = choosePressure(
    typed,
    data && (() => followShootouts(data, flags, session)),
    session,
  );
  const { pressure } = chosen;
  const shootout = { ...termsOf(flags), rule, pressure, kicks };

  const solution = withinTime([rule, pressure], session, () => {
    const { lower, upper } = compareRules([rule], shootout, session.runner.seed)[0]!;
    return { ...solveShootout(shootout), lower, upper };
  });
  const simulation = flags.simulate
    ? await simulateShootouts(shootout, flags.simulate, session.runner)
    : null;
  const rows = [
    { method: "exact", ...solution },
    ...(simulation ? [{ method: "simulated", ...simulation }] : []),
  ];
  const hasInterval = (row: { lower: number; upper: number }) => row.upper > row.lower;
  const terms = `Rule: ${named(rule)}. ${describeTerms(flags, pressure)}`;
  return {
    json: {
      rule: rule.id,
      pressure: pressure.id,
      rounds: flags.rounds,
      winB: 1 - solution.winA,
      ...solution,
      simulation,
      sampleSize: needed,
      logit: chosen.logit ?? null,
    },
    data,
    sections: [
      terms,
      tabulate(rows, [
        { key: "method", label: "Method" },
        { key: "winA", label: "A wins", digits: 6 },
        { key: "winB", label: "B wins", digits: 6, value: ({ winA }) => 1 - winA },
        {
          key: "lower",
          label: "95% interval for A",
          text: (row) => (hasInterval(row) ? formatInterval(row.lower, row.upper, 4) : ""),
          only: rows.some(hasInterval) ? undefined : "csv",
        },
        { key: "upper", only: "csv" },
      ]),
      hasInterval(solution) &&
        "The exact answer has an interval because the effect of pressure is estimated from data, and so is uncertain.",
      simulation !== null &&
        `The simulation played ${formatCount(simulation.shootouts, "shootout")}. Its interval is Monte Carlo error alone.`,
      needed !== null &&
        `A margin of error of ±${radius} needs ${formatCount(needed, "simulated shootout")}.`,
      position(solution),
      solution.next !== null && endings(solution),
      ...logitSections(chosen),
    ],
    plot: ({ endingsPlot }) => endingsPlot(solution, terms),
  };
};
