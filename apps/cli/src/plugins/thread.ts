// The entry of the thread in which a plugin is first loaded, or checked.
import { parentPort, workerData } from "node:worker_threads";
import { messageOf } from "@spotkick/core";
import type { CheckRequest } from "./check.ts";
import { loadPlugin, type PluginSource } from "./load.ts";

const { source, check } = workerData as { source: PluginSource; check?: CheckRequest };
const send = (message: unknown) => parentPort!.postMessage(message);

if (check) {
  await (await import("./check.ts")).runChecks(await loadPlugin(source), check, send);
  send(undefined);
} else send(await loadPlugin(source).then(() => undefined, messageOf));
