import { createRunner } from "@spotkick/core";
import { definePlugin } from "@spotkick/notation";
import { PLUGINS } from "../plugins.ts";
import type { Reply } from "./worker.ts";

/** A bundled model's id, which is empty for the default, or what the user has typed. */
export type ModelChoice = string | { kind: "formula" | "equations"; text: string };

/** Most useful first. Models whose covariates depend on the outcomes forecast badly, and are left out. */
const OFFERED = [
  "crossed",
  "hb-informed",
  "hb",
  "eb",
  "eb-mm",
  "bbbr",
  "outcomes",
  "pooled",
  "raw",
];
const OWN = "my-model";
const PROGRESS_MS = 80;

let reported = 0;
function onProgress(label: string, fraction: number): void {
  if (performance.now() - reported < PROGRESS_MS) return;
  reported = performance.now();
  postMessage({ progress: { label, fraction } } satisfies Reply);
}

/** A runner that has the model, and the model as a row of a leaderboard. */
export function runnerFor(choice: ModelChoice = "") {
  const runner = (...more: typeof PLUGINS) => createRunner([...PLUGINS, ...more], { onProgress });
  if (typeof choice === "string")
    return { runner: runner(), candidate: { model: choice, options: {} } };
  const { kind, text } = choice;
  if (kind === "formula") {
    return {
      runner: runner(),
      candidate: { model: "formula", label: text.trim(), options: { formula: text } },
    };
  }
  const own = definePlugin({ id: OWN, model: text, title: "Your model" });
  return { runner: runner(own), candidate: { model: OWN, options: {} } };
}

export function modelChoices() {
  const { runner } = runnerFor();
  return OFFERED.map((id) => ({ id, description: runner.model(id).model.description ?? "" }));
}
