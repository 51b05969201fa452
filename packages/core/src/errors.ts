/** `input`, `usage` and `limit` are the user's to mend, `data` means that a model cannot use this data. */
export type ErrorCode =
  "input" | "usage" | "limit" | "data" | "plugin" | "output" | "worker" | "cancelled";

/** One option with a value, or one entry of an option such as `columns`. */
export interface Setting {
  option: string;
  key?: string;
  value: string | true;
}

/** Something that only the user can settle, and the option that holds the answer. */
export interface Question extends Omit<Setting, "value"> {
  text: string;
  /** The values to choose among. With none, the option is a switch. */
  choices: string[];
}

/** An error whose message is written for the user. An app words its remedies as flags or controls. */
export class SpotkickError extends Error {
  override readonly name = "SpotkickError";
  readonly code: ErrorCode;
  /** The name of the file that was being read, if the error is about one. */
  declare file?: string;
  declare questions?: Question[];
  /** Answers to all the questions that were tried and passed the checks, best first. */
  declare tries?: Setting[][];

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
