// The entry of each worker thread.
import { createRunner, isSpotkickError, messageOf } from "@spotkick/core";
import { workerData } from "piscina";
import { scriptPlugins } from "../plugins/equations.ts";
import { loadPlugin } from "../plugins/load.ts";
import { savedPlugin } from "../plugins/saved-models.ts";
import { BUNDLED } from "./bundled.ts";
import { createGuard } from "./guard.ts";
import type { Job, Outcome, WorkerSetup } from "./workers.ts";

const { seed, sources, savedModels, timeout } = workerData as WorkerSetup;
const plugins = await Promise.all(sources.map(loadPlugin));
let running: Job | undefined;
let calls = 0;
const runner = createRunner([...BUNDLED, ...plugins, ...savedModels.map(savedPlugin)], {
  seed,
  outside: scriptPlugins(plugins),
  guard: createGuard(scriptPlugins(plugins), timeout, (timeoutMessage) => {
    running?.call.fill(timeoutMessage ? ++calls : 0);
    if (running && timeoutMessage)
      new TextEncoder().encodeInto(timeoutMessage, running.timeoutMessage.fill(32));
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
