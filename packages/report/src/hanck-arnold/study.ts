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

export interface StudySettings {
  /** The paper's Tables 10 to 12, with `paper_mean`, `paper_lower` and `paper_upper` as covariates. */
  appendix: readonly [Dataset, Dataset, Dataset];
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
  appendix: { table: Dataset; alone: Attempt<Fitted> }[];
}

/** Why the data does not allow something. Any other error is thrown again. */
export function reasonOf(error: unknown): { reason: string } {
  if (isSpotkickError(error) && error.code === "data") return { reason: error.message };
  throw error;
}

/** The runner needs the plugins of `@spotkick/models-eb` and `@spotkick/models-hb`. */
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
  for (const table of appendix) tables.push({ table, alone: await attempt("bbbr-n-miss", table) });

  const records = datasetFromTotals(TABLE_2.map((row, index) => ({ ...row, player: `${index}` })));
  const printed = await runner.fit("eb", records, { options: { prior: MOMENT_MATCHING.prior } });
  const underPrintedPrior = printed.summarize(records.takers.id.map((taker) => ({ taker })));
  return { data, fits, board, underPrintedPrior, appendix: tables };
}
