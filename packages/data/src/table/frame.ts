import { hashText, type Labels, rowsWhere } from "@spotkick/core";
import { CellProblem } from "../cells/problem.ts";
import { isTitled } from "../columns/titles.ts";
import { rowCounts } from "../columns/validators.ts";
import type { Table } from "../formats/table.ts";
import { Log } from "../log.ts";
import { type Problem, problemWith, ReadError } from "../reading/read-error.ts";
import type { Resolved } from "../reading/resolve.ts";
import { wordKey } from "../vocabulary/words.ts";
import { quoted } from "../wording.ts";
import { byCell, type Column, Dictionary, textAt } from "./column.ts";

export interface Origin extends Resolved {
  table: Table;
}

/** No count depends on these fields, so the user is offered to ignore one that cannot be read. */
const DISPENSABLE = ["date", "season", "kick"];

/**
 * The rows of a table under its header, with the column assigned to each field. Rows count from 0
 * among those not dropped.
 */
export class Frame {
  readonly origin: Origin;
  readonly columns: readonly Column[];
  readonly fields: Record<string, Column | undefined> = {};
  readonly log = new Log();
  /** What keeps the table from being read. */
  readonly problems: Problem[] = [];
  /** The fields that the user chose to ignore. */
  readonly ignored = new Set<string>();
  /** The entries of the reading's `columns` that were used. */
  readonly chosen = new Set<string>();
  /** The table before a feed was cut down to its penalties. */
  feed: Frame = this;
  /** For each kick, the row of `feed` that holds the keeper's event, or -1. */
  keeperRows?: number[];
  /**
   * Whether the layout's required columns were found. For totals, `countsRank` is their weakest
   * rank.
   */
  hasResults = false;
  countsRank = 0;
  /** It is a provider's feed, or a list of shots, in which no row is a penalty. */
  hasNoPenalty = false;
  /** The rule that is being applied, and why each field has its column. */
  rule?: string;
  readonly claims = new Map<string, { rank: number; rule?: string; provider?: string }>();
  /** By their place, the columns whose header named a field that their cells do not fit. */
  readonly rejected = new Map<number, string>();
  /** By their place, the columns that other fields were worked out from, and by whose rules. */
  readonly consulted = new Map<number, string>();
  /** Each row's place in the table. */
  tableRows: Int32Array;

  constructor(origin: Origin, columns: readonly Column[], tableRows: Int32Array) {
    this.origin = origin;
    this.columns = columns;
    this.tableRows = tableRows;
  }

  /** A copy, so that a layout can be tried without changing this frame. */
  fork(): Frame {
    const copies = this.columns.map((column) => ({ ...column }));
    const frame = new Frame(this.origin, copies, this.tableRows);
    for (const [field, column] of Object.entries(this.fields)) {
      if (column)
        frame.claim(
          field,
          this.columns.includes(column) ? copies[column.at]! : { ...column },
          this.rankOf(field),
        );
    }
    for (const field of this.ignored) frame.ignored.add(field);
    frame.feed = this.feed;
    frame.log.absorb(this.log);
    return frame;
  }

  get length(): number {
    return this.tableRows.length;
  }

  /** A fingerprint of the column titles, which files from one source share. */
  get header(): string {
    const titles = this.columns.map(({ title }) => wordKey(title));
    return String(hashText(titles.sort().join()));
  }

  /** The columns that are not assigned to a field. */
  get unclaimed(): Column[] {
    const claimed = new Set(Object.values(this.fields));
    return this.columns.filter((column) => !claimed.has(column));
  }

  claim(field: string, column: Column, rank: number, provider?: string): void {
    this.fields[field] = column;
    this.claims.set(field, { rank, rule: this.rule, provider });
  }

  /** The `Rank` of the evidence for a field's column, or 0 if the field has no column. */
  rankOf(field: string): number {
    return this.fields[field] ? this.claims.get(field)!.rank : 0;
  }

  isIgnored(field: string): boolean {
    return this.ignored.has(field);
  }

  /**
   * A column's name for use in a reading: its header if that is unique and printable, or else "#3".
   */
  refer({ title, at }: Column): string {
    const isOwn = this.columns.findIndex((other) => other.title === title) === at;
    return isOwn && /^[^\p{C}#]{1,60}$/u.test(title) ? title : `#${at + 1}`;
  }

  /** Finds a column by its header, or by its place as in "#3". */
  find(name: string): Column | undefined {
    return (
      this.columns.find(({ title }) => title === name) ??
      (/^#\d+$/.test(name)
        ? this.columns[Number(name.slice(1)) - 1]
        : this.columns.find(({ title }) => wordKey(title) === wordKey(name)))
    );
  }

  /** The first column that has one of these headers. */
  titled(headers: string, among = this.columns): Column | undefined {
    return among.find((column) => isTitled(column, headers));
  }

  has(headers: string): boolean {
    return this.titled(headers) !== undefined;
  }

  /** Whether a field's column has one of these headers. */
  isHeaded(field: string, headers: string): boolean {
    return !!this.fields[field] && isTitled(this.fields[field], headers);
  }

  /** A cell's text, which is empty if the table lacks the field. */
  text(field: string, row: number): string {
    return textAt(this.fields[field], row);
  }

  /** The file and the line, as a message begins. */
  locate(row: number): string {
    return `${this.origin.file}, ${this.origin.table.locate(this.tableRows[row]!)}`;
  }

  error(row: number, problem: string, remedy?: Omit<Problem, "problem">): ReadError {
    return new ReadError([{ ...remedy, problem: `${this.locate(row)}: ${problem}` }]);
  }

  /** Drops rows, and logs how many. `reason` completes "3 rows ...". */
  leaveOut(reason: string, test: (row: number) => boolean): void {
    const kept = rowsWhere(this.length, (row) => !test(row));
    if (kept.length === this.length) return;
    this.log.leaveOut(reason, this.length - kept.length);
    const pick = (codes: Int32Array) => {
      const picked = new Int32Array(kept.length);
      for (let row = 0; row < kept.length; row++) picked[row] = codes[kept[row]!]!;
      return picked;
    };
    for (const column of new Set([...this.columns, ...Object.values(this.fields)])) {
      if (column) column.index = pick(column.index);
    }
    this.tableRows = pick(this.tableRows);
  }

  /** Drops the rows whose cell passes a test. */
  leaveOutCells(reason: string, column: Column, test: (text: string) => boolean): void {
    if (column.values.some((text) => test(text))) this.leaveOut(reason, byCell(column, test));
  }

  /** Fills `into` with each row's cell, as parsed by `read`. */
  fill<T extends Float64Array | Int32Array | Uint8Array>(
    into: T,
    column: Column,
    read: (text: string) => number,
  ): T {
    const { index, values } = column;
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
      throw problem instanceof CellProblem ? this.#cellError(column, row, problem) : problem;
    }
    return into;
  }

  #cellError(column: Column, row: number, { message }: CellProblem): ReadError {
    const cell = `${quoted(textAt(column, row))} in column ${quoted(column.title || this.refer(column))}`;
    const key = DISPENSABLE.find((field) => this.fields[field] === column);
    const question = {
      text: "Read the file without that column?",
      option: "columns",
      key,
      choices: [""],
    };
    return this.error(
      row,
      `${cell} ${message}`,
      key ? problemWith("", question, this.origin.isAlone ? [""] : []) : undefined,
    );
  }

  numbers(field: string, read: (text: string) => number): Float64Array | undefined {
    const column = this.fields[field];
    return column && this.fill(new Float64Array(this.length), column, read);
  }

  /** What each row's cell means, where each distinct cell is read once. */
  meanings<T>(field: string, read: (text: string) => T): T[] | undefined {
    const meanings: T[] = [];
    const codes = this.numbers(field, (text) => meanings.push(read(text)) - 1);
    return codes && Array.from(codes, (code) => meanings[code]!);
  }

  labels(field: string, read: (text: string) => string): Labels | undefined {
    const column = this.fields[field];
    return column && this.labelsOf(column, read);
  }

  /** A text column. `read` gives "" for a blank, and a column of blanks is no column. */
  labelsOf(column: Column, read: (text: string) => string): Labels | undefined {
    const labels = new Dictionary();
    const rows = rowCounts(column);
    const recoded = column.values.map((text, code) => {
      const label = rows[code] && read(text);
      return label ? labels.codeOf(label) : -1;
    });
    // Most columns keep every cell as it is, and need no second copy of their codes.
    const index = recoded.every((code, at) => code === at)
      ? column.index
      : column.index.map((at) => recoded[at]!);
    return labels.values.length > 0 ? { index, values: labels.values } : undefined;
  }
}
