export interface TaskProgress {
  /** Reports the share of this task that is done. It throws once the run is cancelled. */
  progress(fraction: number): void;
}

/**
 * Work that may run on a worker, once a plugin lists it in `tasks`. Input and output are plain data,
 * and the input names its own random stream, so that the result is the same wherever it runs.
 */
export interface PluginTask<Input = never, Output = unknown> {
  name: string;
  run(input: Input, context: TaskProgress): Output | Promise<Output>;
}

export interface MapOptions<Input = never, Output = unknown> {
  /** What the progress bar says. */
  label: string;
  /** The whole job is known to take over half a second, so start workers at once. */
  heavy?: boolean;
  /** It runs code that may hang or crash, so it goes to workers even if there is only one. */
  risky?: boolean;
  /** Stands in for the output of an input whose worker died. Without it, the whole job fails. */
  rescue?(error: unknown, input: Input): Output;
}

/** Runs a task on every input, and gives the outputs in the same order. */
export type MapTasks = <Input, Output>(
  task: PluginTask<Input, Output>,
  inputs: readonly Input[],
  options: MapOptions<Input, Output>,
) => Promise<Output[]>;

/** An app's way to run tasks elsewhere. Each worker hands them to its own `Runner.runTask`. */
export interface Workers {
  size: number;
  run(task: string, input: unknown, progress: (fraction: number) => void): Promise<unknown>;
}
