// The browser's other cores. Their workers belong to this one, and end when the page stops it.
import { SpotkickError, type Workers } from "@spotkick/core";
import type { WrittenModel } from "../work/shape.ts";
import { startWorker } from "./start.ts";
import type { Reply } from "./worker.ts";

const MOST_CORES = 8;

let code: Blob;
const idle: Worker[] = [];

export function rememberCode(own: Blob): void {
  code = own;
}

/** Runs a runner's tasks on other workers. `written` is the model that their runners need beside the bundled ones. */
export function otherCores(written: WrittenModel | undefined): Workers {
  return {
    size: Math.min(navigator.hardwareConcurrency, MOST_CORES),
    run: (task, input, report) =>
      new Promise((resolve, reject) => {
        const worker = idle.pop() ?? startWorker(code);
        worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
          if ("progress" in reply) return report(reply.progress.fraction);
          idle.push(worker);
          if ("output" in reply) resolve(reply.output);
          else reject(new SpotkickError(reply.failure.code ?? "plugin", reply.failure.message));
        };
        worker.onerror = (event) => {
          event.preventDefault();
          reject(new SpotkickError("worker", `A worker died (${event.message}). Reload the page.`));
        };
        worker.postMessage({ name: "task", input: { written, task, input } });
      }),
  };
}
