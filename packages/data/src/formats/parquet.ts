import { isSpotkickError, messageOf, SpotkickError } from "@spotkick/core";
import { parquetMetadata, parquetRead, parquetSchema, type SchemaTree } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { checkCount, checkSize } from "../limits.ts";
import { type Table, tableOfFields, valueAt } from "./table.ts";

/** The paths of the single values in a column. Lists and maps hold none. */
function leavesOf({ element, children, path }: SchemaTree): string[][] {
  if (children.length === 0) return [path];
  return element.converted_type || element.logical_type ? [] : children.flatMap(leavesOf);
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
    throw new SpotkickError(
      "input",
      `${name} is a damaged or incomplete Parquet file (${messageOf(cause)}). Write it again.`,
      { cause },
    );
  }
}
