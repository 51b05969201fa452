// The page's side of the worker. Jobs run one at a time, and only the latest of each kind is wanted.
import { onScopeDispose, shallowReactive, shallowRef, watch } from "vue";
import type { Failure } from "../jobs/failure.ts";
import type { Progress, Reply } from "../jobs/messages.ts";
import type { InputOf, JobName, OutputOf } from "../jobs/worker.ts";
import { endWorkers, mainWorker } from "./workers.ts";

interface QueuedJob {
  name: JobName;
  input: unknown;
  onReply(reply: Reply): void;
}

/** How long a cancelled job may run on before the worker is ended. Ending the worker loses its cached data and fits. */
const GRACE_MS = 2500;

let running: QueuedJob | undefined;
let waiting: QueuedJob[] = [];

function onReply(reply: Reply): void {
  const queued = running;
  if (!("progress" in reply)) running = undefined;
  queued?.onReply(reply);
  startNext();
}

function startNext(): void {
  if (running || waiting.length === 0) return;
  running = waiting.shift()!;
  mainWorker(onReply).postMessage({ name: running.name, input: running.input });
}

function withdraw(queued: QueuedJob, graceMs: number): void {
  queued.onReply = () => {};
  waiting = waiting.filter((other) => other !== queued);
  setTimeout(() => {
    if (running !== queued) return;
    endWorkers();
    running = undefined;
    startNext();
  }, graceMs);
}

export interface JobState<Output = unknown> {
  /** The last answer stays while the next is worked out. */
  output?: Output;
  failure?: Failure;
  progress?: Progress;
  status: "idle" | "running" | "stopped";
  stop(): void;
  again(): void;
}

/** The reactive state of a job on the worker. Given `inputOf`, the job runs whenever that returns a new input other than undefined. */
export function useJob<Name extends JobName>(
  name: Name,
  inputOf?: () => InputOf<Name> | undefined,
) {
  let queued: QueuedJob | undefined;
  const leave = (graceMs = GRACE_MS) => queued && withdraw(queued, graceMs);
  const answered = shallowRef<string>();
  const job = shallowReactive<
    JobState<OutputOf<Name>> & { run: typeof run; clear(): void; isCurrent(): boolean }
  >({
    status: "idle",
    run,
    isCurrent: () => answered.value === JSON.stringify(inputOf?.()),
    again: () => {},
    stop() {
      leave(0);
      answered.value = undefined;
      Object.assign(job, { status: "stopped", output: undefined });
    },
    clear() {
      leave();
      answered.value = undefined;
      Object.assign(job, { status: "idle", output: undefined, failure: undefined });
    },
  });

  /** Starts the job. The promise gives undefined if the job fails, and never settles if a newer run replaces it. */
  function run(input: InputOf<Name>): Promise<OutputOf<Name> | undefined> {
    leave();
    return new Promise((resolve) => {
      function onReply(reply: Reply): void {
        if ("progress" in reply) job.progress = reply.progress;
        else {
          Object.assign(job, { status: "idle", output: undefined, failure: undefined }, reply);
          answered.value = JSON.stringify(input);
          resolve(job.output);
        }
      }
      // Whoever waits for a job that was stopped gets the answer when it is tried again.
      job.again = () => {
        Object.assign(job, { status: "running", progress: undefined, failure: undefined });
        queued = { name, input, onReply };
        waiting.push(queued);
        startNext();
      };
      job.again();
    });
  }

  if (inputOf) {
    const follow = () => {
      const input = inputOf();
      if (input === undefined) job.clear();
      else run(input);
    };
    watch(() => JSON.stringify(inputOf()), follow, { immediate: true });
  }
  onScopeDispose(() => leave(), true);
  return job;
}

export function download(name: string, content: BlobPart | undefined): void {
  if (content === undefined) return;
  // With a generic type, the browser does not change the file's extension.
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
