import { sum } from "@spotkick/core/math";
import type { Page, Section } from "../page/page.ts";
import { formatCount, tabulate } from "../table/table.ts";
import { appendixSection } from "./appendix.ts";
import { hierarchicalSection, samplerSection } from "./bayesian.ts";
import { captioned } from "./blocks.ts";
import { comparisonSection } from "./comparison.ts";
import { likelihoodSection, momentsSection } from "./empirical.ts";
import { recordsSection } from "./records.ts";
import type { Study } from "./study.ts";

const HISTORY = "The whole Bundesliga history";

const NEEDS = tabulate(
  [
    ["Table 2 under the printed prior", "No data"],
    ["Tables 1, 2, 3 and 5; Fig. 1, 2, 4, 6 and 7", `${HISTORY}, as totals`],
    ["Tables 4 and 7 to 10, the ELPD of Table 6; Fig. 5", `${HISTORY}, with kicks off target`],
    ["The log loss of Table 6; Fig. 3", `${HISTORY}, kick by kick with dates or seasons`],
    ["Tables 11 and 12", "The history of the cup, and of the second tier"],
  ],
  [
    { key: "0", label: "Result" },
    { key: "1", label: "Needs" },
  ],
);

/** Says how closely the results can match the paper's with this data. `files` is empty for the bundled table. */
export function caveatFor(files: readonly string[]): string {
  return files.length === 0
    ? "This run used the bundled Table 10: 85 active takers, not the league's history. The methods are the paper's, but most numbers cannot match the printed ones. Give a file of every Bundesliga taker to reproduce them."
    : "The printed values are from every Bundesliga penalty since 1963/64. Ours can be close to them only if the data is that history, or most of it.";
}

function overview({ data: { takers } }: Study, files: readonly string[]): Section {
  const stat = (noun: string, count: number, printed: string) => ({
    label: "In the data",
    value: formatCount(count, noun),
    detail: `The paper has ${printed}`,
  });
  return {
    blocks: [
      { stats: [stat("taker", takers.id.length, "993"), stat("kick", sum(takers.taken), "4,955")] },
      { note: caveatFor(files) },
      captioned("What it takes to match the paper", NEEDS),
      "The rankings of Tables 1, 2, 4, 5 and 7 are ours alone. Other tables have the printed values beside ours.",
    ],
  };
}

/** The paper's tables and figures, computed, beside the printed values. */
export function hanckArnoldPage(study: Study, files: readonly string[]): Page {
  const source = files.length > 3 ? formatCount(files.length, "file") : files.join(", ");
  return {
    title: "Hanck and Arnold (2021), recomputed",
    subtitle: `Penalty conversion rates of Bundesliga players, from ${source || "the bundled table"}`,
    contents: true,
    sections: [
      overview,
      recordsSection,
      momentsSection,
      likelihoodSection,
      hierarchicalSection,
      samplerSection,
      comparisonSection,
      appendixSection,
    ].map((section) => section(study, files)),
    footer:
      "Made by spotkick. Printed values: C. Hanck and M. C. Arnold, Hierarchical Bayes modelling of penalty conversion rates of Bundesliga players, AStA Advances in Statistical Analysis 107, 177–204, doi:10.1007/s10182-021-00420-w, CC BY 4.0.",
  };
}
