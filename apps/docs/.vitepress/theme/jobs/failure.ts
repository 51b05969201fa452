import { isSpotkickError, messageOf, type Question, type Setting } from "@spotkick/core";

/** An error as it crosses from the worker to the page. */
export interface Failure {
  message: string;
  questions?: Question[];
  tries?: Setting[][];
}

export function failureOf(error: unknown): Failure {
  const message = messageOf(error);
  if (!isSpotkickError(error)) return { message };
  return { message, questions: error.questions, tries: error.tries };
}
