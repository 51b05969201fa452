import type { Runner } from "@spotkick/core";

/**
 * What the CLI or the app passes to every job: the runner with its models, and callbacks for
 * messages to the user.
 */
export interface Context {
  runner: Runner;
  note?(message: string): void;
  /** Receives a note that is shown only if the user asks for details. */
  detail?(message: string): void;
  warn?(message: string): void;
  /** Wraps long synchronous work, so that the app can interrupt it. */
  guard?<T>(work: () => T): T;
}

export const runGuarded = <T>({ guard }: Context, work: () => T): T =>
  guard ? guard(work) : work();

/** Shows the warnings to the user, and returns them to be kept in the result. */
export function reportWarnings(
  context: Context,
  warnings: readonly (string | undefined)[],
): string[] {
  const given = warnings.filter((warning) => warning !== undefined);
  for (const warning of given) context.warn?.(warning);
  return given;
}
