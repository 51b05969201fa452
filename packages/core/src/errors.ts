/**
 * The kind of error. `input`, `usage` and `limit` mean that the user must change something. `data`
 * means that a model cannot use this data.
 */
export type ErrorCode =
  "input" | "usage" | "limit" | "data" | "plugin" | "output" | "worker" | "cancelled";

/** One option with a value, or one entry of an option such as `columns`. */
export interface Setting {
  option: string;
  key?: string;
  value: string | true;
}

/** A question that only the user can answer, with the option that takes the answer. */
export interface Question extends Omit<Setting, "value"> {
  text: string;
  /** The values to choose from. If the list is empty, the option is a switch. */
  choices: string[];
}

/**
 * An error whose message is written for the user. The CLI shows its `questions` and `tries` as
 * flags, and the app as controls.
 */
export class SpotkickError extends Error {
  override readonly name = "SpotkickError";
  readonly code: ErrorCode;
  /** The name of the file that was being read, if the error is about one. */
  declare file?: string;
  declare questions?: Question[];
  /** Sets of answers to the questions that are known to work, best first. */
  declare tries?: Setting[][];

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** Checks the error's name and not its class, because a plugin may bring its own copy of core. */
export function isSpotkickError(error: unknown): error is SpotkickError {
  return (error as { name?: unknown } | null | undefined)?.name === "SpotkickError";
}

/** The message of whatever was thrown. */
export function messageOf(error: unknown): string {
  return String((error as { message?: unknown } | null | undefined)?.message ?? error);
}
