// The entry of each worker thread.
import { createRunner, isSpotkickError, messageOf } from "@spotkick/core";
import { workerData } from "piscina";
import { BUNDLED } from "./bundled.ts";
import type { Job, Outcome, WorkerSetup } from "./workers.ts";

const { seed } = workerData as WorkerSetup;
const runner = createRunner(BUNDLED, { seed });

export default async function runJob({ task, input, progress }: Job): Promise<Outcome> {
  try {
    return { output: await runner.runTask(task, input, (fraction) => progress.fill(fraction)) };
  } catch (error) {
    return { code: isSpotkickError(error) ? error.code : "plugin", message: messageOf(error) };
  }
}
