import { closeSync, createReadStream, openSync, readdirSync, readSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { isSpotkickError, messageOf, SpotkickError } from "@spotkick/core";
import { bundledSource, checkCount, checkSize, type Source } from "@spotkick/data";

const BUNDLED = "bundled:";
const DATA_FILE = /\.(?:csv|tsv|tab|txt|xls[xm]?|ods|parquet|json|jsonl|ndjson|html?)$/i;
/** Hidden files, the lock files of open workbooks, and installed packages. */
const NOT_DATA = /^(?:\.|~\$|node_modules$)/;

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder. Check the path",
  ENOTDIR: "there is no such file or folder. Check the path",
  EACCES: "permission is denied. Make it readable, or use a copy",
  EISDIR: "it is a folder. Name one file",
};

function unreadable(name: string, error: unknown): SpotkickError {
  if (isSpotkickError(error)) return error;
  const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error);
  return new SpotkickError("input", `Cannot read ${name}: ${cause}.`);
}

function attempt<T>(path: string, access: () => T): T {
  try {
    return access();
  } catch (error) {
    throw unreadable(path, error);
  }
}

/** A pipe does not know its size, so it is refused as soon as it passes the limit. */
function streamSource(name: string, open: () => AsyncIterable<Buffer>): Source {
  async function bytes() {
    const chunks: Buffer[] = [];
    let size = 0;
    try {
      for await (const chunk of open()) {
        size += chunk.length;
        checkSize(name, size);
        chunks.push(chunk);
      }
      return Buffer.concat(chunks);
    } catch (error) {
      throw unreadable(name, error);
    }
  }
  return { name, bytes };
}

function standardInput(): AsyncIterable<Buffer> {
  if (!process.stdin.readableEnded) return process.stdin;
  throw new SpotkickError(
    "usage",
    "A dash stands for standard input, which can be read only once. Use - for one file, and give the others by name.",
  );
}

const LARGE_BYTES = 10_000_000;

function* piecesOf(path: string): Generator<Uint8Array> {
  const file = attempt(path, () => openSync(path, "r"));
  const piece = Buffer.alloc(1 << 16);
  const readPiece = () => attempt(path, () => readSync(file, piece));
  try {
    for (let size = readPiece(); size > 0; size = readPiece()) yield piece.subarray(0, size);
  } finally {
    closeSync(file);
  }
}

/** The source for a path, for `-` (standard input) or for `bundled:NAME`. Nothing is read yet. */
export function sourceOf(path: string): Source {
  if (path === "-") return streamSource("standard input", standardInput);
  if (path.startsWith(BUNDLED)) return bundledSource(path.slice(BUNDLED.length));
  const stats = attempt(path, () => statSync(path));
  if (!stats.isFile()) return streamSource(path, () => createReadStream(path));
  checkSize(path, stats.size);
  return {
    name: path,
    stream:
      stats.size > LARGE_BYTES ? { size: stats.size, pieces: () => piecesOf(path) } : undefined,
    bytes: () => readFile(path).catch((error) => Promise.reject(unreadable(path, error))),
  };
}

/** Adds the data files in a folder and those below it. Links to folders are not followed. */
function gather(folder: string, paths: string[]): string[] {
  for (const entry of attempt(folder, () => readdirSync(folder, { withFileTypes: true }))) {
    if (NOT_DATA.test(entry.name)) continue;
    if (entry.isDirectory()) gather(join(folder, entry.name), paths);
    else if (DATA_FILE.test(entry.name)) paths.push(join(folder, entry.name));
    checkCount(folder, paths.length, "files");
  }
  return paths;
}

function folderSources(folder: string): Source[] {
  const paths = gather(folder, []).sort();
  if (paths.length > 0) return paths.map((path) => ({ ...sourceOf(path), optional: true }));
  throw new SpotkickError(
    "input",
    `${folder} holds no CSV, TSV, xlsx, Parquet, JSON or HTML file. Check the folder, or give each data file's own path.`,
  );
}

function isFolder(path: string): boolean {
  if (path === "-" || path.startsWith(BUNDLED)) return false;
  return attempt(path, () => statSync(path)).isDirectory();
}

/** The sources for these paths. A folder gives all the data files in it. */
export function sourcesOf(paths: readonly string[]): Source[] {
  return paths.flatMap((path) => (isFolder(path) ? folderSources(path) : sourceOf(path)));
}
