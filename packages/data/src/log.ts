import { groups } from "d3-array";
import { counted, listed } from "./wording.ts";

/** Gathers what the user should know about a reading, over all of its files. */
export class Log {
  readonly #leftOut = new Map<string, number>();
  readonly #notes = new Set<string>();
  readonly details = new Set<string>();
  readonly #skipped = [] as { reason: string; name: string }[];

  /**
   * Counts dropped rows. `reason` completes "3 rows ...". With an empty reason, nothing is logged.
   */
  leaveOut(reason: string, rows: number): void {
    if (rows > 0 && reason) this.#leftOut.set(reason, (this.#leftOut.get(reason) ?? 0) + rows);
  }

  /** `reason` completes "2 files ...". */
  skipFile(reason: string, name: string): void {
    this.#skipped.push({ reason, name });
  }

  note(sentence: string): void {
    this.#notes.add(sentence);
  }

  /** Adds a sentence that is shown only to a user who asks for details. */
  detail(sentence: string): void {
    this.details.add(sentence);
  }

  /** Copies another log's entries into this one. */
  absorb(other: Log): void {
    for (const [reason, rows] of other.#leftOut) this.leaveOut(reason, rows);
    for (const sentence of other.#notes) this.note(sentence);
    for (const sentence of other.details) this.detail(sentence);
  }

  notes(): string[] {
    const leftOut = [
      ...[...this.#leftOut].map(([reason, rows]) => `${counted(rows, "row")} ${reason}`),
      ...groups(this.#skipped, ({ reason }) => reason).map(
        ([reason, files]) =>
          `${counted(files.length, "file")} ${reason} (${listed(files.map(({ name }) => name))})`,
      ),
    ];
    return [...(leftOut.length > 0 ? [`Left out ${leftOut.join("; ")}.`] : []), ...this.#notes];
  }
}
