import { type Note, printable } from "@spotkick/report/table";

let isVerbose = false;

export function showDetails(): void {
  isVerbose = true;
}

/** Tells the user something on standard error, which never mixes with the result. */
export function note(message: string): void {
  // Clear the line first, in case a progress bar is on it.
  const clear = process.stderr.isTTY ? "\r\x1b[K" : "";
  process.stderr.write(`${clear}${printable(message)}\n`);
}

export function warn(message: string): void {
  note(`Warning: ${message}`);
}

/** Shows `message` only with `--verbose`. Without that flag it shows `brief`, if there is one. */
export function detail(message: string, brief?: string): void {
  const shown = isVerbose ? message : brief;
  if (shown) note(shown);
}

export function showNotes(notes: readonly Note[]): void {
  for (const { text, brief } of notes) detail(text, brief);
}
