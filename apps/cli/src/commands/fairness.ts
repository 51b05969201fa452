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
    sentence: `In your data, the team that kicked first won ${figure(firstWins)} of ${formatCount(shootouts, "shootout")}: a share of ${formatNumber(share, 3)}, with a 95% interval of ${formatInterval(lower, upper)}. A two-sided test against an even chance gives p = ${formatNumber(p)}.`,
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
      `Team A kicks first. The table gives A's chance of winning under each rule, and the bias is that chance minus 0.5. ${describeTerms(flags, pressure)}`,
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
        "The m-n rule is a handicap: A needs m goals to win, and B only n. It is fair only if kicking first is a large advantage.",
      observed?.sentence ??
        (pressure.id === "sartor" &&
          "The pressure model sartor rests on only 128 shootouts, and larger studies find no advantage in kicking first. To estimate pressure from your own data, give a file of shootout kicks."),
      ...logitSections(chosen),
    ],
    details: rules.map(named),
    plot: ({ fairnessPlot }) => fairnessPlot(rows, named(pressure), observed?.test),
  };
};
