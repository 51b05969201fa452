import { figure, SpotkickError } from "@spotkick/core";
import { LIMITS } from "../limits.ts";
import { mistake, type Place } from "../mistakes.ts";
import { type Expression, LineReader } from "./expression.ts";

/** `name ~ distribution(...)` or `name = expression`. */
export interface Statement {
  name: string;
  relation: "~" | "=";
  value: Expression;
  /** The value as it is written. */
  text: string;
  at: Place;
}

const FORMS = "Each line has the form name ~ distribution(...) or name = expression.";

function readStatement(reader: LineReader, bareNames: boolean): Statement {
  const at = reader.place();
  const name = (bareNames && reader.textBeforeTilde()) || reader.name();
  if (name === undefined) throw mistake(at, `the line must start with a name. ${FORMS}`);
  if (reader.char === "[") {
    throw mistake(
      reader.place(),
      `write ${name} alone here, without brackets. Write ${name}[column] only where the effect is used.`,
    );
  }
  const relation = (["~", "="] as const).find((sign) => reader.takes(sign));
  if (!relation) throw mistake(reader.place(), `~ or = must follow ${name}. ${FORMS}`);
  const from = reader.index;
  return { name, relation, value: reader.expression(), text: reader.textSince(from), at };
}

const withoutComment = (line: string) =>
  line.replace(/(["'`])(?:\\.|(?!\1)[^\\])*\1|#.*/g, (found, quote) => (quote ? found : ""));

/**
 * Finds statements that span lines. A line continues if the break is next to an operator or a
 * comma, or just inside a bracket.
 */
function continuedLines(lines: readonly string[]): { first: number; last: number }[] {
  const spans: { first: number; last: number }[] = [];
  let isOpen = false;
  for (const [index, line] of lines.entries()) {
    const code = withoutComment(line).trim();
    if (code === "") continue;
    if (spans.length > 0 && (isOpen || /^[-+*/^,)\]]/.test(code))) spans.at(-1)!.last = index;
    else spans.push({ first: index, last: index });
    isOpen = /[-+*/^,([~=<>]$/.test(code);
  }
  return spans;
}

/**
 * Parses a model's statements, which may come in any order. `#` starts a comment, and `;` separates
 * two statements on one line.
 */
export function parseStatements(
  text: string,
  lineName: (line: number) => string,
  bareNames = false,
) {
  if (text.length > LIMITS.characters) {
    throw new SpotkickError(
      "limit",
      `A model's text can have at most ${figure(LIMITS.characters)} characters. Shorten it.`,
    );
  }
  const budget = { terms: LIMITS.terms };
  const statements: Statement[] = [];
  const lines = text.replace(/[\u00a0\ufeff]/g, " ").split(/\r\n?|\n/);
  for (const { first, last } of continuedLines(lines)) {
    const own = [...lines.slice(first, last).map(withoutComment), lines[last]!];
    const names = own.map((_, offset) => lineName(first + offset + 1));
    const reader = new LineReader(own.join("\n"), names, budget);
    const hasEnded = () => reader.takes("#") || reader.char === "";
    while (!hasEnded()) {
      statements.push(readStatement(reader, bareNames));
      if (hasEnded()) break;
      if (reader.takes(";")) continue;
      const remedy = "Check for a missing operator or an extra bracket.";
      throw mistake(reader.place(), `"${reader.char}" is not expected here. ${remedy}`);
    }
  }
  return statements;
}

/** Reads priors that are to replace a model's own. A name such as foot:left needs no backticks here. */
export function parsePriors(text: string): Statement[] {
  return parseStatements(text, () => `The prior "${text}"`, true);
}
