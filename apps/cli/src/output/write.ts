import {
  accessSync,
  constants,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { setImmediate } from "node:timers/promises";
import { messageOf, SpotkickError } from "@spotkick/core";
import { note } from "./notes.ts";

const CAUSES: Record<string, string> = {
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file would be larger than the system allows",
  ENOENT: "its folder does not exist",
  ENOTDIR: "its folder does not exist",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
};

const causeOf = (error: unknown) =>
  CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error);

function statOf(path: string) {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** Refuses, before any work, a destination that cannot be written or that is one of the inputs. */
export function checkDestination(path: string, inputs: readonly string[]): void {
  const refuse = (cause: string) =>
    new SpotkickError("usage", `Cannot write ${path}: ${cause}. Choose another path.`);
  const existing = statOf(path);
  if (existing?.isDirectory()) throw refuse("it is a folder");
  const isSame = (input: string) => {
    const other = statOf(input);
    return other?.ino === existing?.ino && other?.dev === existing?.dev;
  };
  if (existing?.isFile() && inputs.some(isSame)) throw refuse("it is one of the input files");
  try {
    accessSync(existing ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw refuse(causeOf(error));
  }
}

/** Fills a file beside the target and renames it. write-file-atomic would miss a short write on a full disk. */
function replaceFile(path: string, content: string | Buffer, mode: number | undefined): void {
  const partial = `${path}.${process.pid}.partial`;
  try {
    writeFileSync(partial, content, { mode, flag: "wx", flush: true });
    renameSync(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
}

/** Writes a file whole or not at all, and says so. */
export async function writeOutput(path: string, content: string | Buffer): Promise<void> {
  const existing = statOf(path);
  // With a listener, Ctrl-C waits for the write, and so leaves no partial file.
  const stop = () => process.exit(130);
  process.on("SIGINT", stop);
  try {
    // A device or a pipe must be written to, not replaced.
    if (existing?.isFile() === false) writeFileSync(path, content);
    else replaceFile(existing ? realpathSync(path) : path, content, existing?.mode);
  } catch (error) {
    throw new SpotkickError(
      "output",
      `Cannot write ${path}: ${causeOf(error)}. Nothing was changed.`,
    );
  }
  note(`Wrote ${path}.`);
  await setImmediate();
  process.off("SIGINT", stop);
}

/** Writes to standard output. A reader that has seen enough, as `head` does, is no error. */
export function print(text: string | Buffer): Promise<void> {
  return new Promise((resolve, reject) => {
    const settle = (error?: NodeJS.ErrnoException | null) => {
      if (!error || error.code === "EPIPE") resolve();
      else reject(new SpotkickError("output", `Cannot write the result: ${causeOf(error)}.`));
    };
    process.stdout.on("error", settle).write(text, settle);
  });
}
