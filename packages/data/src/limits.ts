import { SpotkickError } from "@spotkick/core";
import { figure } from "./wording.ts";

const MB = 1_000_000;

/** Input past these sizes is refused. All the penalties ever recorded are far below them. */
export const LIMITS = {
  /** One CSV, TSV or Parquet file. */
  fileBytes: 400 * MB,
  /** A JSON or HTML file or an unpacked workbook, which is held in memory as a whole. */
  documentBytes: 250 * MB,
  /** In one file, and in all files together. */
  rows: 5_000_000,
  columns: 2_000,
  /** Rows times the columns that are held in memory. */
  cells: 100_000_000,
  files: 50_000,
} as const;

/** Refuses a file by its size, which lets an app do so before it reads the file. */
export function checkSize(name: string, bytes: number, limit: number = LIMITS.fileBytes): void {
  if (bytes <= limit) return;
  throw new SpotkickError(
    "limit",
    `${name} holds more than the limit of ${limit / MB} MB. Cut it down to its penalties, or split it.`,
  );
}

export function checkCount(
  name: string,
  count: number,
  what: "rows" | "columns" | "cells" | "files",
): void {
  if (count <= LIMITS[what]) return;
  throw new SpotkickError(
    "limit",
    `${name} has more than the limit of ${figure(LIMITS[what])} ${what}. Cut it down to what is needed.`,
  );
}
