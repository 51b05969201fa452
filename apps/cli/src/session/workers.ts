import { type ErrorCode, messageOf, SpotkickError, type Workers } from "@spotkick/core";
import { exitWith } from "../output/exit.ts";
import type { PluginSource } from "../plugins/load.ts";
import type { SavedModel } from "../plugins/saved-models.ts";
import { interrupted } from "./guard.ts";

/** What a worker needs to build the same runner as the main thread's. */
export interface WorkerSetup {
  seed: number;
  sources: PluginSource[];
  savedModels: SavedModel[];
  timeout: number;
}

export interface Job {
  task: string;
  input: unknown;
  /** Shared memory in which the worker writes the fraction done. The main thread polls it. */
  progress: Float64Array;
  /** Shared memory with the serial number of the plugin call in progress, or 0 between calls. */
  call: Float64Array;
  /** The message for that call if it has to be stopped, padded with spaces. */
  timeoutMessage: Uint8Array;
}

/** A blocked call uses no processor time, so it is stopped once its clock time is this many times the limit. */
const MOST_SLOWDOWN = 10;

/** Returns a function that gives the processor seconds since it was last called. */
function processorClock(): () => number {
  let last = process.cpuUsage();
  return () => {
    const { user, system } = process.cpuUsage(last);
    last = process.cpuUsage();
    return (user + system) / 1e6;
  };
}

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

const timeoutErrorOf = ({ timeoutMessage }: Job) =>
  new SpotkickError("plugin", Buffer.from(timeoutMessage).toString().trim());

function crashErrorOf(error: unknown, { sources }: WorkerSetup): SpotkickError {
  const remedy =
    sources.length > 0
      ? "A plugin may have called process.exit, or thrown outside its methods"
      : "Try again with --workers 1";
  return new SpotkickError(
    "worker",
    `A background worker stopped unexpectedly (${messageOf(error)}). ${remedy}.`,
  );
}

/** A pool of threads that starts with its first task. */
export function createWorkers(size: number, setup: WorkerSetup): Workers {
  let pool: ReturnType<typeof startPool> | undefined;
  let running = 0;
  return {
    size,
    async run(task, input, report) {
      pool ??= startPool(size, setup);
      const job = {
        task,
        input,
        progress: sharedNumber(),
        call: sharedNumber(),
        timeoutMessage: new Uint8Array(new SharedArrayBuffer(1000)),
      };
      const stuck = new AbortController();
      const elapsed = processorClock();
      let current = { call: 0, seconds: 0, since: 0 };
      running++;
      const poll = setInterval(() => {
        report(job.progress[0]!);
        // Node 20 has no clock for one thread, so the running jobs share the process's.
        current.seconds += elapsed() / running;
        if (current.call !== job.call[0])
          current = { call: job.call[0]!, seconds: 0, since: Date.now() };
        const isBlocked = Date.now() - current.since > 1000 * setup.timeout * MOST_SLOWDOWN;
        if (current.call > 0 && (current.seconds > setup.timeout || isBlocked)) stuck.abort();
      }, 100);
      const stop = () => exitWith(interrupted());
      process.setMaxListeners(0).on("SIGINT", stop);
      try {
        const outcome = await (await pool).run(job, { signal: stuck.signal }).catch((error) => {
          throw stuck.signal.aborted ? timeoutErrorOf(job) : crashErrorOf(error, setup);
        });
        if ("output" in outcome) return outcome.output;
        throw new SpotkickError(outcome.code, outcome.message);
      } finally {
        running--;
        clearInterval(poll);
        process.off("SIGINT", stop);
      }
    },
  };
}
