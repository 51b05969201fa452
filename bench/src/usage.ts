// Preloaded into each measured process, which then reports its own CPU time and peak memory.
import { writeSync } from "node:fs";
import { isMainThread } from "node:worker_threads";
import { peakMegabytesOf } from "./memory.ts";

function report(): void {
  const { user, system } = process.cpuUsage();
  writeSync(
    3,
    JSON.stringify({
      cpuSeconds: (user + system) / 1e6,
      peakMegabytes: peakMegabytesOf(process.pid),
    }),
  );
}

if (isMainThread) process.on("exit", report);
