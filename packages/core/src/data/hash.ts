import type { Dataset, Labels, Totals } from "./dataset.ts";
import { isLabels } from "./kick-columns.ts";

function mix(hash: number, word: number): number {
  const spread = Math.imul(hash ^ word, 0x85ebca6b);
  const folded = Math.imul(spread ^ (spread >>> 15), 0xc2b2ae35);
  return (folded ^ (folded >>> 13)) + 0x9e3779b9;
}

/** A 32-bit fingerprint of a text. It detects accidents, and is no defence against forgery. */
export function hashText(text: string): number {
  let hash = text.length;
  for (let i = 0; i < text.length; i++) hash = mix(hash, text.charCodeAt(i));
  return hash | 0;
}

const number = new Float64Array(1);
const words = new Int32Array(number.buffer);

function addNumbers(rows: Int32Array, name: string, values?: ArrayLike<number>): void {
  if (!values) return;
  const salt = hashText(name);
  for (let row = 0; row < rows.length; row++) {
    number[0] = Number.isNaN(values[row]) ? Number.MIN_VALUE : values[row]!;
    rows[row] = mix(mix(rows[row]! ^ salt, words[0]!), words[1]!);
  }
}

function addLabels(rows: Int32Array, labels?: Labels): void {
  if (!labels) return;
  const hashes = Int32Array.from(labels.values, hashText);
  for (let row = 0; row < rows.length; row++) {
    rows[row] = mix(rows[row]!, labels.index[row]! < 0 ? 0 : hashes[labels.index[row]!]!);
  }
}

function playerRows(totals: Totals): Int32Array {
  const rows = Int32Array.from(totals.id, hashText);
  for (const name of ["taken", "scored", "saved", "missed"] as const) {
    addNumbers(rows, name, totals[name]);
  }
  for (const name of Object.keys(totals.covariates).sort()) {
    addNumbers(rows, name, totals.covariates[name]);
  }
  return rows;
}

function kickRows({ kicks, takers, keepers }: Dataset): Int32Array {
  const rows = new Int32Array(kicks?.taker.length ?? 0);
  if (!kicks) return rows;
  addLabels(rows, { index: kicks.taker, values: takers.id });
  if (kicks.keeper && keepers) addLabels(rows, { index: kicks.keeper, values: keepers.id });
  addLabels(rows, kicks.competition);
  for (const name of ["outcome", "shootout", "date", "season"] as const) {
    addNumbers(rows, name, kicks[name]);
  }
  for (const name of Object.keys(kicks.columns ?? {}).sort()) {
    const column = kicks.columns![name]!;
    if (isLabels(column)) addLabels(rows, column);
    else addNumbers(rows, name, column);
  }
  return rows;
}

/** Sixteen hex digits that identify the records and kicks, whatever the order of their rows. */
export function dataHash(data: Dataset): string {
  const tables = [playerRows(data.takers), kickRows(data)];
  if (data.keepers) tables.push(playerRows(data.keepers));
  const sum = (salt: number) => {
    let total = 0;
    tables.forEach((rows, table) => {
      for (let row = 0; row < rows.length; row++)
        total = (total + mix(salt + table, rows[row]!)) | 0;
    });
    return (total >>> 0).toString(16).padStart(8, "0");
  };
  return sum(0x1b873593) + sum(0x2545f491);
}
