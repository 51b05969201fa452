import { performance } from "node:perf_hooks";
import { type RunningScriptOptions, Script } from "node:vm";
import { isMainThread } from "node:worker_threads";
import { type Plugin, type RunnerSettings, SpotkickError } from "@spotkick/core";

export const interrupted = () =>
  new SpotkickError("cancelled", "Interrupted. Nothing was written.");

const CALL = Symbol.for("spotkick.call");
const script = new Script('globalThis[Symbol.for("spotkick.call")]()');

/** Runs synchronous code so that Ctrl-C or a time limit can stop it. A signal handler or timer would not fire until the code had finished. */
export function runStoppably<T>(
  call: () => T,
  limit?: { timeout: number; timeoutError(): Error },
): T {
  Reflect.set(globalThis, CALL, call);
  const options: RunningScriptOptions = {
    breakOnSigint: isMainThread,
    displayErrors: false,
    timeout: limit?.timeout,
  };
  try {
    return script.runInThisContext(options);
  } catch (error) {
    const { code } = (error ?? {}) as NodeJS.ErrnoException;
    if (code === "ERR_SCRIPT_EXECUTION_TIMEOUT" && limit) throw limit.timeoutError();
    throw code === "ERR_SCRIPT_EXECUTION_INTERRUPTED" ? interrupted() : error;
  }
}

/**
 * Called with the timeout message when a call into a plugin starts, and with "" when it ends. A worker
 * cannot stop its own code, so the main thread does. It counts processor time, so a busy machine causes no timeout.
 */
type CallListener = (timeoutMessage: string) => void;

/** Rejects once this thread has sat idle for `timeout` milliseconds while waiting for the work. */
function withDeadline<T>(work: Promise<T>, timeout: number, timeoutError: () => Error): Promise<T> {
  const start = performance.eventLoopUtilization();
  return new Promise<T>((resolve, reject) => {
    const check = () =>
      performance.eventLoopUtilization(start).idle > timeout && reject(timeoutError());
    const timer = setInterval(check, Math.min(timeout / 4, 1000));
    work.then(resolve, reject).finally(() => clearInterval(timer));
  });
}

const QUICK_MS = 50;

/** The calls into a bundled model that can take long. */
const LONG_CALLS = ["fit", "task", "leaveOneOut"];

/** `runStoppably` starts a thread each time, so this skips it for a kind of call that was quick last time. */
function createInterrupter(): <T>(kind: string, call: () => T) => T {
  const lastMs = new Map<string, number>();
  return (kind, call) => {
    const started = Date.now();
    const result = lastMs.get(kind)! < QUICK_MS ? call() : runStoppably(call);
    lastMs.set(kind, Date.now() - started);
    return result;
  };
}

/** Lets Ctrl-C stop any model, and gives each call into an outside plugin `seconds` to answer. */
export function createGuard(
  outside: readonly Plugin[],
  seconds: number,
  onCall?: CallListener,
): NonNullable<RunnerSettings["guard"]> {
  const interruptible = createInterrupter();
  return <T>(
    call: () => T,
    { model, plugin }: { model: { id: string }; plugin: Plugin },
    method: string,
  ) => {
    if (!outside.includes(plugin)) {
      return LONG_CALLS.includes(method) ? interruptible(`${model.id} ${method}`, call) : call();
    }
    const timeout = Math.ceil(seconds * 1000);
    const timeoutMessage = `Plugin ${plugin.name}: ${method} of model ${model.id} gave no answer in ${seconds} seconds. If the plugin is slow and not stuck, raise --timeout.`;
    const timeoutError = () => new SpotkickError("plugin", timeoutMessage);
    let result: T | undefined;
    onCall?.(timeoutMessage);
    try {
      result = onCall ? call() : runStoppably(call, { timeout, timeoutError });
      if (!(result instanceof Promise)) return result;
      return withDeadline(result, timeout, timeoutError).finally(() => onCall?.("")) as T;
    } finally {
      if (!(result instanceof Promise)) onCall?.("");
    }
  };
}
