/** `input`, `usage` and `limit` are the user's to mend, `data` means that a model cannot use this data. */
export type ErrorCode =
  "input" | "usage" | "limit" | "data" | "plugin" | "output" | "worker" | "cancelled";

/** An error whose message is written for the user: it names the cause and the remedy. */
export class SpotkickError extends Error {
  override readonly name = "SpotkickError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** Checks by shape, because a plugin may bring its own copy of core. */
export function isSpotkickError(error: unknown): error is SpotkickError {
  return (error as { name?: unknown } | null | undefined)?.name === "SpotkickError";
}

/** The message of whatever was thrown. */
export function messageOf(error: unknown): string {
  return String((error as { message?: unknown } | null | undefined)?.message ?? error);
}
