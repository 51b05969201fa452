import {
  type Dataset,
  datasetFromTotals,
  type Fit,
  isSpotkickError,
  type RankedPlayer,
  type Runner,
  rankPlayers,
  type Summary,
} from "@spotkick/core";
import { compareModels, type Leaderboard } from "@spotkick/eval";
import { MOMENT_MATCHING, TABLE_2, TABLE_6 } from "./printed.ts";

export interface Fitted {
  fit: Fit;
  players: RankedPlayer[];
}

/** A result, or why this data cannot give it. */
export type Attempt<T> = (T & { reason?: undefined }) | { reason: string };

/** A table of the paper's appendix, and the estimate that it prints for each row. */
export interface PrintedTable {
  table: Dataset;
  printed: readonly Omit<Summary, "sd">[];
}

export interface StudySettings {
  /** Tables 10, 11 and 12. */
  appendix: readonly PrintedTable[];
  /** The first season of the forward test. */
  from?: number;
}

const MODELS = ["eb-mm", "eb", "eb-n", "eb-n-miss", "hb", "bbbr-n-miss"] as const;

/** Everything that the page shows of Hanck and Arnold (2021), computed from one data set. */
export interface Study {
  data: Dataset;
  fits: Record<(typeof MODELS)[number], Attempt<Fitted>>;
  board: Leaderboard;
  /** The records of Table 2 under the printed prior. */
  underPrintedPrior: Summary[];
  /** Each table of the appendix, and `bbbr-n-miss` fitted to its rows alone. */
  appendix: (PrintedTable & { alone: Attempt<Fitted> })[];
}

/** Turns an error about the data into a reason to show on the page. Any other error is thrown again. */
export function reasonOf(error: unknown): { reason: string } {
  if (isSpotkickError(error) && error.code === "data") return { reason: error.message };
  throw error;
}

/** Fits and compares the paper's models. The runner needs the plugins of `@spotkick/models-eb` and `@spotkick/models-hb`. */
export async function studyHanckArnold(
  runner: Runner,
  data: Dataset,
  { appendix, from }: StudySettings,
): Promise<Study> {
  const attempt = (model: string, on: Dataset): Promise<Attempt<Fitted>> =>
    runner.fit(model, on).then((fit) => ({ fit, players: rankPlayers(fit) }), reasonOf);

  const models = TABLE_6.map(({ model }) => model);
  const board = await compareModels(runner, data, { models, from });
  const fits = {} as Study["fits"];
  for (const model of MODELS) fits[model] = await attempt(model, data);
  const tables: Study["appendix"] = [];
  for (const entry of appendix) {
    tables.push({ ...entry, alone: await attempt("bbbr-n-miss", entry.table) });
  }

  const records = datasetFromTotals(TABLE_2.map((row, index) => ({ ...row, player: `${index}` })));
  const printed = await runner.fit("eb", records, { options: { prior: MOMENT_MATCHING.prior } });
  const underPrintedPrior = printed.summarize(records.takers.id.map((taker) => ({ taker })));
  return { data, fits, board, underPrintedPrior, appendix: tables };
}
