import { printable } from "@spotkick/report/table";

/** Tells the user something on standard error, which never mixes with the result. */
export function note(message: string): void {
  // A progress bar may hold the line.
  const clear = process.stderr.isTTY ? "\r\x1b[K" : "";
  process.stderr.write(`${clear}${printable(message)}\n`);
}

export function warn(message: string): void {
  note(`Warning: ${message}`);
}
