import {
  closeSync,
  fstatSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { setImmediate } from "node:timers/promises";
import { promisify } from "node:util";
import { messageOf, SpotkickError } from "@spotkick/core";
import { statOf } from "../files.ts";
import { exit } from "./exit.ts";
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

export const causeOf = (error: unknown) =>
  CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error);

/** The whole content, or a generator that yields it in pieces. */
type Content = string | Buffer | Generator<string>;

const piecesOf = (content: Content) =>
  typeof content === "string" || Buffer.isBuffer(content) ? [content] : content;

function writePieces(path: string, content: Content, flag: "w" | "wx", mode?: number): void {
  const file = openSync(path, flag, mode);
  try {
    for (const piece of piecesOf(content)) writeFileSync(file, piece);
    if (flag === "wx") fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** Writes a temporary file and renames it. The write-file-atomic package is not used because it misses a partial write on a full disk. */
function replaceFile(path: string, content: Content, mode: number | undefined): void {
  const partial = `${path}.${process.pid}.partial`;
  try {
    writePieces(partial, content, "wx", mode);
    renameSync(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
}

/** Writes a file completely or not at all, then tells the user that it was written. */
export async function writeOutput(path: string, content: Content): Promise<void> {
  const existing = statOf(path);
  // With a listener, Ctrl-C waits for the write, and so leaves no partial file.
  const stop = () => exit(130);
  process.on("SIGINT", stop);
  try {
    // A device or a pipe must be written to, not replaced.
    if (existing?.isFile() === false) writePieces(path, content, "w");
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

/** Writes to standard output. It is not an error if the reader closes the pipe early, as `head` does. */
export async function print(content: Content): Promise<void> {
  try {
    // Each write reports its own error.
    process.stdout.on("error", () => {});
    for (const piece of piecesOf(content)) {
      // Node's stream writes to a file once, and does not notice if only a part went in.
      if (fstatSync(1).isFile()) writeFileSync(1, piece);
      else await promisify(process.stdout.write.bind(process.stdout, piece, "utf8"))();
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EPIPE") return;
    throw new SpotkickError("output", `Cannot write the whole result: ${causeOf(error)}.`);
  }
}
