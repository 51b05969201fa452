import * as jsep from "jsep";
import { LIMITS } from "../limits.ts";
import { mistake, type Place } from "../mistakes.ts";

/** An expression as it is written. Operators are calls, and so are distributions. */
export type Expression = { at: Place } & (
  | { kind: "number"; value: number }
  | { kind: "label"; value: string }
  | { kind: "name"; name: string }
  | { kind: "call" | "indexed"; name: string; operands: Expression[] }
);

/** A node from jsep, or an `Expression` that has already been converted. */
type Parsed = {
  left?: Parsed;
  right?: Parsed;
  argument?: Parsed;
  type?: string;
  operator?: string;
  value?: unknown;
  at?: Place;
};

// jsep exports its parser without a type.
declare class Parser {
  constructor(text: string);
  index: number;
  readonly char: string;
  gobbleSpaces(): void;
  gobbleToken(): Parsed | false;
  gobbleExpression(): Parsed | false;
  gobbleArguments(closingCode: number): (Parsed | null)[];
}
const { Jsep } = jsep as unknown as { Jsep: typeof Parser };

const NAME = /[\p{L}_][\p{L}\p{N}_]*|`((?:[^`\\]|\\.)+)`/uy;
const OPERATORS = ["+", "-", "*", "/", "==", "!=", "<", "<=", ">", ">="];

/** A name as a model's text must spell it: in backticks, unless it is a plain word. */
export function quoteName(name: string): string {
  if (/^[\p{L}_][\p{L}\p{N}_]*$/u.test(name)) return name;
  return `\`${name.replace(/[`\\]/g, "\\$&").replace(/\r/g, "\\r").replace(/\n/g, "\\n")}\``;
}

const unquote = (quoted: string) =>
  quoted.replace(/\\(.)/g, (_, char: string) => ({ n: "\n", r: "\r" })[char] ?? char);

/**
 * Parses one line of a model, with its continuation lines. It extends jsep with positions, size
 * limits, quoted names, and R's `^` and `**`.
 */
export class LineReader extends Jsep {
  readonly #text: string;
  readonly #lines: readonly string[];
  readonly #budget: { terms: number };
  #depth = 0;

  /** `lines` gives the name of each line of the text, for error messages. */
  constructor(text: string, lines: readonly string[], budget = { terms: LIMITS.terms }) {
    super(text);
    this.#text = text;
    this.#lines = lines;
    this.#budget = budget;
  }

  place(): Place {
    this.gobbleSpaces();
    const before = this.#text.slice(0, this.index).split("\n");
    return { line: this.#lines[before.length - 1]!, column: before.at(-1)!.length + 1 };
  }

  /** Steps over `sign` if it comes next. */
  takes(sign: string): boolean {
    this.gobbleSpaces();
    if (!this.#text.startsWith(sign, this.index)) return false;
    this.index += sign.length;
    return true;
  }

  /** The text that has been read since `from`, on one line. */
  textSince(from: number): string {
    return this.#text.slice(from, this.index).replace(/\s+/g, " ").trim();
  }

  name(): string | undefined {
    this.gobbleSpaces();
    NAME.lastIndex = this.index;
    const found = NAME.exec(this.#text);
    if (!found) return undefined;
    this.index = NAME.lastIndex;
    return found[1] === undefined ? found[0] : unquote(found[1]);
  }

  /** Steps over any unquoted text that comes before a `~`, and returns it. */
  textBeforeTilde(): string | undefined {
    const found = /^[^~`;]+(?=~)/.exec(this.#text.slice(this.index))?.[0];
    this.index += found?.length ?? 0;
    return found?.trim();
  }

  expression(): Expression {
    const at = this.place();
    return finish(this.gobbleExpression(), at);
  }

  throwError(message: string): never {
    const said = message.replace("unaryOp argument", "value").replace(/^./, (c) => c.toLowerCase());
    throw mistake(this.place(), `${said}. Check the brackets, commas and operators here.`);
  }

  override gobbleToken(): Parsed | false {
    const at = this.place();
    if (++this.#depth > LIMITS.nesting) {
      const remedy =
        "Move a part of it to a line of its own, as in x = ..., and use that name here.";
      throw mistake(
        at,
        `this expression is nested more than ${LIMITS.nesting} deep. ${remedy}`,
        "limit",
      );
    }
    if (--this.#budget.terms < 0) {
      throw mistake(
        at,
        `a model can have at most ${LIMITS.terms} names, numbers and operators. Shorten it.`,
        "limit",
      );
    }
    const token = this.#named(at) ?? super.gobbleToken();
    let result = token && finish(token, at);
    if (result && (this.takes("^") || this.takes("**"))) {
      const operands = [result, finish(this.gobbleToken(), this.place())];
      result = { kind: "call", name: "^", operands, at };
    }
    this.#depth--;
    return result;
  }

  #named(at: Place): Expression | undefined {
    const name = this.name();
    if (name === undefined) return undefined;
    const list = (closing: string) =>
      this.gobbleArguments(closing.charCodeAt(0)).map((operand) => finish(operand, at));
    if (this.takes("(")) return { kind: "call", name, operands: list(")"), at };
    if (this.takes("[")) return { kind: "indexed", name, operands: list("]"), at };
    return { kind: "name", name, at };
  }
}

function finish(node: Parsed | false | null | undefined, at: Place): Expression {
  if (!node)
    throw mistake(
      at,
      "a value is missing here. Write a number, a name or an expression in brackets.",
    );
  if (node.at) return node as Expression;
  const { type, operator = "", value } = node;
  if (typeof value === "string") return { kind: "label", value, at };
  if (typeof value === "number") {
    if (Number.isFinite(value)) return { kind: "number", value, at };
    throw mistake(at, "this number is too large. Use larger units.");
  }
  if (type === "UnaryExpression" && operator === "+") return finish(node.argument, at);
  if (type === "UnaryExpression" && operator === "-") {
    return {
      kind: "call",
      name: "-",
      operands: [{ kind: "number", value: 0, at }, finish(node.argument, at)],
      at,
    };
  }
  if (type === "BinaryExpression" && OPERATORS.includes(operator)) {
    const operands = [finish(node.left, at), finish(node.right, at)];
    return { kind: "call", name: operator, operands, at: operands[0]!.at };
  }
  throw mistake(
    at,
    operator
      ? `there is no operator ${operator}. The operators are ^ ${OPERATORS.join(" ")}.`
      : "this cannot be read as one value. Check for a missing operator or a stray comma.",
  );
}
