import type { Runner } from "@spotkick/core";

/** What an app lends to a job: its models, and a way to tell the user things as they happen. */
export interface Context {
  runner: Runner;
  note?(message: string): void;
  /** A note that the user need see only on asking. */
  detail?(message: string): void;
  warn?(message: string): void;
  /** Wraps a stretch of busy work, so that the app can interrupt it. */
  guard?<T>(work: () => T): T;
}

export const guarded = <T>({ guard }: Context, work: () => T): T => (guard ? guard(work) : work());

/** Tells the user the warnings, and returns them for the result. */
export function warned(context: Context, warnings: readonly (string | undefined)[]): string[] {
  const given = warnings.filter((warning) => warning !== undefined);
  for (const warning of given) context.warn?.(warning);
  return given;
}
