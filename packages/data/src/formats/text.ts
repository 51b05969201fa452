import { TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { pointOf, Refusal } from "../reading/refusal.ts";
import { quoted } from "../wording.ts";

/** A text in pieces, so that a long one is never in memory whole. Each call starts afresh. */
export type Text = () => Iterable<string>;

const PIECE_BYTES = 1 << 16;

/** Excel saves its plain CSV as windows-1252, and its "Unicode Text" as UTF-16. */
export function encodingRefusal(problem: string, likely: string[], cause?: unknown): Refusal {
  const choices = ["windows-1252", "utf-16le"];
  const question = { text: "Which encoding has it?", option: "encoding", choices };
  return new Refusal(
    [pointOf(`${problem} Save it as "CSV UTF-8", or name its encoding.`, question, likely)],
    { cause },
  );
}

/** Encodings are never guessed: detectors misread too many small files. */
export function* decode(name: string, bytes: Uint8Array, encoding = "utf-8"): Generator<string> {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    for (let end = PIECE_BYTES; end - PIECE_BYTES < bytes.length; end += PIECE_BYTES) {
      yield decoder.decode(bytes.subarray(end - PIECE_BYTES, end), { stream: end < bytes.length });
    }
  } catch (cause) {
    if (!(cause instanceof TypeError)) {
      throw encodingRefusal(
        `${quoted(encoding)} is not an encoding that can be read, so ${name} was not.`,
        [],
        cause,
      );
    }
    const likely = bytes.subarray(0, 100).includes(0) ? "utf-16le" : "windows-1252";
    throw encodingRefusal(`${name} is not ${encoding.toUpperCase()} text.`, [likely], cause);
  }
}
