import {
  type ErrorCode,
  isSpotkickError,
  messageOf,
  type Question,
  type Setting,
} from "@spotkick/core";

/** An error as it crosses from the worker to the page. */
export interface Failure {
  message: string;
  code?: ErrorCode;
  /** The name of the file that caused the error. The user's answers are stored with that file. */
  file?: string;
  questions?: Question[];
  tries?: Setting[][];
}

export function failureOf(error: unknown): Failure {
  const message = messageOf(error);
  if (!isSpotkickError(error)) return { message };
  return {
    message,
    code: error.code,
    file: (error as { file?: string }).file,
    questions: error.questions,
    tries: error.tries,
  };
}
