import { TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { isSpotkickError } from "@spotkick/core";
import { problemWith, ReadError } from "../reading/read-error.ts";
import { quoted } from "../wording.ts";

/** A text in pieces, so that a long one is never in memory whole. Each call starts afresh. */
export type Text = () => Iterable<string>;

const PIECE_BYTES = 1 << 16;

export function* piecesOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) yield bytes.subarray(at, at + PIECE_BYTES);
}

/**
 * An error that asks for the encoding. Excel saves CSV as windows-1252, and "Unicode Text" as
 * UTF-16.
 */
export function encodingError(problem: string, likely: string[], cause?: unknown): ReadError {
  const choices = ["windows-1252", "utf-16le"];
  const question = { text: "Which encoding does the file use?", option: "encoding", choices };
  return new ReadError(
    [problemWith(`${problem} Save it as "CSV UTF-8", or name its encoding.`, question, likely)],
    { cause },
  );
}

/** Decodes bytes as text. The encoding is never guessed: detectors misread too many small files. */
export function* decode(
  name: string,
  pieces: Iterable<Uint8Array>,
  encoding = "utf-8",
): Generator<string> {
  let hasNul = false;
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    for (const piece of pieces) {
      hasNul ||= piece.subarray(0, 100).includes(0);
      yield decoder.decode(piece, { stream: true });
    }
    yield decoder.decode();
  } catch (cause) {
    if (isSpotkickError(cause)) throw cause;
    if (!(cause instanceof TypeError)) {
      throw encodingError(
        `Cannot read ${name}, because ${quoted(encoding)} is not a known encoding.`,
        [],
        cause,
      );
    }
    const likely = hasNul ? "utf-16le" : "windows-1252";
    throw encodingError(`${name} is not ${encoding.toUpperCase()} text.`, [likely], cause);
  }
}
