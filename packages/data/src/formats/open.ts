import { isSpotkickError, SpotkickError } from "@spotkick/core";
import { group } from "d3-array";
import { checkCount, checkSize, JSON_NAME, LIMITS } from "../limits.ts";
import type { Log } from "../log.ts";
import { overlay, type Reading } from "../reading/reading.ts";
import { type Resolved, resolver } from "../reading/resolve.ts";
import type { ReadOptions, Source } from "../source.ts";
import { badInput } from "../wording.ts";
import { delimitedReadings } from "./delimited.ts";
import type { StatsBombFile } from "./statsbomb.ts";
import type { Table } from "./table.ts";
import { decode, encodingError, piecesOf, type Text } from "./text.ts";

/** Formats that people try and that are not read, by their first bytes. */
const UNREAD = {
  "\xd0\xcf\x11\xe0": "an old Excel workbook, or one with a password. Save it as .xlsx or CSV",
  "\x1f\x8b": "compressed. Unpack it first",
  "%PDF-": "a PDF. Copy its table into a spreadsheet, and save that as .xlsx or CSV",
};

const JSON_START = /^\s*(?:\{\s*["}]|\[\s*[[{\]])/;
const HTML_START = /^\s*<(?:[!?]|html|head|body|meta|style|div|table)/i;

/** StatsBomb's files of player positions, which are large and not needed. */
const STATSBOMB_POSITIONS = /(?:^|[\\/])three-sixty[\\/]\d+\.json$/;

type Guard = ReadOptions["guard"];
type Stream = NonNullable<Source["stream"]>;

/**
 * Estimates a large file's rows by counting a character such as the newline, to refuse too many
 * early.
 */
function countMarks(name: string, { size, pieces }: Stream, mark: string): number | undefined {
  if (size <= LIMITS.rows) return undefined;
  const code = mark.charCodeAt(0);
  let marks = 0;
  for (const piece of pieces()) {
    for (let at = piece.indexOf(code); at >= 0; at = piece.indexOf(code, at + 1)) marks++;
    // The header has a mark too.
    checkCount(name, marks - 1, "rows");
  }
  return marks;
}

async function openText(
  name: string,
  text: Text,
  stream: Stream,
  guard: Guard = (work) => work(),
): Promise<Table[] | StatsBombFile> {
  const [start = ""] = text();
  const whole = () => [...text()].join("");
  if (start.includes("\0"))
    throw encodingError(
      `${name} holds NUL characters, so it is probably UTF-16 text or not text at all.`,
      ["utf-16le"],
    );
  if (JSON_START.test(start) || JSON_NAME.test(name)) {
    checkSize(name, stream.size, LIMITS.documentBytes);
    for (const mark of "{[") countMarks(name, stream, mark);
    const { openJson } = await import("./json.ts");
    return guard(() => openJson(name, whole()));
  }
  if (HTML_START.test(start)) {
    checkSize(name, stream.size, LIMITS.pageBytes);
    const { openHtml } = await import("./html.ts");
    return guard(() => openHtml(name, whole()));
  }
  const lines = countMarks(name, stream, "\n");
  return delimitedReadings(name, text).map((table) => ({ ...table, lines }));
}

/** The content decides the format, since names mislead: FBref's ".xls" is HTML. */
async function openFile(source: Source, encoding?: string, guard?: Guard) {
  const { name } = source;
  if ("text" in source)
    return openText(name, () => [source.text], { size: 0, pieces: () => [] }, guard);
  const load = async () => (typeof source.bytes === "function" ? source.bytes() : source.bytes);
  const bytes = source.stream ? undefined : await load();
  const stream = source.stream ?? { size: bytes!.length, pieces: () => piecesOf(bytes!) };
  checkSize(name, stream.size);
  const [first = []] = stream.pieces();
  const start = String.fromCharCode(...first.slice(0, 8));
  if (start.startsWith("PK\x03\x04"))
    return (await import("./xlsx.ts")).openXlsx(name, bytes ?? (await load()));
  if (start.startsWith("PAR1"))
    return (await import("./parquet.ts")).openParquet(name, bytes ?? (await load()));
  for (const [signature, problem] of Object.entries(UNREAD)) {
    if (start.startsWith(signature)) throw badInput(`${name} is ${problem}.`);
  }
  return openText(name, () => decode(name, stream.pieces(), encoding), stream, guard);
}

export interface Opened extends Resolved {
  optional?: boolean;
  /** A workbook's sheets, a page's tables, or a text as each separator would split it. */
  tables: Table[];
}

/** Opens a single file, and returns its tables. */
export async function openAlone(source: Source, reading: Reading = {}): Promise<Table[]> {
  const opened = await openFile(source, overlay(source.reading, reading).encoding);
  if (Array.isArray(opened)) return opened;
  return [(await import("./statsbomb.ts")).statsBombTable([opened])];
}

/** Opens one file at a time. StatsBomb's files refer to each other, so they end as one table. */
export async function openFiles(
  sources: readonly Source[],
  options: ReadOptions,
  log: Log,
  visit: (opened: Opened) => void,
): Promise<void> {
  if (sources.length === 0 && !options.earlier?.length)
    throw new SpotkickError("usage", "Name at least one file to read.");
  checkCount("The input", sources.length, "files");
  const resolve = resolver(sources, options);
  const statsBomb: (StatsBombFile & Pick<Source, "role">)[] = [];
  for (const [done, source] of sources.entries()) {
    const { name, optional, role } = source;
    try {
      const resolved = resolve(source);
      if (source.credit) log.detail(`The source of ${name} is ${source.credit}.`);
      if (optional && STATSBOMB_POSITIONS.test(name))
        log.skipFile("of StatsBomb's player positions", name);
      else {
        const opened = await openFile(source, resolved.options.encoding, options.guard);
        if (Array.isArray(opened)) visit({ ...resolved, optional, tables: opened });
        else statsBomb.push({ ...opened, role });
      }
    } catch (error) {
      if (error instanceof RangeError && /call stack/.test(error.message))
        throw new SpotkickError(
          "limit",
          `${name} is nested too deeply to be a table. Export it as a flat list.`,
        );
      if (isSpotkickError(error)) error.file = name;
      throw error;
    }
    options.onProgress?.(done + 1, sources.length);
  }
  for (const files of group(statsBomb, ({ role }) => role === "training").values()) {
    const { statsBombTable } = await import("./statsbomb.ts");
    const file = files.length > 1 ? "StatsBomb's events" : files[0]!.name;
    visit({ ...resolve(files[0]!), file, tables: [statsBombTable(files, log)] });
  }
}
