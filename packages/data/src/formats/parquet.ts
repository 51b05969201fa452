import { isSpotkickError, messageOf } from "@spotkick/core";
import {
  type FileMetaData,
  parquetMetadata,
  parquetRead,
  parquetSchema,
  type SchemaTree,
} from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { checkCount, checkSize } from "../limits.ts";
import { badInput } from "../wording.ts";
import { type Table, tableOfFields, valueAt } from "./table.ts";

/** The paths of the values in a column, where a list or a map is one value. */
function leavesOf({ element, children, path }: SchemaTree): string[][] {
  if (children.length === 0) return [path];
  return element.converted_type || element.logical_type ? [path] : children.flatMap(leavesOf);
}

const ZONE =
  /\b(?:Africa|America|Asia|Atlantic|Australia|Europe|Indian|Pacific|US|Etc)(?:\/[A-Z][\w+-]*)+|\b(?:CET|EET|WET)\b|[+-]\d\d:\d\d(?=\0)/;

/**
 * Returns a formatter for local time. Parquet stores UTC, and the writer's schema names the zone.
 */
function localDays({
  key_value_metadata: entries = [],
}: FileMetaData): ((time: Date) => string) | undefined {
  const schemas = entries.map(({ key, value = "" }) =>
    key === "ARROW:schema" ? atob(value) : value,
  );
  const zone = ZONE.exec(schemas.join())?.[0];
  if (!zone) return undefined;
  const [, hours, minutes] = /^([+-]\d\d):(\d\d)$/.exec(zone) ?? [];
  const offset = hours ? (Number(hours) * 60 + Number(hours[0] + minutes!)) * 60_000 : 0;
  // Swedes write dates as ISO does.
  const format = new Intl.DateTimeFormat("sv", {
    timeZone: hours ? "UTC" : zone,
    dateStyle: "short",
    timeStyle: "medium",
  });
  const known = new Map<number, string>();
  return (time) => known.get(+time) ?? known.set(+time, format.format(+time + offset)).get(+time)!;
}

async function readTable(name: string, bytes: Uint8Array): Promise<Table> {
  const file = new Uint8Array(bytes).buffer;
  const metadata = parquetMetadata(file);
  const paths = parquetSchema(metadata).children.flatMap(leavesOf);
  const length = Number(metadata.num_rows);
  checkCount(name, length, "rows");
  checkCount(name, length * paths.length, "cells");
  const size = metadata.row_groups.reduce((sum, group) => sum + Number(group.total_byte_size), 0);
  checkSize(`${name}, unpacked,`, size);

  const columns = new Map(paths.map(([column]) => [column!, new Array<unknown>(length)]));
  await parquetRead({
    file,
    metadata,
    compressors,
    columns: [...columns.keys()],
    onChunk({ columnName, columnData, rowStart }) {
      const column = columns.get(columnName)!;
      for (let at = 0; at < columnData.length; at++) column[rowStart + at] = columnData[at];
    },
  });
  const toLocal = localDays(metadata);
  for (const { name: title, logical_type: type } of toLocal ? metadata.schema : []) {
    if (type?.type !== "TIMESTAMP" || !type.isAdjustedToUTC || !columns.has(title)) continue;
    columns.set(
      title,
      columns.get(title)!.map((cell) => (cell instanceof Date ? toLocal!(cell) : cell)),
    );
  }
  const fields = paths.map(([column, ...inner]) => ({ cells: columns.get(column!)!, inner }));
  return tableOfFields(
    paths.map((path) => path.join(".")),
    length,
    (row) => fields.map(({ cells, inner }) => valueAt(cells[row], inner)),
  );
}

export async function openParquet(name: string, bytes: Uint8Array): Promise<Table[]> {
  try {
    return [await readTable(name, bytes)];
  } catch (cause) {
    if (isSpotkickError(cause)) throw cause;
    throw badInput(
      `${name} is a damaged or incomplete Parquet file (${messageOf(cause)}). Export or download it again.`,
      cause,
    );
  }
}
