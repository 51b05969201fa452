import type { SartorStudy } from "@spotkick/shootout";
import type { Page, Section } from "../page/page.ts";
import { formatInterval, formatNumber, formatPercent, tabulate } from "../table/table.ts";
import { boostFigure, slopeFigure } from "./figures.ts";
import * as tables from "./tables.ts";

function recordSection(
  { records: { major, all } }: SartorStudy,
  table1: readonly tables.Tie[],
): Section {
  return {
    heading: "Table I. Uruguay's shootouts, 2000 to 2017",
    blocks: [
      `The senior teams won ${major.won} of ${major.played}. Teams as good as their rivals do that badly or worse with probability ${formatNumber(major.p, 3)}. Their share of wins is ${formatPercent(major.deficit, 1)} below one half. For all Uruguay's teams together, the gap is ${formatPercent(all.deficit, 1)} (printed: close to 17%). Gains in conversion of ${formatNumber(100 * major.gain, 1)} and ${formatNumber(100 * all.gain, 1)} points would close those two gaps (printed: about 10).`,
      tables.tiesTable(table1),
    ],
  };
}

function logitSection(study: SartorStudy): Section {
  return {
    heading: "Table III. The logit on round, slot and lead",
    blocks: [
      {
        ...tables.logitTable(study),
        caption: "Percent scored: ours, with the printed value in brackets",
      },
      {
        ...tabulate(study.logit.parameters, [
          { key: "name", label: "Term" },
          { key: "estimate", label: "Estimate", digits: 4 },
          { key: "sd", label: "Standard error", digits: 4 },
        ]),
        caption: "Our fit to Table II. The paper prints no coefficients",
      },
      "The scoring rate falls from round to round. Pressure may not be the cause, because weaker takers also kick later.",
    ],
  };
}

function boostSection(study: SartorStudy, rule: "abab" | "abba"): Section {
  const [table, name, figure] = rule === "abab" ? [study.table4, "IV", 2] : [study.table5, "V", 3];
  const { winA, lower, upper } = study.rules.find((row) => row.rule === rule)!;
  const order = rule.toUpperCase();
  return {
    heading: `Table ${name} and Figure ${figure}. Improving under ${order}`,
    blocks: [
      `With nothing added, the first team wins with probability ${formatNumber(winA, 4)}. Uncertainty in the logit's coefficients gives a 95% interval of ${formatInterval(lower, upper, 2)}.`,
      {
        beside: [
          [
            {
              ...tables.boostTable(table),
              caption: `Table ${name}. A's win probability: exact, and printed`,
            },
          ],
          [boostFigure(`Figure ${figure}. ${order}`, table)],
        ],
      },
    ],
  };
}

/** Tables I to V and Figures 1 to 3, with the printed values beside ours. */
export function sartorPage(study: SartorStudy, table1: readonly tables.Tie[]): Page {
  return {
    title: "Sartor Del Giudice's shootout study, recomputed",
    subtitle:
      "Modeling Football Penalty Shootouts: every table and figure, beside the printed values",
    contents: true,
    sections: [
      {
        heading: "Summary",
        blocks: [tables.sartorSummary(study), { note: tables.sartorVerdict(study) }],
      },
      { heading: "Figure 1. The closed form", blocks: [slopeFigure(study)] },
      recordSection(study, table1),
      {
        heading: "Table II. Shootout kicks by situation",
        blocks: [
          {
            ...tables.countsTable(study),
            caption: "Kicks scored, by whether the team kicks first or second in the round",
          },
          {
            ...tables.sharesTable(study),
            caption: "Percent scored: from the counts, with the printed value in brackets",
          },
          "The printed table also has the share of shootouts won and each kick's importance. The model uses neither.",
        ],
      },
      logitSection(study),
      boostSection(study, "abab"),
      boostSection(study, "abba"),
    ],
    footer:
      "Table I and the printed values are from Pablo Enrique Sartor Del Giudice. Table II is from Apesteguia and Palacios-Huerta (2010).",
  };
}
