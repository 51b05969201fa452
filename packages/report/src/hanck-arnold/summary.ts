import type { Table } from "../table/table.ts";
import { table9 } from "./bayesian.ts";
import { describeTests, table6 } from "./comparison.ts";
import { table8 } from "./empirical.ts";
import { caveatFor } from "./page.ts";
import type { Attempt, Fitted, Study } from "./study.ts";

/** The three tables with the most printed values, as paragraphs and tables for a terminal. */
export function hanckArnoldSummary(
  { fits, board }: Study,
  files: readonly string[],
): (string | Table)[] {
  const section = (
    caption: string,
    attempt: Attempt<Fitted>,
    table: typeof table8 | typeof table9,
  ) =>
    attempt.reason === undefined
      ? [caption, table(attempt.fit)]
      : [`${caption} Not computed. ${attempt.reason}`];
  const { loo, logLoss } = table6(board);
  return [
    caveatFor(files),
    "Table 6. The models compared († uses the outcomes).",
    loo,
    describeTests(board),
    logLoss,
    board.verdict,
    ...section("Table 8. eb-n-miss, by maximum likelihood.", fits["eb-n-miss"], table8),
    ...section("Table 9. bbbr-n-miss, by NUTS.", fits["bbbr-n-miss"], table9),
  ];
}
