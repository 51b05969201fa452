import { SpotkickError } from "@spotkick/core";
import { evaluateOnce } from "./graph/compile.ts";
import { constant, inOrder, isLeaf, type Node, uses } from "./graph/node.ts";
import { LIMITS } from "./limits.ts";
import { mistake, offerNearest } from "./mistakes.ts";
import { violatedRange } from "./priors.ts";
import type { Equations, Observation, Program } from "./program.ts";
import { operandsOf, Scope } from "./scope.ts";
import { parsePriors, parseStatements, type Statement } from "./syntax/statements.ts";

const LIKELIHOODS = new Map([
  ["bernoulli", ["chance"]],
  ["binomial", ["trials", "chance"]],
  ["beta_binomial", ["trials", "mean", "precision"]],
]);

const GOAL_LINES =
  "goal ~ bernoulli(logistic(x)) on kicks, or scored ~ binomial(taken, logistic(x)) on totals";

const isLikelihood = ({ relation, value }: Statement) =>
  relation === "~" && value.kind === "call" && LIKELIHOODS.has(value.name);

const countsGoals = ({ name }: Statement) => name === "goal" || name === "scored";

function byName(statements: Statement[]): Map<string, Statement> {
  const lines = new Map<string, Statement>();
  for (const statement of statements) {
    const { name, at } = statement;
    if (lines.has(name))
      throw mistake(at, `${name} is defined twice. Delete or rename one of the two.`);
    lines.set(name, statement);
  }
  return lines;
}

function replacePriors(lines: Map<string, Statement>, priors: string): void {
  const names = [...lines.values()]
    .filter((line) => line.relation === "~" && !isLikelihood(line))
    .map(({ name }) => name);
  for (const [name, prior] of byName(parsePriors(priors))) {
    if (!names.includes(name)) {
      const remedy = offerNearest(name, names) || ` It has priors for ${names.join(", ")}.`;
      throw mistake(prior.at, `the model has no prior for ${name}.${remedy}`, "usage");
    }
    lines.set(name, prior);
  }
}

function observe(statement: Statement, scope: Scope): Observation {
  const { name, at, value } = statement;
  const family = (value as { name: string }).name;
  const written = operandsOf(value, LIKELIHOODS.get(family)!);
  const perKick = family === "bernoulli";
  if (countsGoals(statement) && perKick !== (name === "goal")) {
    throw mistake(at, `${name} cannot have a ${family} distribution. Write ${GOAL_LINES}.`);
  }
  const [first] = written;
  if (name === "scored" && (first!.kind !== "name" || first!.name !== "taken")) {
    throw mistake(
      first!.at,
      "the number of trials for scored must be the column taken, as in binomial(taken, ...).",
    );
  }
  const nodes = written.map((operand) => scope.node(operand));
  const [trials, chance, precision] = (perKick ? [constant(1), ...nodes] : nodes) as [
    Node,
    Node,
    Node?,
  ];
  if (uses(trials, "parameter", "effect")) {
    throw mistake(
      first!.at,
      "the number of trials must come from the data. Use only columns and numbers here, and no parameter.",
    );
  }
  return { name, at, perKick, trials, chance, precision, chanceAt: written[perKick ? 0 : 1]!.at };
}

function checkScales({ parameters, effects }: Program): void {
  for (const { name, at, operands } of [...parameters, ...effects]) {
    for (const [argument, node] of Object.entries(operands)) {
      const range = !inOrder(node).some(isLeaf) && violatedRange(argument, evaluateOnce(node));
      if (range)
        throw mistake(at, `the ${argument} of ${name} is ${evaluateOnce(node)}. Make it ${range}.`);
    }
  }
}

/**
 * Parses a model and resolves its names. Throws on any mistake that can be found without the data.
 */
export function resolve({ text, title, priors = "" }: Equations): Program {
  const lines = byName(parseStatements(text, (line) => `${title}, line ${line}`));
  replacePriors(lines, priors);
  const statements = [...lines.values()];
  const [goals, second] = statements.filter(countsGoals);
  if (!goals)
    throw new SpotkickError(
      "input",
      `${title} has no line for goals, the equation that says how likely a kick is to be scored. Add ${GOAL_LINES}.`,
    );
  if (second)
    throw mistake(
      second.at,
      "this is a second equation for goals, and a model can have only one. Delete one of the two.",
    );
  if (!isLikelihood(goals)) {
    const guess = offerNearest((goals.value as { name?: string }).name ?? "", [
      ...LIKELIHOODS.keys(),
    ]);
    throw mistake(
      goals.value.at,
      `the line for goals needs a likelihood: bernoulli, binomial or beta_binomial.${guess} Write ${GOAL_LINES}.`,
    );
  }

  const others = statements.filter((line) => !isLikelihood(line));
  const scope = new Scope(byName(others));
  const observations = [
    goals,
    ...statements.filter((line) => line !== goals && isLikelihood(line)),
  ].map((line) => observe(line, scope));
  const unused = others.find(({ name, relation }) => relation === "~" && !scope.hasResolved(name));
  if (unused) {
    const guess = offerNearest(
      unused.name,
      scope.inputs.flatMap((input) => ("column" in input ? input.column : [])),
    );
    const remedy = guess
      ? `${guess} Use the same spelling in both places.`
      : " Use it, or delete this line.";
    throw mistake(
      unused.at,
      `${unused.name} has a prior, and the likelihood never uses it.${remedy}`,
    );
  }
  // A quantity that the likelihood does not use is still reported, as long as it reads no data.
  const [inputs, lookups] = [[...scope.inputs], [...scope.lookups]];
  const quantities = others.flatMap(({ name, at }) => {
    if (scope.effects.some((effect) => effect.name === name)) return [];
    const wasUsed = scope.hasResolved(name);
    const value = scope.node({ kind: "name", name, at });
    if (!uses(value, "input", "effect")) return uses(value, "parameter") ? [{ name, value }] : [];
    if (wasUsed) return [];
    throw mistake(at, `the likelihood never uses ${name}. Use it, or delete this line.`);
  });

  const { parameters, effects } = scope;
  for (const [kind, list] of [
    ["parameters", parameters],
    ["effects", effects],
  ] as const) {
    const excess = list[LIMITS[kind]];
    if (excess)
      throw mistake(
        excess.at,
        `a model can have at most ${LIMITS[kind]} ${kind}. Remove some.`,
        "limit",
      );
  }
  const program = { parameters, effects, lookups, inputs, observations, quantities };
  checkScales(program);
  return program;
}
