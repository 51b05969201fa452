import { SpotkickError } from "@spotkick/core";
import { openTables } from "../formats/open.ts";
import { checkCount } from "../limits.ts";
import type { Log } from "../log.ts";
import type { ReadOptions, Source } from "../source.ts";
import { wordKey } from "../vocabulary/words.ts";
import { quoted } from "../wording.ts";
import { chooseHeader, wantedTables } from "./choose.ts";
import type { Frame } from "./frame.ts";
import type { Header } from "./header.ts";
import type { Layout } from "./layout.ts";
import { astrayError, noHeaderError } from "./no-header.ts";
import { scan } from "./scan.ts";

/** Says which columns were taken for the required fields, where their headers are not ours. */
function remarkOnAliases({ layout, fields, titles }: Header, log: Log): void {
  const aliased = [...new Set(layout.needs.flat(2))]
    .filter((field) => fields.has(field) && !["player", "taker"].includes(field))
    .filter((field) => wordKey(titles[fields.get(field)!]!) !== wordKey(field))
    .map((field) => `${quoted(titles[fields.get(field)!]!)} as ${field}`);
  if (aliased.length > 0) log.remark(`Used ${aliased.join(", ")}.`);
}

/** The pipeline that every file goes through: bytes, tables, header, columns, and then `read`. */
export async function readFrames<Part>(
  sources: readonly Source[],
  layouts: readonly Layout[],
  options: ReadOptions,
  log: Log,
  read: (frame: Frame, layout: Layout) => Part,
): Promise<Part[]> {
  if (sources.length === 0) throw new SpotkickError("usage", "Name at least one file to read.");
  checkCount("The input", sources.length, "files");
  const parts: Part[] = [];
  const strays: { field: string; error: SpotkickError }[] = [];
  const found = new Set<string>();
  let rows = 0;
  for (const [done, source] of sources.entries()) {
    const { name, optional } = source;
    const tables = wantedTables(name, await openTables(source, options), options);
    const header = chooseHeader(name, tables, layouts, options, log);
    if (header) {
      // A mapping may be meant for another of the files, so it only has to fit one of them.
      for (const field of header.fields.keys())
        if (!header.astray.includes(field)) found.add(field);
      for (const field of options.sharedColumns ? [] : header.astray) {
        strays.push({ field, error: astrayError(name, { ...header, astray: [field] }, options) });
      }
      if (sources.length === 1 && strays[0]) throw strays[0].error;
      const frame = scan(name, header, options.columns ?? {}, log);
      remarkOnAliases(header, log);
      parts.push(read(frame, header.layout));
      rows += frame.length;
      checkCount("The input", rows, "rows");
    } else if (optional) log.skipFile("without the columns that are needed", name);
    else throw noHeaderError(name, tables, layouts, options);
    options.onProgress?.(done + 1, sources.length);
  }
  const stray = strays.find(({ field }) => !found.has(field));
  if (stray) throw stray.error;
  return parts;
}
