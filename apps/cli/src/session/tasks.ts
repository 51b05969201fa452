// The entry of each worker thread.
import { createRunner, isSpotkickError, messageOf } from "@spotkick/core";
import { workerData } from "piscina";
import { withCode } from "../plugins/equations.ts";
import { loadPlugin } from "../plugins/load.ts";
import { BUNDLED } from "./bundled.ts";
import { createGuard } from "./guard.ts";
import type { Job, Outcome, WorkerSetup } from "./workers.ts";

const { seed, sources, timeout } = workerData as WorkerSetup;
const plugins = await Promise.all(sources.map(loadPlugin));
let running: Job | undefined;
let calls = 0;
const runner = createRunner([...BUNDLED, ...plugins], {
  seed,
  outside: withCode(plugins),
  guard: createGuard(withCode(plugins), timeout, (ifLate) => {
    running?.call.fill(ifLate ? ++calls : 0);
    if (running && ifLate) new TextEncoder().encodeInto(ifLate, running.ifLate.fill(32));
  }),
});

export default async function runJob(job: Job): Promise<Outcome> {
  running = job;
  const { task, input, progress } = job;
  try {
    return { output: await runner.runTask(task, input, (fraction) => progress.fill(fraction)) };
  } catch (error) {
    return { code: isSpotkickError(error) ? error.code : "plugin", message: messageOf(error) };
  }
}
