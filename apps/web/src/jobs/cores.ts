import { SpotkickError, type Workers } from "@spotkick/core";
import type { WrittenModel } from "../work/schema.ts";
import { askPage, type Reply } from "./messages.ts";

const MOST_CORES = 8;

const idle: MessagePort[] = [];

/** Runs a runner's tasks on the other cores. `written` is the user's own model, which those workers must load too. */
export function otherCores(written: WrittenModel | undefined): Workers {
  return {
    size: Math.min(navigator.hardwareConcurrency, MOST_CORES),
    run: (task, input, report) =>
      new Promise((resolve, reject) => {
        const core = idle.pop() ?? askPage("core");
        core.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
          if ("progress" in reply) return report(reply.progress.fraction);
          idle.push(core);
          if ("output" in reply) resolve(reply.output);
          else reject(new SpotkickError(reply.failure.code ?? "plugin", reply.failure.message));
        };
        core.postMessage({ name: "task", input: { written, task, input } });
      }),
  };
}
