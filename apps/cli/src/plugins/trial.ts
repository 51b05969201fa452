// The entry of the thread in which a plugin is first loaded.
import { parentPort, workerData } from "node:worker_threads";
import { messageOf } from "@spotkick/core";
import { loadPlugin } from "./load.ts";

parentPort!.postMessage(await loadPlugin(workerData).then(() => undefined, messageOf));
