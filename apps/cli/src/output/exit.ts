import { type ErrorCode, isSpotkickError, messageOf } from "@spotkick/core";
import { note } from "./notes.ts";

const EXIT_CODES: Partial<Record<ErrorCode, number>> = { cancelled: 130, output: 1, worker: 1 };

/** Ends the process with one message. A stack trace is shown only on request. */
export function exitWith(error: unknown): never {
  if (process.env.SPOTKICK_DEBUG) console.error(error);
  if (isSpotkickError(error)) {
    note(`spotkick: ${error.message}`);
    process.exit(EXIT_CODES[error.code] ?? 2);
  }
  note(
    `spotkick: Stopped by an unexpected error: ${messageOf(error)}. Set SPOTKICK_DEBUG=1 to see where.`,
  );
  process.exit(1);
}
