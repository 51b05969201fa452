import { TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { SpotkickError } from "@spotkick/core";
import { quoted } from "../wording.ts";

/** A text in pieces, so that a long one is never in memory whole. Each call starts afresh. */
export type Text = () => Iterable<string>;

const PIECE_BYTES = 1 << 16;

export const ENCODING_REMEDY =
  'Save the file as "CSV UTF-8", or name its encoding: --encoding windows-1252 for Excel\'s plain CSV, --encoding utf-16le for its "Unicode Text".';

/** Encodings are never guessed: detectors misread too many small files. */
export function* decode(name: string, bytes: Uint8Array, encoding = "utf-8"): Generator<string> {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    for (let end = PIECE_BYTES; end - PIECE_BYTES < bytes.length; end += PIECE_BYTES) {
      yield decoder.decode(bytes.subarray(end - PIECE_BYTES, end), { stream: end < bytes.length });
    }
  } catch (cause) {
    const problem =
      cause instanceof TypeError
        ? `${name} is not ${encoding.toUpperCase()} text`
        : `${quoted(encoding)} is not an encoding that can be read`;
    throw new SpotkickError("input", `${problem}. ${ENCODING_REMEDY}`, { cause });
  }
}
