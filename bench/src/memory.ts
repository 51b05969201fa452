import { existsSync, readFileSync } from "node:fs";

/** A process's peak resident memory, which only Linux tells. `maxRSS` would count its parent's too. */
export function peakMegabytesOf(pid: number): number {
  const status = `/proc/${pid}/status`;
  return existsSync(status)
    ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync(status, "utf8"))?.[1]) / 1024
    : Number.NaN;
}
