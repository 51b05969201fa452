// What the jobs read, and what came of reading it.
import type { Setting } from "@spotkick/core";
import { computed } from "vue";
import { withAnswers } from "../files/answers.ts";
import type { Input } from "../jobs/read.ts";
import type { OutputOf } from "../jobs/worker.ts";
import { contents } from "./contents.ts";
import { useJob } from "./jobs.ts";
import { change, plain, work } from "./work.ts";

export type Facts = NonNullable<OutputOf<"read">["facts"]>;

/** Undefined while there is no file, or one is still being fetched. */
export const input = computed<Input | undefined>(() => {
  const { files } = work.data;
  const isReady = files.length > 0 && files.every(({ id, bundled }) => bundled || contents.has(id));
  return isReady ? plain(work.data) : undefined;
});

export const reading = useJob("read", () => input.value);

/** What a screen works from, once the files as they now stand have been read. */
export const ready = computed(() => {
  const facts = reading.output?.facts;
  return facts && input.value && reading.isCurrent() ? { input: input.value, facts } : undefined;
});

/** Records answers for one file or, with no name, for the files together. */
export function answer(name: string | undefined, settings: Setting[]): void {
  const target = work.data.files.find((file) => file.name === name) ?? work.data;
  change("Answered a question", () => {
    target.answers = withAnswers(target.answers, settings);
  });
}
