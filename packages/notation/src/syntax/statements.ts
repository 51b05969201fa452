import { SpotkickError } from "@spotkick/core";
import { LIMITS } from "../limits.ts";
import { mistake, type Place } from "../mistakes.ts";
import { type Expression, LineReader } from "./expression.ts";

/** `name ~ distribution(...)` or `name = expression`. */
export interface Statement {
  name: string;
  relation: "~" | "=";
  value: Expression;
  at: Place;
}

const FORMS = "A line is name ~ distribution(...) or name = expression.";

function readStatement(reader: LineReader, bareNames: boolean): Statement {
  const at = reader.place();
  const name = (bareNames && reader.textBeforeTilde()) || reader.name();
  if (name === undefined) throw mistake(at, `the line must start with a name. ${FORMS}`);
  if (reader.char === "[") {
    throw mistake(reader.place(), `write ${name} alone here. Its [column] goes where it is used.`);
  }
  const relation = (["~", "="] as const).find((sign) => reader.takes(sign));
  if (!relation) throw mistake(reader.place(), `~ or = must follow ${name}. ${FORMS}`);
  return { name, relation, value: reader.expression(), at };
}

/** Reads lines in any order. `#` starts a comment, and `;` parts two statements on one line. */
export function parseStatements(
  text: string,
  lineName: (line: number) => string,
  bareNames = false,
) {
  if (text.length > LIMITS.characters) {
    throw new SpotkickError("limit", `A model has at most ${LIMITS.characters} characters.`);
  }
  const budget = { terms: LIMITS.terms };
  const statements: Statement[] = [];
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const reader = new LineReader(
      line.replace(/[\u00a0\ufeff]/g, " "),
      lineName(index + 1),
      budget,
    );
    const hasEnded = () => reader.takes("#") || reader.char === "";
    while (!hasEnded()) {
      statements.push(readStatement(reader, bareNames));
      if (hasEnded()) break;
      if (reader.takes(";")) continue;
      const remedy = "Check for a missing operator or a bracket too many.";
      throw mistake(reader.place(), `"${reader.char}" is not expected here. ${remedy}`);
    }
  }
  return statements;
}

/** Reads priors that are to replace a model's own. A name such as foot:left needs no backticks here. */
export function parsePriors(text: string): Statement[] {
  return parseStatements(text, () => `The prior "${text}"`, true);
}
