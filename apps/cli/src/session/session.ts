import { availableParallelism } from "node:os";
import { createRunner, type Runner } from "@spotkick/core";
import { BUNDLED } from "./bundled.ts";
import { interruptible } from "./guard.ts";
import { createWorkers } from "./workers.ts";

export interface SessionFlags {
  seed?: number;
  workers?: number;
}

/** What every command is lent. */
export interface Session {
  runner: Runner;
  /** Moves the progress bar. A fraction of 1 ends it. */
  progress(label: string, fraction: number): void;
}

export async function openSession({
  seed = 1,
  workers = availableParallelism(),
}: SessionFlags): Promise<Session> {
  const progress = process.stderr.isTTY
    ? (await import("../output/progress.ts")).createProgressBar()
    : () => {};
  const runner = createRunner(BUNDLED, {
    seed,
    workers: createWorkers(workers, { seed }),
    onProgress: progress,
    guard: (call, _, method) => (method === "logLikelihood" ? call() : interruptible(call)),
  });
  return { runner, progress };
}
