import type { Random } from "../math/random.ts";
import { effectRecorder } from "./effect-draws.ts";
import type { Chain, ChainSettings, Sampler, Target } from "./kernel.ts";
import { nutsKernel } from "./nuts-kernel.ts";

const REPORT_EVERY = 16;

const NO_TRAJECTORIES = {
  divergences: 0,
  maxDepthHits: 0,
  gradients: 0,
  stepSize: 0,
  covariance: new Float64Array(0),
};

/** Runs one chain on this thread. To run several, on workers, use `samplePosterior`. */
export function sampleChain(
  target: Target | Sampler,
  settings: ChainSettings,
  random: Random,
  progress: (fraction: number) => void = () => {},
): Chain {
  const { draws, warmup = 1000, effectDraws = draws } = settings;
  const kernel =
    typeof target === "function"
      ? target(random, warmup)
      : nutsKernel(target, settings, warmup, random);
  const report = (done: number) => done % REPORT_EVERY === 0 && progress(done / (warmup + draws));

  for (let done = 1; done <= warmup; done++) {
    kernel.tune(done);
    report(done);
  }

  const values = Array.from(kernel.keep(), () => new Float64Array(draws));
  const recorder = kernel.effects && effectRecorder(kernel.effects().length, draws, effectDraws);
  for (let draw = 0; draw < draws; draw++) {
    kernel.step();
    const kept = kernel.keep();
    for (let i = 0; i < kept.length; i++) values[i]![draw] = kept[i]!;
    recorder?.record(kernel.effects!(), draw);
    report(warmup + draw + 1);
  }
  return { ...(kernel.report?.() ?? NO_TRAJECTORIES), values, effects: recorder?.effects };
}
