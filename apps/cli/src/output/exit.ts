import { type ErrorCode, isSpotkickError, messageOf, SpotkickError } from "@spotkick/core";
import { note } from "./notes.ts";
import { remedyLines } from "./remedies.ts";

const EXIT_CODES: Partial<Record<ErrorCode, number>> = { cancelled: 130, output: 1, worker: 1 };

let isIntended = false;

/** Ends the process. Always use this, so that `reportEarlyExit` can detect a plugin that calls `process.exit`. */
export function exit(code?: number): never {
  isIntended = true;
  process.exit(code ?? process.exitCode);
}

export const earlyExitError = (plugins: readonly string[]) =>
  new SpotkickError(
    "plugin",
    `Plugin ${plugins.join(" or ")} stopped spotkick before there was a result. Change the plugin to throw an error instead of calling process.exit.`,
  );

/** Reports an error if a plugin ends the process, which would otherwise look like a success with no output. */
export function reportEarlyExit(plugins: readonly string[]): void {
  process.on("exit", () => {
    if (isIntended) return;
    note(`spotkick: ${earlyExitError(plugins).message}`);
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
    `spotkick: Stopped by an unexpected error: ${messageOf(error)}. To see the stack trace, run the command again with the environment variable SPOTKICK_DEBUG=1.`,
  );
  exit(1);
}
