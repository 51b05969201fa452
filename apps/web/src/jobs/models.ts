import { createRunner } from "@spotkick/core";
import { definePlugin } from "@spotkick/notation";
import type { Note } from "@spotkick/report/table";
import type { Context } from "@spotkick/workflow";
import type { WrittenModel } from "../work/shape.ts";
import { otherCores } from "./cores.ts";
import { reply } from "./messages.ts";
import { PLUGINS } from "./plugins.ts";

/** A bundled model's id, which is empty for the default, or what the user has written. */
export type ModelChoice = string | WrittenModel;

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
  reply({ progress: { label, fraction } });
}

const equationsOf = (choice: ModelChoice) =>
  typeof choice !== "string" && choice.kind === "equations" ? choice : undefined;

const pluginsWith = (written?: WrittenModel) =>
  written
    ? [...PLUGINS, definePlugin({ id: OWN, model: written.text, title: "Your model" })]
    : PLUGINS;

/** What the workflow needs for a model. `told` gathers what it tells the user. */
export function contextFor(choice: ModelChoice = "") {
  const written = equationsOf(choice);
  const runner = createRunner(pluginsWith(written), { onProgress, workers: otherCores(written) });
  const told: Note[] = [];
  const note = (text: string) => told.push({ text, brief: text });
  return {
    runner,
    told,
    note,
    warn: note,
    detail: (text: string) => told.push({ text }),
  } satisfies Context & { told: Note[] };
}

/** A model as a row of a leaderboard. */
export function candidateFor(choice: ModelChoice) {
  if (typeof choice === "string") return { model: choice, options: {} };
  const { kind, text } = choice;
  return kind === "formula"
    ? { model: "formula", label: text.trim(), options: { formula: text } }
    : { model: OWN, options: {} };
}

/** Another worker's share of a long job. */
export function runTask({
  written,
  task,
  input,
}: {
  written?: WrittenModel;
  task: string;
  input: unknown;
}) {
  return createRunner(pluginsWith(written)).runTask(task, input, (share) =>
    onProgress(task, share),
  );
}

export function modelChoices() {
  const { runner } = contextFor();
  return OFFERED.map((id) => ({ id, description: runner.model(id).model.description ?? "" }));
}
