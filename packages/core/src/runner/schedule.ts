import type { MapOptions, PluginTask, Workers } from "../contract/tasks.ts";

/** Starting workers costs about a fifth of a second, so shorter jobs run on the main thread. */
const WORTH_WORKERS_MS = 600;

interface Scheduler {
  workers: Workers | undefined;
  /** The key by which workers find the task. */
  key: string;
  runHere<Input, Output>(
    task: PluginTask<Input, Output>,
    input: Input,
    progress: (fraction: number) => void,
  ): Output | Promise<Output>;
  progress(fraction: number): void;
}

/**
 * Runs a task on each input. It starts on this thread, and moves to workers once the timing shows
 * that they would be faster.
 */
export async function schedule<Input, Output>(
  task: PluginTask<Input, Output>,
  inputs: readonly Input[],
  { heavy, risky, rescue }: MapOptions<Input, Output>,
  { workers, key, runHere, progress }: Scheduler,
): Promise<Output[]> {
  const shares = new Float64Array(inputs.length);
  let done = 0;
  const reporter = (index: number) => (fraction: number) => {
    done += fraction - shares[index]!;
    shares[index] = fraction;
    progress(done / inputs.length);
  };

  const outputs: Output[] = [];
  const started = Date.now();
  let next = 0;
  for (; next < inputs.length; next++) {
    const left = inputs.length - next;
    // The first input runs before the JIT compiler has done its work, and takes about twice as long.
    const slow = ((Date.now() - started) / (next + 1)) * left > WORTH_WORKERS_MS;
    if (workers && (risky || (workers.size > 1 && left > 1 && (heavy || slow)))) break;
    outputs[next] = await runHere(task, inputs[next]!, reporter(next));
    reporter(next)(1);
  }

  // An input is sent only when a worker is free, so that there are never more copies than workers.
  const feed = async (pool: Workers) => {
    while (next < inputs.length) {
      const index = next++;
      const work = pool.run(key, inputs[index], reporter(index)) as Promise<Output>;
      outputs[index] = await (rescue ? work.catch((error) => rescue(error, inputs[index]!)) : work);
      reporter(index)(1);
    }
  };
  if (workers) await Promise.all(Array.from({ length: workers.size }, () => feed(workers)));
  return outputs;
}
