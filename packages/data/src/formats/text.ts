import { TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { SpotkickError } from "@spotkick/core";
import { quoted } from "../wording.ts";

/** Encodings are never guessed: detectors misread too many small files. */
export function decode(name: string, bytes: Uint8Array, encoding = "utf-8"): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    const problem =
      cause instanceof TypeError
        ? `${name} is not ${encoding.toUpperCase()} text`
        : `${quoted(encoding)} is not an encoding that can be read`;
    throw new SpotkickError("input", `${problem}. ${ENCODING_REMEDY}`, { cause });
  }
}

export const ENCODING_REMEDY =
  'Save the file as "CSV UTF-8", or name its encoding: --encoding windows-1252 for Excel\'s plain CSV, --encoding utf-16le for its "Unicode Text".';
