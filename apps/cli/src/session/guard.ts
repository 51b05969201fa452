import { performance } from "node:perf_hooks";
import { type RunningScriptOptions, Script } from "node:vm";
import { isMainThread } from "node:worker_threads";
import { type Plugin, type RunnerSettings, SpotkickError } from "@spotkick/core";

export const interrupted = () =>
  new SpotkickError("cancelled", "Interrupted. Nothing was written.");

const CALL = Symbol.for("spotkick.call");
const script = new Script('globalThis[Symbol.for("spotkick.call")]()');

/** Runs busy code so that Ctrl-C or a time limit stops it. A handler or timer would wait for its end. */
export function runStoppably<T>(call: () => T, limit?: { timeout: number; late(): Error }): T {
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
    if (code === "ERR_SCRIPT_EXECUTION_TIMEOUT" && limit) throw limit.late();
    throw code === "ERR_SCRIPT_EXECUTION_INTERRUPTED" ? interrupted() : error;
  }
}

/**
 * Hears what to say if a call into a plugin is late, and "" once it has ended. A worker cannot stop its own busy code, and leaves
 * that to the main thread, which counts processor time and so is fair to a plugin on a busy machine.
 */
type Watch = (ifLate: string) => void;

/** Fails once this thread has waited `timeout` for the work with nothing to do. */
function withDeadline<T>(work: Promise<T>, timeout: number, late: () => Error): Promise<T> {
  const start = performance.eventLoopUtilization();
  return new Promise<T>((resolve, reject) => {
    const check = () => performance.eventLoopUtilization(start).idle > timeout && reject(late());
    const timer = setInterval(check, Math.min(timeout / 4, 1000));
    work.then(resolve, reject).finally(() => clearInterval(timer));
  });
}

const QUICK_MS = 50;

/** The calls into a bundled model that can take long. */
const LONG_CALLS = ["fit", "task", "leaveOneOut"];

/** A guard takes a thread of its own, so a kind of call that was quick last time goes without one. */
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
  watch?: Watch,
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
    const ifLate = `Plugin ${plugin.name}: ${method} of model ${model.id} gave no answer in ${seconds} seconds. If it is only slow, raise --timeout.`;
    const late = () => new SpotkickError("plugin", ifLate);
    let result: T | undefined;
    watch?.(ifLate);
    try {
      result = watch ? call() : runStoppably(call, { timeout, late });
      if (!(result instanceof Promise)) return result;
      return withDeadline(result, timeout, late).finally(() => watch?.("")) as T;
    } finally {
      if (!(result instanceof Promise)) watch?.("");
    }
  };
}
