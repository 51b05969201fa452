import { type ErrorCode, isSpotkickError, messageOf, SpotkickError } from "@spotkick/core";
import { note } from "./notes.ts";
import { remedyLines } from "./remedies.ts";

const EXIT_CODES: Partial<Record<ErrorCode, number>> = { cancelled: 130, output: 1, worker: 1 };

let isOurs = false;

/** The one way out, so that any other can be told from it. */
export function exit(code?: number): never {
  isOurs = true;
  process.exit(code ?? process.exitCode);
}

export const endedTheRun = (plugins: readonly string[]) =>
  new SpotkickError(
    "plugin",
    `Plugin ${plugins.join(" or ")} ended the run before there was a result. It must throw an error, and not call process.exit.`,
  );

/** A plugin can end the process itself, which would pass for a run with nothing to say. */
export function reportEarlyExit(plugins: readonly string[]): void {
  process.on("exit", () => {
    if (isOurs) return;
    note(`spotkick: ${endedTheRun(plugins).message}`);
    process.exitCode = 2;
  });
}

/** Ends the process with one message. A stack trace is shown only on request. */
export function exitWith(error: unknown): never {
  if (process.env.SPOTKICK_DEBUG) console.error(error);
  if (isSpotkickError(error)) {
    for (const line of [`spotkick: ${error.message}`, ...remedyLines(error)]) note(line);
    exit(EXIT_CODES[error.code] ?? 2);
  }
  note(
    `spotkick: Stopped by an unexpected error: ${messageOf(error)}. Set SPOTKICK_DEBUG=1 to see where.`,
  );
  exit(1);
}
