import { join } from "node:path";
import { fastest, run, scratch } from "../measure.ts";

function succeeds(work: () => unknown): boolean {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}

/** One job of peers/jobs.R. `whole` is the process's time, and `seconds` the job's own if it has one. */
export function inR(job: string, file = "") {
  const { seconds, stdout } = run("Rscript", ["peers/jobs.R", job, file]);
  return { seconds, whole: seconds, ...JSON.parse(stdout.trim().split("\n").at(-1)!) };
}

/** Whether R has the peers. It compiles the Stan program, so that no job is timed with that. */
export const hasR = () => succeeds(() => inR("compile"));

/** The C simulation of 10^8 shootouts, where there is a compiler. */
export function simulateInC(): { seconds: number; winA: number } | undefined {
  const program = join(scratch, "simulate");
  if (!succeeds(() => run("cc", ["-O3", "-march=native", "peers/simulate.c", "-o", program])))
    return undefined;
  const { seconds, stdout } = fastest(() => run(program, []));
  return { seconds, winA: Number(stdout) };
}
