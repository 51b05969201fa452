// The page's side of the worker. Jobs run one at a time, and only the latest of each kind is wanted.
import { onScopeDispose, shallowReactive, shallowRef, watch } from "vue";
import type { Failure } from "../jobs/failure.ts";
import type { Progress, Reply } from "../jobs/messages.ts";
import type { InputOf, JobName, OutputOf } from "../jobs/worker.ts";
import { endWorkers, mainWorker } from "./workers.ts";

interface Ticket {
  name: JobName;
  input: unknown;
  hear(reply: Reply): void;
}

/** An unwanted job may finish within this time. Ending it would cost the worker its data and fits. */
const PATIENCE_MS = 2500;

let running: Ticket | undefined;
let waiting: Ticket[] = [];

function hear(reply: Reply): void {
  const ticket = running;
  if (!("progress" in reply)) running = undefined;
  ticket?.hear(reply);
  startNext();
}

function startNext(): void {
  if (running || waiting.length === 0) return;
  running = waiting.shift()!;
  mainWorker(hear).postMessage({ name: running.name, input: running.input });
}

function withdraw(ticket: Ticket, patience: number): void {
  ticket.hear = () => {};
  waiting = waiting.filter((other) => other !== ticket);
  setTimeout(() => {
    if (running !== ticket) return;
    endWorkers();
    running = undefined;
    startNext();
  }, patience);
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

/** A job on the worker. With `inputOf` it runs whenever that changes, unless that is undefined. */
export function useJob<Name extends JobName>(
  name: Name,
  inputOf?: () => InputOf<Name> | undefined,
) {
  let ticket: Ticket | undefined;
  const leave = (patience = PATIENCE_MS) => ticket && withdraw(ticket, patience);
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

  /** It resolves with undefined if the job fails, and never if it is replaced. */
  function run(input: InputOf<Name>): Promise<OutputOf<Name> | undefined> {
    leave();
    return new Promise((resolve) => {
      function hear(reply: Reply): void {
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
        ticket = { name, input, hear };
        waiting.push(ticket);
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
  // With no type of its own, a file keeps the ending of its name.
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
