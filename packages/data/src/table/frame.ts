import { type Labels, rowsWhere, SpotkickError } from "@spotkick/core";
import { CellProblem, isReadable } from "../cells/problem.ts";
import { isBlank } from "../cells/text.ts";
import type { Table } from "../formats/table.ts";
import type { Log } from "../log.ts";
import { quoted } from "../wording.ts";
import type { Column } from "./column.ts";
import { Dictionary } from "./dictionary.ts";

interface Origin {
  file: string;
  table: Table;
  log: Log;
}

const VETTED_CELLS = 200;

/** The body of a table, by field. Rows are counted from 0 among those that are still in. */
export class Frame<Field extends string = string> {
  readonly origin: Origin;
  readonly fields: Partial<Record<Field, Column>>;
  /** The columns of no field. */
  readonly extras: readonly Column[];
  #tableRows: Int32Array;

  constructor(origin: Origin, fields: Frame<Field>["fields"], extras: Column[], rows: Int32Array) {
    this.origin = origin;
    this.fields = fields;
    this.extras = extras;
    this.#tableRows = rows;
  }

  get length(): number {
    return this.#tableRows.length;
  }

  /** A cell's text, which is empty if the table lacks the field. */
  text(field: Field, row: number): string {
    const column = this.fields[field];
    return column ? column.values[column.index[row]!]! : "";
  }

  error(row: number, problem: string): SpotkickError {
    const { file, table } = this.origin;
    return new SpotkickError(
      "input",
      `${file}, ${table.locate(this.#tableRows[row]!)}: ${problem}`,
    );
  }

  /** Drops rows, and logs how many. `reason` completes "3 rows ...". */
  leaveOut(reason: string, test: (row: number) => boolean): void {
    const kept = rowsWhere(this.length, (row) => !test(row));
    if (kept.length === this.length) return;
    this.origin.log.leaveOut(reason, this.length - kept.length);
    const pick = (codes: Int32Array) => {
      const picked = new Int32Array(kept.length);
      for (let row = 0; row < kept.length; row++) picked[row] = codes[kept[row]!]!;
      return picked;
    };
    const columns = [...(Object.values(this.fields) as Column[]), ...this.extras];
    for (const column of new Set(columns)) column.index = pick(column.index);
    this.#tableRows = pick(this.#tableRows);
  }

  /** Drops the rows whose cell passes a test. */
  leaveOutCells(reason: string, column: Column, test: (text: string) => boolean): void {
    const passes = column.values.map(test);
    if (passes.includes(true)) this.leaveOut(reason, (row) => passes[column.index[row]!]!);
  }

  /** Does without a field, since its column turned out to hold something else. */
  ignore(field: Field): void {
    const { title } = this.fields[field]!;
    this.origin.log.remark(`Ignored the column ${quoted(title)}, which does not fit ${field}.`);
    delete this.fields[field];
  }

  /** Ignores an optional field that was only guessed at, if most of its cells cannot be read. */
  vet(
    field: Field,
    read: (text: string) => unknown,
    guesses: Column["foundBy"][] = ["alias"],
  ): void {
    const column = this.fields[field];
    if (!column || !guesses.includes(column.foundBy)) return;
    const sample = column.values.slice(0, VETTED_CELLS).filter((text) => !isBlank(text));
    const unread = sample.filter((text) => !isReadable(text, read));
    if (unread.length * 2 > sample.length) this.ignore(field);
  }

  /** Fills `into` with each row's cell as `read` understands it. */
  fill<T extends Float64Array | Int32Array | Uint8Array>(
    into: T,
    { title, index, values }: Column,
    read: (text: string) => number,
  ): T {
    const meanings = new Float64Array(values.length);
    const isRead = new Uint8Array(values.length);
    let row = 0;
    try {
      for (; row < index.length; row++) {
        const code = index[row]!;
        if (!isRead[code]) meanings[code] = read(values[code]!);
        isRead[code] = 1;
        into[row] = meanings[code]!;
      }
    } catch (problem) {
      if (!(problem instanceof CellProblem)) throw problem;
      const cell = quoted(values[index[row]!]!);
      throw this.error(row, `${cell} in column ${quoted(title)} ${problem.message}`);
    }
    return into;
  }

  numbers(field: Field, read: (text: string) => number): Float64Array | undefined {
    const column = this.fields[field];
    return column && this.fill(new Float64Array(this.length), column, read);
  }

  /** A text column. `read` gives "" for a blank, and a column of blanks is no column. */
  labels(field: Field, read: (text: string) => string): Labels | undefined {
    const column = this.fields[field];
    return column && this.labelsOf(column, read);
  }

  labelsOf(column: Column, read: (text: string) => string): Labels | undefined {
    const labels = new Dictionary();
    const index = this.fill(new Int32Array(this.length), column, (text) => {
      const label = read(text);
      return label ? labels.codeOf(label) : -1;
    });
    return labels.values.length > 0 ? { index, values: labels.values } : undefined;
  }
}
