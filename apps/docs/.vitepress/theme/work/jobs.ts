// The page's side of the worker. Jobs run one at a time, and only the latest of each kind is wanted.
import { onUnmounted, shallowReactive, watch } from "vue";
import type { Failure } from "../jobs/failure.ts";
import type { InputOf, JobName, OutputOf, Progress, Reply } from "../jobs/worker.ts";

interface Ticket {
  name: JobName;
  input: unknown;
  hear(reply: Reply): void;
}

/** An unwanted job may finish within this time. Ending it would cost the worker its data and fits. */
const PATIENCE_MS = 2500;

let worker: Worker | undefined;
let running: Ticket | undefined;
let waiting: Ticket[] = [];

function hear(reply: Reply): void {
  const ticket = running;
  if (!("progress" in reply)) running = undefined;
  ticket?.hear(reply);
  startNext();
}

function endWorker(): void {
  worker?.terminate();
  worker = undefined;
}

function startNext(): void {
  if (running || waiting.length === 0) return;
  running = waiting.shift()!;
  worker ??= new Worker(new URL("../jobs/worker.ts", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = ({ message }) => {
    endWorker();
    hear({
      failure: { message: message ?? "The libraries could not be loaded. Reload the page." },
    });
  };
  worker.postMessage({ name: running.name, input: running.input });
}

function withdraw(ticket: Ticket, patience: number): void {
  ticket.hear = () => {};
  waiting = waiting.filter((other) => other !== ticket);
  setTimeout(() => {
    if (running !== ticket) return;
    endWorker();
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

/** A job of a component's. With `inputOf` it runs whenever that changes, unless that is undefined. */
export function useJob<Name extends JobName>(
  name: Name,
  inputOf?: () => InputOf<Name> | undefined,
) {
  let ticket: Ticket | undefined;
  const leave = (patience = PATIENCE_MS) => ticket && withdraw(ticket, patience);
  const job = shallowReactive<JobState<OutputOf<Name>> & { run: typeof run; clear(): void }>({
    status: "idle",
    run,
    again: () => {},
    stop() {
      leave(0);
      Object.assign(job, { status: "stopped", output: undefined });
    },
    clear() {
      leave();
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
          resolve(job.output);
        }
      }
      // Whoever waits for a job that was stopped gets the answer when it is tried again.
      job.again = () => {
        Object.assign(job, { status: "running", progress: undefined });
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
  onUnmounted(() => leave());
  return job;
}

/** A copy with none of Vue's proxies, which cannot be sent to a worker. */
export const plain = <T>(value: T): T => JSON.parse(JSON.stringify(value));

export function download(name: string, type: string, text: string | undefined): void {
  if (text === undefined) return;
  const href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
