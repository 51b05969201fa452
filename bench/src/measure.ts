import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const BENCH = join(import.meta.dirname, "..");

export const scratch = mkdtempSync(join(tmpdir(), "spotkick-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

let outputs = 0;
/** A flag to write to a new file, since the CLI writes over little. */
export const outTo = (ending: string) => ["--out", join(scratch, `out-${++outputs}.${ending}`)];

export interface Measured {
  seconds: number;
  cpuSeconds: number;
  peakMegabytes: number;
  stdout: string;
}

/** Runs a whole process from the bench folder. CPU and memory are known only for Node's. */
export function run(command: string, args: readonly string[]): Measured {
  const started = performance.now();
  const { status, stdout, stderr, output, error } = spawnSync(command, args, {
    cwd: BENCH,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0)
    throw new Error(`${[command, ...args].join(" ")} failed: ${error?.message ?? stderr}`);
  const { cpuSeconds, peakMegabytes } = JSON.parse(output[3] || "{}");
  return { seconds, cpuSeconds, peakMegabytes: peakMegabytes ?? Number.NaN, stdout };
}

export const node = (...args: string[]) =>
  run(process.execPath, ["-r", join(BENCH, "dist/usage.cjs"), ...args]);

export const spotkick = (...args: string[]) =>
  node(join(BENCH, "../apps/cli/dist/main.js"), ...args);

export const resultOf = (...args: string[]) =>
  JSON.parse(spotkick(...args, "--format", "json").stdout);

/** Runs one of in-node.ts's jobs in a fresh process. `seconds` is the time inside it. */
export function inNode(job: string, ...args: string[]) {
  const measured = node(join(BENCH, "dist/in-node.js"), job, ...args);
  return { ...measured, ...(JSON.parse(measured.stdout) as { seconds: number; answer: number }) };
}

const repeat = <T extends { seconds: number }>(count: number, measure: () => T) =>
  Array.from({ length: count }, measure).sort((a, b) => a.seconds - b.seconds);

/** Our side is the median of five runs. */
export const typical = <T extends { seconds: number }>(measure: () => T) => repeat(5, measure)[2]!;

/** A peer's side is the faster of two, so that noise never counts for us. */
export const fastest = <T extends { seconds: number }>(measure: () => T) => repeat(2, measure)[0]!;
