import { type ErrorCode, messageOf, SpotkickError, type Workers } from "@spotkick/core";
import { exitWith } from "../output/exit.ts";
import type { PluginSource } from "../plugins/load.ts";
import { interrupted } from "./guard.ts";

/** What a worker needs to build the same runner as the main thread's. */
export interface WorkerSetup {
  seed: number;
  sources: PluginSource[];
  timeout: number;
}

export interface Job {
  task: string;
  input: unknown;
  /** The worker writes its share of the work here, and the main thread polls it. */
  progress: Float64Array;
}

/** An error loses its code on the way between threads, so it travels as data. */
export type Outcome = { output: unknown } | { code: ErrorCode; message: string };

async function startPool(size: number, workerData: WorkerSetup) {
  const { Piscina } = await import("piscina");
  const filename = new URL("tasks.js", import.meta.url).href;
  return new Piscina<Job, Outcome>({
    filename,
    workerData,
    minThreads: size,
    maxThreads: size,
    recordTiming: false,
  });
}

/** A pool of threads that starts with its first task. */
export function createWorkers(size: number, setup: WorkerSetup): Workers {
  let pool: ReturnType<typeof startPool> | undefined;
  return {
    size,
    async run(task, input, report) {
      pool ??= startPool(size, setup);
      const progress = new Float64Array(new SharedArrayBuffer(8));
      const poll = setInterval(() => report(progress[0]!), 100);
      const stop = () => exitWith(interrupted());
      process.setMaxListeners(0).on("SIGINT", stop);
      try {
        const outcome = await (await pool).run({ task, input, progress }).catch((error) => {
          throw new SpotkickError(
            "worker",
            `A worker thread died (${messageOf(error)}). Try again with --workers 1.`,
          );
        });
        if ("output" in outcome) return outcome.output;
        throw new SpotkickError(outcome.code, outcome.message);
      } finally {
        clearInterval(poll);
        process.off("SIGINT", stop);
      }
    },
  };
}
