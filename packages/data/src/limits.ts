import { SpotkickError } from "@spotkick/core";
import { figure } from "./wording.ts";

const MB = 1_000_000;

export const JSON_NAME = /\.(?:json|jsonl|ndjson)$/i;

/** Input past these sizes is refused. All the penalties ever recorded are far below them. */
export const LIMITS = {
  /** One CSV, TSV or Parquet file. */
  fileBytes: 400 * MB,
  /** A JSON file or an unpacked workbook, which is held in memory as a whole. */
  documentBytes: 250 * MB,
  /** An HTML page. */
  pageBytes: 50 * MB,
  /** In one file, and in all files together. */
  rows: 5_000_000,
  columns: 2_000,
  /** Rows times the columns that are held in memory. */
  cells: 100_000_000,
  files: 50_000,
} as const;

function limitByName(name: string): number {
  if (/\.html?$/i.test(name)) return LIMITS.pageBytes;
  return JSON_NAME.test(name) ? LIMITS.documentBytes : LIMITS.fileBytes;
}

/** Refuses a file by its size, which lets an app do so before it reads the file. */
export function checkSize(name: string, bytes: number, limit = limitByName(name)): void {
  if (bytes <= limit) return;
  throw new SpotkickError(
    "limit",
    `${name} holds more than the limit of ${limit / MB} MB. Keep only the rows that are penalties, or split it into smaller files.`,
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
    `${name} has more than the limit of ${figure(LIMITS[what])} ${what}. Remove the data that you do not need.`,
  );
}
