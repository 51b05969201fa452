import type { FitContext } from "../contract/model.ts";
import { checkNeeds } from "../contract/needs.ts";
import { type OptionValues, resolveOptions } from "../contract/options.ts";
import type { Plugin } from "../contract/plugin.ts";
import type { MapTasks, PluginTask, TaskProgress, Workers } from "../contract/tasks.ts";
import type { Dataset } from "../data/dataset.ts";
import { isSpotkickError, messageOf, SpotkickError } from "../errors.ts";
import { createRandom, type StreamKey } from "../math/random.ts";
import { type CallModel, checkFitResult } from "./answers.ts";
import { bindFit } from "./bind-fit.ts";
import type { Fit, FitRecord } from "./fit.ts";
import { findModel, type RegisteredModel, type Registry, register } from "./registry.ts";
import { schedule } from "./schedule.ts";

// Node and browsers both have it, and the language's own types do not.
declare function structuredClone<T>(value: T): T;

export interface RunnerSettings {
  /** Every random stream derives from it. The default is 1. */
  seed?: number;
  workers?: Workers;
  /**
   * Called with the progress of the outermost job, from 0 to 1. It is called with 1 when the job
   * ends.
   */
  onProgress?(label: string, fraction: number): void;
  /** Cancels the run. It is an `AbortSignal`, or any object with an `aborted` property. */
  signal?: { readonly aborted: boolean };
  /**
   * Third-party plugins. Their models are given a copy of the data, and run on workers in
   * comparisons, so that a bug in one cannot affect the rest.
   */
  outside?: readonly Plugin[];
  /** Wraps every call into a model, so that an app can put a time limit on it. */
  guard?<T>(call: () => T, caller: RegisteredModel, method: string): T;
}

export interface FitSettings {
  options?: Record<string, unknown>;
  /** Gives this fit a different random stream from the model's other fits, as in `["fold", 3]`. */
  stream?: StreamKey;
  /** A fit to nearly the same data, to start from. */
  start?: Fit;
  /** Set this if the fit needs accurate means only, so that a sampler can keep fewer draws. */
  meansOnly?: boolean;
  /** Set this if the data is simulated for a check. See `FitContext.standIn`. */
  standIn?: boolean;
}

/** Holds the registered plugins, and runs their models and tasks. */
export interface Runner extends Readonly<Registry> {
  readonly seed: number;
  model(id: string): RegisteredModel;
  isOutside(id: string): boolean;
  /** Checks a model's options, and fills in the defaults. */
  options(id: string, given?: Record<string, unknown>): OptionValues;
  fit(id: string, data: Dataset, settings?: FitSettings): Promise<Fit>;
  /** Makes a fit from its plain record, which may come from a file or a worker. */
  restore(record: FitRecord): Fit;
  map: MapTasks;
  /**
   * Runs one input of `map` on a worker. The worker's runner must have the same plugins, in the
   * same order.
   */
  runTask(key: string, input: unknown, progress?: (fraction: number) => void): Promise<unknown>;
}

/** What a task is given besides its input, on a worker or on the main thread. */
export interface TaskContext extends TaskProgress {
  runner: Runner;
}

/** A task that may fit models of its own. */
export interface Task<Input = never, Output = unknown> extends PluginTask<Input, Output> {
  run(input: Input, context: TaskContext): Output | Promise<Output>;
}

export function createRunner(plugins: readonly Plugin[], settings: RunnerSettings = {}): Runner {
  const { seed = 1, workers, onProgress, signal, guard = (call) => call() } = settings;
  const registry = register(plugins);
  // Two plugins may give their tasks the same name, so the key includes the task's position.
  const owners = [...registry.plugins, ...registry.models.map(({ model }) => model)];
  const tasks = owners.flatMap((owner) => owner.tasks ?? []);
  const keyOf = (task: PluginTask) => `${tasks.indexOf(task)}: ${task.name}`;
  const contextOf = (progress: TaskProgress["progress"]): TaskContext => ({ runner, progress });
  let depth = 0;

  function stopIfCancelled(): void {
    if (signal?.aborted) throw new SpotkickError("cancelled", "The run was cancelled.");
  }

  /**
   * Only the outermost job reports progress, so that each fit in a comparison does not restart the
   * progress bar.
   */
  async function asJob<T>(label: string, job: (report: (share: number) => void) => Promise<T>) {
    stopIfCancelled();
    const outermost = depth++ === 0;
    try {
      return await job((fraction) => {
        stopIfCancelled();
        if (outermost) onProgress?.(label, fraction);
      });
    } finally {
      depth--;
      if (outermost) onProgress?.(label, 1);
    }
  }

  const mapWith =
    (progress: (fraction: number) => void, call: CallModel = (_, work) => work()): MapTasks =>
    (task, inputs, options) =>
      schedule(task, inputs, options, {
        workers: tasks.includes(task) ? workers : undefined,
        key: keyOf(task),
        runHere: (work, input, report) => call("task", () => work.run(input, contextOf(report))),
        progress,
      });

  function asPluginError(
    { model, plugin }: RegisteredModel,
    method: string,
    error: unknown,
  ): unknown {
    if (isSpotkickError(error)) return error;
    const message = `Plugin ${plugin.name}: ${method} of model ${model.id} failed: ${messageOf(error)}`;
    return new SpotkickError("plugin", message, { cause: error });
  }

  const caller =
    (entry: RegisteredModel): CallModel =>
    (method, call) => {
      try {
        return guard(call, entry, method);
      } catch (error) {
        throw asPluginError(entry, method, error);
      }
    };

  const runner: Runner = {
    ...registry,
    seed,
    model: (id) => findModel(registry, id),
    isOutside: (id) => settings.outside?.includes(runner.model(id).plugin) ?? false,
    options: (id, given = {}) => resolveOptions(id, runner.model(id).model.options ?? {}, given),
    map: (task, inputs, options) =>
      asJob(options.label, (progress) => mapWith(progress)(task, inputs, options)),

    async runTask(key, input, progress = () => {}) {
      const task = tasks.find((listed) => keyOf(listed) === key);
      if (!task)
        throw new SpotkickError(
          "plugin",
          `No plugin has the task "${key}". Load the same plugins, in the same order, on the workers as on the main thread.`,
        );
      return task.run(input as never, contextOf(progress));
    },

    fit: (
      id,
      data,
      { options: given, stream: path = [], start, meansOnly = false, standIn } = {},
    ) =>
      asJob(`Fitting ${id}`, async (progress) => {
        const entry = runner.model(id);
        const { model, plugin } = entry;
        const options = runner.options(id, given);
        caller(entry)("needs", () => checkNeeds(model, options, data));
        const stream = [seed, id, ...path];
        const context: FitContext = {
          options,
          stream,
          random: createRandom(...stream),
          start: start?.record.state,
          meansOnly,
          standIn,
          progress,
          map: mapWith(progress, caller(entry)),
        };
        try {
          const input = runner.isOutside(id) ? structuredClone(data) : data;
          const result = checkFitResult(await guard(() => model.fit(input, context), entry, "fit"));
          return runner.restore({
            model: id,
            plugin: { name: plugin.name, version: plugin.version },
            stateVersion: model.stateVersion ?? 1,
            options,
            stream,
            ...result,
            data,
          });
        } catch (error) {
          throw asPluginError(entry, "fit", error);
        }
      }),

    restore(record) {
      const entry = runner.model(record.model);
      return bindFit(entry.model, record, caller(entry));
    },
  };
  return runner;
}
