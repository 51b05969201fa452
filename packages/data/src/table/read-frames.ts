import { openFiles } from "../formats/open.ts";
import { checkCount } from "../limits.ts";
import type { Log } from "../log.ts";
import type { ReadOptions, Source } from "../source.ts";
import { quoted } from "../wording.ts";
import { chooseHeader, wantedTables } from "./choose.ts";
import { ChosenColumns, checkFields } from "./chosen.ts";
import type { Frame } from "./frame.ts";
import { foundBy, type Header } from "./header.ts";
import { type Layout, tellingFields } from "./layout.ts";
import { noHeaderError } from "./no-header.ts";
import { scan } from "./scan.ts";

/** Says which columns were taken for the required fields, where their headers are not ours. */
function remarkOnAliases(header: Header, log: Log): void {
  const { layout, fields, titles } = header;
  const aliased = tellingFields(layout, fields)
    .filter((field) => foundBy(header, field) === "alias")
    .map((field) => `${quoted(titles[fields.get(field)!]!)} as ${field}`);
  if (aliased.length > 0) log.remark(`Used ${aliased.join(", ")}.`);
}

/** The pipeline that every file goes through: bytes, tables, header, columns, and then `read`. */
export async function readFrames(
  sources: readonly Source[],
  layouts: readonly Layout[],
  given: ReadOptions,
  log: Log,
  read: (frame: Frame, layout: Layout) => void,
): Promise<void> {
  const options = { ...given, columns: checkFields(given.columns) };
  const chosen = new ChosenColumns(options);
  let rows = 0;
  for await (const { name, optional, tables: all } of openFiles(sources, options, log)) {
    const tables = wantedTables(name, all, options);
    const header = chooseHeader(name, tables, layouts, options, log);
    if (header) {
      chosen.see(name, header);
      if (sources.length === 1) chosen.check();
      const frame = scan(name, header, log);
      remarkOnAliases(header, log);
      read(frame, header.layout);
      rows += frame.length;
      checkCount("The input", rows, "rows");
    } else if (optional) log.skipFile("without the columns that are needed", name);
    else throw noHeaderError(name, tables, layouts, options);
  }
  chosen.check();
}
