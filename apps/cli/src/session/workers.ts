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
  /** Likewise the time by which a plugin must answer, or 0. */
  due: Float64Array;
}

/** Time for the worker's own timer to report a late plugin, before the thread is stopped. */
const GRACE_MS = 1000;

const sharedNumber = () => new Float64Array(new SharedArrayBuffer(8));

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

const overdue = (seconds: number) =>
  new SpotkickError(
    "plugin",
    `Its plugin gave no answer in ${seconds} seconds, and was stopped. If it is only slow, raise --timeout.`,
  );

function died(error: unknown, { sources }: WorkerSetup): SpotkickError {
  const remedy =
    sources.length > 0
      ? "A plugin may have called process.exit, or thrown outside its methods"
      : "Try again with --workers 1";
  return new SpotkickError("worker", `A worker thread died (${messageOf(error)}). ${remedy}.`);
}

/** A pool of threads that starts with its first task. */
export function createWorkers(size: number, setup: WorkerSetup): Workers {
  let pool: ReturnType<typeof startPool> | undefined;
  return {
    size,
    async run(task, input, report) {
      pool ??= startPool(size, setup);
      const job = { task, input, progress: sharedNumber(), due: sharedNumber() };
      const stuck = new AbortController();
      const poll = setInterval(() => {
        report(job.progress[0]!);
        if (job.due[0] && Date.now() > job.due[0] + GRACE_MS) stuck.abort();
      }, 100);
      const stop = () => exitWith(interrupted());
      process.setMaxListeners(0).on("SIGINT", stop);
      try {
        const outcome = await (await pool).run(job, { signal: stuck.signal }).catch((error) => {
          throw stuck.signal.aborted ? overdue(setup.timeout) : died(error, setup);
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
