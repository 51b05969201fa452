// The user's files as input for the worker's jobs, and the result of reading them.
import type { Setting } from "@spotkick/core";
import { computed } from "vue";
import { withAnswers } from "../files/answers.ts";
import type { Input } from "../jobs/read.ts";
import type { OutputOf } from "../jobs/worker.ts";
import { contents } from "./contents.ts";
import { useJob } from "./jobs.ts";
import { change, snapshot, work } from "./work.ts";

export type Facts = NonNullable<OutputOf<"read">["facts"]>;

/** The files and answers to send to a job. It is undefined while there is no file, or a file is still loading. */
export const input = computed<Input | undefined>(() => {
  const { files } = work.data;
  const isReady = files.length > 0 && files.every(({ id, bundled }) => bundled || contents.has(id));
  return isReady ? snapshot(work.data) : undefined;
});

export const reading = useJob("read", () => input.value);

/** The input and a summary of its data. It is undefined until the current files have been read. */
export const ready = computed(() => {
  const facts = reading.output?.facts;
  return facts && input.value && reading.isCurrent() ? { input: input.value, facts } : undefined;
});

/** Records answers for one file or, with no name, for the files together. */
export function answer(name: string | undefined, settings: Setting[]): void {
  // Who an id stands for holds in every file, whichever one raised the question.
  const isShared = settings.some(({ option }) => option === "sharedIds");
  const target = work.data.files.find((file) => !isShared && file.name === name) ?? work.data;
  change("Answered a question", () => {
    target.answers = withAnswers(target.answers, settings);
  });
}
