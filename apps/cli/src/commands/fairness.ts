import { figure } from "@spotkick/core";
import { formatCount, formatInterval, formatNumber, tabulate } from "@spotkick/report/table";
import { compareRules, findRule, type ShootoutLogs, testRecord } from "@spotkick/shootout";
import { choosePressure, FITTED, followShootouts } from "@spotkick/workflow/plan";
import { obtainData } from "../fitting/obtain.ts";
import type { FlagsOf } from "../program/flag-values.ts";
import type { fairness as command } from "../program/shootouts.ts";
import type { Run } from "../program/spec.ts";
import { withinTime } from "../shootouts/time-limit.ts";
import { describeTerms, logitSections, named, nameOf, termsOf } from "../shootouts/wording.ts";

type Flags = FlagsOf<typeof command>;

function observedIn({ firstWins, shootouts, broken, earlyRepeats }: ShootoutLogs) {
  const test = testRecord(firstWins, shootouts);
  const { share, lower, upper } = test;
  const p = Math.min(1, 2 * Math.min(test.p, test.pUpper));
  return {
    test,
    json: { firstWins, shootouts, share, lower, upper, p, broken, earlyRepeats },
    sentence: `The first team really won ${figure(firstWins)} of ${formatCount(shootouts, "shootout")}: ${formatNumber(share, 3)} ${formatInterval(lower, upper)}. Against one half, the two-sided p is ${formatNumber(p)}.`,
  };
}

export const run: Run<Flags> = async (files, flags, session) => {
  const { runner } = session;
  const ids = flags.rule ?? runner.rules.map(nameOf);
  const rules = ids.map((id) => findRule(id, runner.rules));
  const data =
    files.length > 0
      ? await obtainData(files, { ...flags, takers: "optional" }, session)
      : undefined;
  const logs = data && followShootouts(data, flags, session);
  const observed = logs && observedIn(logs);
  const chosen = choosePressure(
    flags.pressure ?? (logs ? FITTED : "sartor"),
    logs && (() => logs),
    session,
  );
  const { pressure } = chosen;

  const rows = withinTime([...rules, pressure], session, () =>
    compareRules(rules, { ...termsOf(flags), pressure }, runner.seed),
  ).map((row) => ({ ...row, bias: row.winA - 0.5 }));
  return {
    json: {
      pressure: pressure.id,
      rules: rows,
      observed: observed?.json ?? null,
      logit: chosen.logit ?? null,
    },
    data,
    sections: [
      `The chance that A, who kicks first, wins. ${describeTerms(flags, pressure)}`,
      tabulate(rows, [
        { key: "rule", label: "Rule" },
        { key: "winA", label: "A wins", digits: 4 },
        { key: "bias", label: "Bias", digits: 4 },
        {
          key: "lower",
          label: "95% interval",
          text: ({ lower, upper }) => formatInterval(lower, upper),
          only: pressure.draw ? undefined : "csv",
        },
        { key: "upper", only: "csv" },
      ]),
      rows.some(({ rule }) => rule.startsWith("m-n:")) &&
        "m-n is a handicap, meant to offset a large advantage in kicking first.",
      observed?.sentence ??
        (pressure.id === "sartor" &&
          "Sartor's kicks are from 128 shootouts, and larger samples find no advantage in kicking first. Give a file of kicks to fit your own."),
      ...logitSections(chosen),
    ],
    plot: async () =>
      (await import("../shootouts/plots.ts")).plotFairness(rows, named(pressure), observed?.test),
  };
};
