import { counted } from "@spotkick/core";
import { apply, constant, indexesIn, type Node, uses } from "./graph/node.ts";
import { COMPARISONS, FUNCTIONS, OPERATORS, type Operator } from "./graph/operators.ts";
import { LIMITS } from "./limits.ts";
import { mistake, offerNearest, type Place } from "./mistakes.ts";
import { FAMILIES, type Family, formulaOf, isShift, valueAt } from "./priors.ts";
import type { Input, Lookup, Unknown } from "./program.ts";
import { type Expression, quoteName } from "./syntax/expression.ts";
import type { Statement } from "./syntax/statements.ts";

/** Advice for function names that users of R and Stan may try. */
const EQUIVALENTS = new Map([
  ...["inv_logit", "plogis", "expit", "sigmoid"].map((name) => [name, " Write logistic."] as const),
  ...["factor", "poly", "s", "scale", "offset", "rw"].map(
    (name) => [name, ` Write ${name}(...) only as a whole term of a formula.`] as const,
  ),
  ...["bs", "ns"].map((name) => [name, " For a spline in a formula, write s(x)."] as const),
]);

/** Returns a call's operands. Throws unless there is one for each of `names`. */
export function operandsOf(call: Expression, names: readonly string[]): Expression[] {
  const { name, operands } = call as Expression & { kind: "call" };
  if (operands.length === names.length) return operands;
  const count = counted(names.length, "argument");
  throw mistake(call.at, `${name} takes ${count}. Write ${name}(${names.join(", ")}).`);
}

function familyOf({ value }: Statement): Family {
  const name = value.kind === "call" ? value.name : "";
  if (Object.hasOwn(FAMILIES, name)) return FAMILIES[name as "normal"];
  const known = Object.keys(FAMILIES);
  throw mistake(
    value.at,
    `a prior distribution must come here.${offerNearest(name, known)} Use one of ${known.join(", ")}.`,
  );
}

/**
 * Turns expressions into nodes, and lists what they refer to. A name that no line defines is taken
 * to be a column.
 */
export class Scope {
  readonly parameters: Unknown[] = [];
  readonly effects: Unknown[] = [];
  readonly lookups: Lookup[] = [];
  readonly inputs: Input[] = [];
  readonly #lines: Map<string, Statement>;
  readonly #nodes = new Map<string, Node>();
  /** The names that are being resolved, outermost first. */
  readonly #path: string[] = [];

  constructor(lines: Map<string, Statement>) {
    this.#lines = lines;
  }

  hasResolved(name: string): boolean {
    return this.#nodes.has(JSON.stringify([name])) || this.effects.some((e) => e.name === name);
  }

  node(part: Expression): Node {
    switch (part.kind) {
      case "number":
        return constant(part.value);
      case "label":
        throw mistake(
          part.at,
          /^\d{4}-\d\d-\d\d$/.test(part.value)
            ? `dates in a model are written as the number of days since 1970. Write ${Date.parse(part.value) / 86_400_000} for this date.`
            : 'text in quotes cannot be used as a number. Compare a column with it, as in (foot == "left").',
        );
      case "name":
        return this.#once([part.name], () => this.#named(part.name, part.at));
      case "indexed":
        return this.#indexed(part.name, part.operands, part.at);
      default:
        return this.#call(part);
    }
  }

  #once(key: unknown[], make: () => Node): Node {
    const text = JSON.stringify(key);
    if (!this.#nodes.has(text)) this.#nodes.set(text, make());
    return this.#nodes.get(text)!;
  }

  #input(input: Input): Node {
    return { kind: "input", index: this.inputs.push(input) - 1 };
  }

  #within<T>(name: string, at: Place, work: () => T): T {
    if (this.#path.includes(name)) {
      const circle = [...this.#path.slice(this.#path.indexOf(name)), name].join(" needs ");
      throw mistake(
        at,
        `${name} depends on itself: ${circle}. Change one of these definitions, or rename a variable.`,
      );
    }
    if (this.#path.length === LIMITS.definitions) {
      throw mistake(
        at,
        `a chain of names that are defined by other names can be at most ${LIMITS.definitions} long. Join some lines.`,
        "limit",
      );
    }
    this.#path.push(name);
    const result = work();
    this.#path.pop();
    return result;
  }

  #named(name: string, at: Place): Node {
    const line = this.#lines.get(name);
    if (!line) return this.#input({ column: name, at });
    if (line.relation === "=") return this.#within(name, at, () => this.node(line.value));
    if (this.hasResolved(name)) {
      throw mistake(
        at,
        `${name} is used elsewhere as an effect, with a value for each label. Name its column here too, as in ${name}[taker].`,
      );
    }
    const parameter = this.#within(name, at, () => this.#unknown(line, false));
    return { kind: "parameter", index: this.parameters.push(parameter) - 1 };
  }

  /** Only an effect's centre may differ from row to row. */
  #unknown(line: Statement, isEffect: boolean): Unknown {
    const family = familyOf(line);
    if (family.path && !isEffect) {
      const fault = `${line.name} changes over time, so it needs a time column`;
      throw mistake(line.at, `${fault}. Name one where it is used, as in ${line.name}[season].`);
    }
    const operands: Record<string, Node> = family.path ? { centre: constant(0) } : {};
    for (const [k, written] of operandsOf(line.value, family.arguments).entries()) {
      const argument = family.arguments[k]!;
      const node = this.node(written);
      operands[argument] = node;
      if ((isEffect && isShift(family, argument)) || !uses(node, "input", "effect")) continue;
      const input = this.inputs[indexesIn("input", node)[0]!];
      const rule = `The ${argument} of ${line.name} cannot come from a column or an effect.`;
      if (!input || !("column" in input))
        throw mistake(written.at, `${rule} Move that term to the line for goals.`);
      const prior = { centre: "normal(0, 1.5)", rho: "beta(2, 2)" }[argument] ?? "half_normal(0.5)";
      const remedy =
        offerNearest(input.column, [...this.#lines.keys()]) ||
        ` Add a line such as ${quoteName(input.column)} ~ ${prior}.`;
      throw mistake(input.at, `${input.column} has no prior.${remedy} ${rule}`);
    }
    return { name: line.name, at: line.at, text: line.text, family, operands };
  }

  #indexed(name: string, operands: Expression[], at: Place): Node {
    const line = this.#lines.get(name);
    if (line?.relation !== "~") {
      const remedy =
        (!line && offerNearest(name, [...this.#lines.keys()])) ||
        ` Add a line such as ${quoteName(name)} ~ normal(0, 0.5).`;
      throw mistake(at, `the effect ${name} has no prior.${remedy}`);
    }
    if (this.#nodes.has(JSON.stringify([name]))) {
      throw mistake(
        at,
        `${name} is used here with a column in brackets, and elsewhere as a single number. Write ${name}[...] everywhere or nowhere.`,
      );
    }
    const columns = operands.flatMap((part) =>
      part.kind === "name" && this.#lines.get(part.name)?.relation !== "=" ? part.name : [],
    );
    if (columns.length === 0 || columns.length < operands.length) {
      throw mistake(
        at,
        `the brackets of an effect must hold the name of a column of the data, as in ${name}[taker].`,
      );
    }
    return this.#once([name, columns], () => {
      if (!this.hasResolved(name))
        this.effects.push(this.#within(name, at, () => this.#unknown(line, true)));
      const effect = this.effects.findIndex((other) => other.name === name);
      const prior = this.effects[effect]!;
      const lookup = this.lookups.push({ effect, columns, at }) - 1;
      const value = valueAt(prior, { kind: "effect", index: lookup });
      // A blank label has x = 0. For an unbounded prior that is the centre, but other priors need
      // their typical value.
      if (prior.family.range === "real") return value;
      const typical = formulaOf(prior.family.typical, prior.operands);
      const labelled = this.#input({ lookup, at });
      return formulaOf("labelled * value + (1 - labelled) * typical", { labelled, value, typical });
    });
  }

  #call(call: Expression & { name: string; operands: Expression[] }): Node {
    const { name, operands, at } = call;
    const [first] = operands;
    // column(x) reads the column x even if a parameter has the same name.
    if (name === "column" && operands.length === 1 && first!.kind === "name") {
      return this.#once([name, "of", first!.name], () => this.#input({ column: first!.name, at }));
    }
    if (!Object.hasOwn(OPERATORS, name)) {
      const remedy = Object.hasOwn(FAMILIES, name)
        ? " A prior goes on a line of its own, after ~."
        : (EQUIVALENTS.get(name) ??
          `${offerNearest(name, FUNCTIONS)} The functions are ${FUNCTIONS.join(", ")}.`);
      throw mistake(at, `${name} is not a function that an expression can use.${remedy}`);
    }
    if (FUNCTIONS.includes(name)) operandsOf(call, ["x"]);
    const label = operands.find((part) => part.kind === "label");
    const column = operands.find((part) => part.kind === "name");
    if ((name === "==" || name === "!=") && label && column) {
      const holds = this.#once([column.name, "==", label.value], () =>
        this.#input({ column: column.name, label: label.value, at: column.at }),
      );
      return name === "==" ? holds : apply("-", constant(1), holds);
    }
    const node = apply(name as Operator, ...operands.map((part) => this.node(part)));
    if (COMPARISONS.includes(name) && uses(node, "parameter", "effect")) {
      throw mistake(
        at,
        "a comparison can use only columns and numbers. Take the parameter or effect out of it.",
      );
    }
    return node;
  }
}
