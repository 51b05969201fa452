import type { Leaderboard, ScoredRow } from "@spotkick/eval";
import type { Section } from "../page/page.ts";
import { leaderboardPlot, modelLabel, scoredRows } from "../plots/leaderboard.ts";
import { type Column, formatCount, tabulate } from "../table/table.ts";
import { captioned } from "./blocks.ts";
import { TABLE_6 } from "./printed.ts";
import type { Study } from "./study.ts";

type Row = (typeof TABLE_6)[number] & { ours?: ScoredRow };

const MODEL: Column<Row> = {
  key: "model",
  label: "Model",
  text: ({ model, ours }) => (ours ? modelLabel(ours) : model),
};

/** A printed column, and ours beside it. */
function pair(
  key: keyof (typeof TABLE_6)[number],
  label: string,
  read: (ours: ScoredRow) => number | null,
  digits = 2,
): Column<Row>[] {
  return [
    { key: `${key}Printed`, label: `Printed ${label}`, value: (row) => row[key], digits: 2 },
    { key, label: "Ours", value: ({ ours }) => ours && read(ours), digits },
  ];
}

/** Table 6 in two halves: leaving one taker out, and forecasting kicks. */
export function table6(board: Leaderboard) {
  const scored = scoredRows(board);
  const best = Math.max(...scored.flatMap(({ elpdLoo }) => elpdLoo ?? []));
  const rows = TABLE_6.map(
    (printed): Row => ({
      ...printed,
      ours: scored.find(({ model }) => model === printed.model),
    }),
  );
  const loo = [
    ...pair("elpd", "ELPD", ({ elpdLoo }) => elpdLoo),
    ...pair("gap", "ΔELPD", ({ elpdLoo }) => elpdLoo && elpdLoo - best),
    ...pair("looic", "LOOIC", ({ looic }) => looic),
    ...pair("se", "SE", ({ elpdLooSe }) => elpdLooSe && 2 * elpdLooSe),
  ];
  const logLoss = pair("logLoss", "log loss", (ours) => ours.logLoss, 4);
  return {
    loo: tabulate(
      rows.filter(({ model }) => model !== "raw"),
      [MODEL, ...loo],
    ),
    logLoss: tabulate(rows, [MODEL, ...logLoss]),
  };
}

export function describeTests({ test }: Leaderboard): string {
  const ours = test ? ` Ours is of ${formatCount(test.kicks, "kick")}: ${test.description}.` : "";
  return `The printed log loss is of 94 kicks of 2020/21, by takers who already had a record.${ours}`;
}

export function comparisonSection({ board }: Study): Section {
  const { test, models, verdict } = board;
  const { loo, logLoss } = table6(board);
  const failures = models.flatMap(({ model, error }) =>
    error ? { note: `${model} is not scored. ${error}` } : [],
  );
  return {
    heading: "Which model is best: Table 6",
    blocks: [
      captioned("Table 6. By LOOIC († uses the outcomes)", loo),
      ...failures,
      {
        list: [
          "The ELPD is a sum over takers, so it depends on how many there are. Compare the order and the differences.",
          "The paper's scores for the eb models look in-sample. We score each taker by a fit that left that taker out.",
          "The printed score of eb-mm uses ν = 1.34, which does not follow from the paper's equations.",
          "The paper has no pooled model, which gives everyone one rate. It is the baseline that any model has to beat.",
          "The paper ranks the regressions on n and miss first. Those predictors give away part of the outcome, so their LOOIC looks better than it should. Only a test on later seasons can judge them.",
        ],
      },
      captioned("Table 6, continued. By log loss", logLoss),
      describeTests(board),
      test?.forward === false && {
        note: "The models could not be tested on later seasons, because that needs kicks with dates or seasons.",
      },
      scoredRows(board).some(({ logLossRank, looRank }) => logLossRank ?? looRank)
        ? leaderboardPlot(board)
        : verdict,
    ],
  };
}
