// Each command as library calls, from the file's bytes to the result. Node and the browser run the same.
import {
  createRunner,
  type Dataset,
  defaultModel,
  rankPlayers,
  type SquadMember,
  saveFit,
} from "@spotkick/core";
import { datasetTable, readDataset, readResults, uruguayShootouts } from "@spotkick/data";
import { compareModels, laterSeasons, sensitivityOf } from "@spotkick/eval";
import { crossedPlugin } from "@spotkick/models-crossed";
import { ebPlugin } from "@spotkick/models-eb";
import { formulaPlugin } from "@spotkick/models-formula";
import { hbPlugin } from "@spotkick/models-hb";
import { outcomesPlugin } from "@spotkick/models-outcomes";
import { studyHanckArnold } from "@spotkick/report";
import { toCsv } from "@spotkick/report/table";
import { backtestSides, scoutPlayers } from "@spotkick/scouting";
import {
  compareRules,
  planTie,
  readShootoutLogs,
  reproduceSartor,
  rules,
  simulateShootouts,
  testRecord,
} from "@spotkick/shootout";

export const runner = createRunner([
  ebPlugin,
  hbPlugin,
  crossedPlugin,
  outcomesPlugin,
  formulaPlugin,
]);

const sources = (bytes: Uint8Array) => [{ name: "input.csv", bytes }];

export const read = async (bytes: Uint8Array): Promise<Dataset> =>
  (await readDataset(sources(bytes))).data;

/** Ten takers and a keeper, other ones for each side. */
export function squadFrom({ takers, keepers }: Dataset, side: number): SquadMember[] {
  const outfield = takers.name
    .slice(10 * side, 10 * side + 10)
    .map((player): SquadMember => ({ player, role: "outfield", status: "on" }));
  return [...outfield, { player: keepers!.name[side]!, role: "keeper", status: "on" }];
}

export interface Workload {
  command: string;
  model?: string;
  covariates?: string;
  formula?: string;
  /** For `shootout`, which reads no file. */
  shootouts?: number;
}

type Work = (bytes: Uint8Array, workload: Workload) => unknown;

async function fitOf(bytes: Uint8Array, { model, covariates, formula }: Workload) {
  const data = await read(bytes);
  return runner.fit(model ?? defaultModel(data), data, { options: { covariates, formula } });
}

const COMMANDS: Record<string, Work> = {
  import: async (bytes) => toCsv(datasetTable(await read(bytes))),
  rank: async (bytes, workload) => rankPlayers(await fitOf(bytes, workload)),
  fit: async (bytes, workload) => saveFit(await fitOf(bytes, workload)),
  predict: async (bytes, workload) =>
    (await fitOf(bytes, workload)).summarize([{ taker: "taker 1" }]),
  compare: async (bytes) => compareModels(runner, await read(bytes)),
  sensitivity: async (bytes, workload) => sensitivityOf(await fitOf(bytes, workload)),
  scout: async (bytes) => scoutPlayers(await read(bytes), { takers: ["Taker 1"] }),
  async backtest(bytes) {
    const data = await read(bytes);
    return backtestSides(data, laterSeasons(data), runner.seed);
  },
  async plan(bytes, workload) {
    const fit = await fitOf(bytes, workload);
    return planTie({
      fit,
      squad: squadFrom(fit.record.data, 0),
      opponent: squadFrom(fit.record.data, 1),
    });
  },
  shootout: (_, { shootouts }) => simulateShootouts({ pressure: "sartor" }, shootouts!, runner),
  fairness: async (bytes) => [
    readShootoutLogs(await read(bytes)),
    compareRules(rules, { pressure: "sartor" }),
  ],
  async record(bytes) {
    const { results } = await readResults(sources(bytes));
    return testRecord(results.filter(({ won }) => won).length, results.length);
  },
  "reproduce hanck-arnold": async (bytes) =>
    studyHanckArnold(runner, await read(bytes), { appendix: [] }),
  "reproduce sartor": () => reproduceSartor(uruguayShootouts()),
};

export async function timeWorkload(bytes: Uint8Array, workload: Workload): Promise<number> {
  const started = performance.now();
  await COMMANDS[workload.command]!(bytes, workload);
  return (performance.now() - started) / 1000;
}
