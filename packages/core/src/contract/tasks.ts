export interface TaskProgress {
  /** Reports the share of this task that is done. It throws once the run is cancelled. */
  progress(fraction: number): void;
}

/**
 * A piece of work that can run on a worker, if a plugin lists it in `tasks`. Its input and output
 * must be plain data. If it needs random numbers, put a stream key in the input, so that the result
 * is the same wherever it runs.
 */
export interface PluginTask<Input = never, Output = unknown> {
  name: string;
  run(input: Input, context: TaskProgress): Output | Promise<Output>;
}

export interface MapOptions<Input = never, Output = unknown> {
  /** What the progress bar says. */
  label: string;
  /** Set this if the job is known to take over half a second. Workers then start at once. */
  heavy?: boolean;
  /** Set this if the task may hang or crash. It then runs on a worker, even if there is only one. */
  risky?: boolean;
  /** Returns a substitute output for an input whose worker died. Without it, the whole job fails. */
  rescue?(error: unknown, input: Input): Output;
}

/** Runs a task on every input, and gives the outputs in the same order. */
export type MapTasks = <Input, Output>(
  task: PluginTask<Input, Output>,
  inputs: readonly Input[],
  options: MapOptions<Input, Output>,
) => Promise<Output[]>;

/** The pool of workers that an app provides. Each worker passes tasks to its own `Runner.runTask`. */
export interface Workers {
  size: number;
  run(task: string, input: unknown, progress: (fraction: number) => void): Promise<unknown>;
}
