import { columnsFor, createRunner } from "@spotkick/core";
import { definePlugin } from "@spotkick/notation";
import type { Note } from "@spotkick/report/table";
import type { Context } from "@spotkick/workflow";
import { BUNDLED } from "../../../cli/src/session/bundled.ts";
import type { WrittenModel } from "../work/schema.ts";
import { otherCores } from "./cores.ts";
import { reply } from "./messages.ts";

/** A bundled model's id, "" for the default model, or a model that the user wrote. */
export type ModelChoice = string | WrittenModel;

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
    ? [...BUNDLED, definePlugin({ id: OWN, model: written.text, title: "Your model" })]
    : BUNDLED;

/** A workflow context that can run this model. `notes` collects the notes and warnings for the user. */
export function contextFor(choice: ModelChoice = "") {
  const written = equationsOf(choice);
  const runner = createRunner(pluginsWith(written), { onProgress, workers: otherCores(written) });
  const notes: Note[] = [];
  const note = (text: string) => notes.push({ text, brief: text });
  return {
    runner,
    notes,
    note,
    warn: note,
    detail: (text: string) => notes.push({ text }),
  } satisfies Context & { notes: Note[] };
}

/** A model as a row of a leaderboard. */
export function candidateFor(choice: ModelChoice) {
  if (typeof choice === "string") return { model: choice, options: {} };
  const { kind, text } = choice;
  return kind === "formula"
    ? { model: "formula", label: text.trim(), options: { formula: text } }
    : { model: OWN, options: {} };
}

/** Runs one part of a long job, such as a sampler's chain, on behalf of the main worker. */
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

/** The built-in models to offer. Those whose predictors depend on the outcomes forecast badly, and are left out. */
export function modelChoices() {
  const { runner } = contextFor();
  return runner.models.flatMap(
    ({ model: { id, description = "", onRequest, outcomeCovariates } }) =>
      onRequest || columnsFor(outcomeCovariates, runner.options(id)).length > 0
        ? []
        : { id, description },
  );
}
