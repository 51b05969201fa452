// The jobs that are timed inside a process. Each prints its seconds and one answer.
import { readFileSync, writeFileSync } from "node:fs";
import { rankPlayers } from "@spotkick/core";
import { sum } from "@spotkick/core/math";
import { psisLoo } from "@spotkick/eval";
import { winProbability } from "@spotkick/shootout";

import { read, runner, timeWorkload } from "./scaling/workloads.ts";

const DRAWS = 4000;

async function timed(work: () => number | Promise<number>) {
  const started = performance.now();
  const answer = await work();
  return { seconds: (performance.now() - started) / 1000, answer };
}

async function fastestOfFive(work: () => number | Promise<number>) {
  const runs = [];
  for (let run = 0; run < 5; run++) runs.push(await timed(work));
  return runs.sort((a, b) => a.seconds - b.seconds)[0]!;
}

const JOBS: Record<string, (...args: string[]) => Promise<object>> = {
  async "write-matrix"(file, path) {
    const { columnOf, column } = (
      await runner.fit("bbbr-n-miss", await read(readFileSync(file)))
    ).logLikelihood()!;
    writeFileSync(
      path,
      Buffer.concat(Array.from(columnOf, (index) => new Uint8Array(column(index).buffer))),
    );
    return {};
  },

  // As in loo, every column is smoothed, equal or not.
  async psis(path) {
    const matrix = new Float64Array(new Uint8Array(readFileSync(path)).buffer);
    const columnOf = Int32Array.from({ length: matrix.length / DRAWS }, (_, index) => index);
    const column = (index: number) => matrix.subarray(index * DRAWS, (index + 1) * DRAWS);
    return fastestOfFive(() => sum(psisLoo({ columnOf, column }).elpd));
  },

  careers: (file) =>
    fastestOfFive(async () => {
      const players = rankPlayers(await runner.fit("eb", await read(readFileSync(file))));
      return Math.max(...players.map(({ lower }) => lower));
    }),

  // Each solve has another boost, so that no answer can be remembered.
  async solve() {
    const solves = 20_000;
    const { seconds, answer } = await timed(() => {
      let winA = 0;
      for (let left = solves - 1; left >= 0; left--)
        winA = winProbability({ pressure: "sartor", boostA: left * 1e-7 });
      return winA;
    });
    return { seconds: seconds / solves, answer };
  },

  workload: async (file, workload) => ({
    seconds: await timeWorkload(readFileSync(file), JSON.parse(workload)),
  }),
};

const [job, ...args] = process.argv.slice(2);
console.log(JSON.stringify(await JOBS[job!]!(...args)));
