import { SpotkickError } from "@spotkick/core";
import { checkSize } from "../limits.ts";
import type { ReadOptions, Source } from "../source.ts";
import { delimitedReadings } from "./delimited.ts";
import type { Table } from "./table.ts";
import { decode, ENCODING_REMEDY } from "./text.ts";

/** The tables that a file may hold. Its content decides the format, since names often mislead. */
export async function openTables(source: Source, options: ReadOptions): Promise<Table[]> {
  const { name } = source;
  if ("text" in source) return delimitedReadings(name, source.text);
  const bytes = typeof source.bytes === "function" ? await source.bytes() : source.bytes;
  checkSize(name, bytes.length);
  const text = decode(name, bytes, options.encoding);
  if (text.slice(0, 1000).includes("\0")) {
    throw new SpotkickError("input", `${name} is not plain text. ${ENCODING_REMEDY}`);
  }
  return delimitedReadings(name, text);
}
