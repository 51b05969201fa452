import { createRandom } from "@spotkick/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cellsOf, tabulate } from "../src/data/cells.ts";
import { evaluateOnce } from "../src/graph/compile.ts";
import { priorCentre, targetOf } from "../src/nuts/target.ts";
import { FAMILIES, formulaOf } from "../src/priors.ts";
import { resolve } from "../src/resolve.ts";
import { league } from "./league.ts";

const data = league({ kicks: 40, takers: 6 });

/** Expressions that are defined, and of modest size, for any values of the leaves. */
const expressions = (leaves) =>
  fc.letrec((tie) => {
    const part = tie("expression");
    const form = (write) => fc.tuple(part, part).map(([a, b]) => write(a, b));
    return {
      expression: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(...leaves, "0.7"),
        form((a, b) => `(${a} + ${b})`),
        form((a, b) => `(-${a} - ${b})`),
        form((a, b) => `(${a} * logistic(${b}))`),
        form((a, b) => `(${a} / (1 + ${b} ^ 2))`),
        form((a, b) => `((1 + logistic(${a})) ^ logistic(${b}))`),
        form((a, b) => `(log(1 + exp(${a})) - log1p(${b} * ${b}))`),
        form((a, b) => `(sqrt(1 + ${a} ^ 2) * logit(0.2 + logistic(${b}) / 2))`),
        form((a, b) => `(sin(${a}) * cos(${b}) ** 2)`),
        form((a) => `lgamma(0.5 + logistic(${a}))`),
      ),
    };
  }).expression;

const priors = (centre, scale) =>
  fc.constantFrom(
    `normal(${centre}, ${scale})`,
    `student_t(2 + ${scale}, ${centre}, ${scale})`,
    `half_normal(${scale})`,
    `gamma(1 + ${scale}, 2 + ${scale})`,
    `exponential(1 + ${scale})`,
    `beta(1 + ${scale}, 2)`,
    `half_student_t(2 + ${scale}, ${scale})`,
    `half_cauchy(${scale})`,
    `lognormal(${centre} / 4, ${scale} / 2)`,
    `lkj(1 + ${scale})`,
  );

const onKicks = expressions([
  "a",
  "b",
  "s",
  "t[taker]",
  "k[keeper]",
  "k[competition]",
  "shootout",
  "p[season]",
  "p[taker, age]",
  "((age - 27) / 9)",
]);
const onTotals = expressions(["a", "b", "s", "t[taker]", "k[taker]", "(taken / 20)"]);
const paths = fc.constantFrom("random_walk(s / 3)", "ar1(logistic(a), s)", "ar1(0.6, 0.5)");
const likelihoods = fc.oneof(
  fc
    .tuple(onKicks, paths)
    .map(([x, p]) => `goal ~ bernoulli(logistic(all + p[keeper, season] + ${x})); p ~ ${p}`),
  onTotals.map((x) => `scored ~ binomial(taken, 0.1 + 0.8 * logistic(all + ${x}))`),
  fc.tuple(onTotals, onTotals, onTotals).map(
    ([x, y, z]) => `scored ~ beta_binomial(taken, logistic(all + ${x}), 1 + 9 * logistic(${y}))
                    missed ~ binomial(taken - scored, logistic(${z}))`,
  ),
);
const models = fc
  .tuple(likelihoods, priors(0, 1), priors("a", "s"), priors("b", "s"), priors(0, "s / 2"))
  .map(([lines, a, b, t, k]) =>
    [
      lines,
      "all = (a + b + t[taker] + k[taker]) / 4",
      `a ~ ${a}`,
      `b ~ ${b}`,
      `t ~ ${t}`,
      `k ~ ${k}`,
      "s ~ gamma(4, 5)",
    ].join("\n"),
  );

test("generated gradients match finite differences on random models", () => {
  fc.assert(
    fc.property(models, fc.nat(), (text, seed) => {
      const equations = { text, title: "Random" };
      const program = resolve(equations);
      const { rows, labels, gaps } = tabulate(program, data);
      const cells = program.observations.map((line, k) =>
        cellsOf(rows[k], Boolean(line.precision)),
      );
      const sizes = labels.map(({ length }) => length);
      const { density } = targetOf(program, { equations, cells, sizes, gaps });
      const random = createRandom(seed);
      const point = priorCentre(program, sizes).map((x) => x + random() - 0.5);
      const [gradient, unused] = [point.slice(), point.slice()];
      expect(density(point, gradient)).toBeLessThan(Number.POSITIVE_INFINITY);
      gradient.forEach((slope, i) => {
        const at = (step) => density(point.with(i, point[i] + step), unused);
        expect(Math.abs(slope - (at(1e-5) - at(-1e-5)) / 2e-5)).toBeLessThan(
          1e-5 * (1 + Math.abs(slope)),
        );
      });
    }),
    { seed: 1, numRuns: 200 },
  );
});

test.each(Object.entries(FAMILIES).filter(([, { path }]) => !path))(
  "%s integrates to 1, and its draws have its mean",
  (_, family) => {
    const values = family.arguments.map((name, k) => (name === "centre" ? 0 : 5 - 1.5 * k));
    const operands = Object.fromEntries(
      family.arguments.map((name, k) => [name, { kind: "constant", value: values[k] }]),
    );
    const density = formulaOf(family.logDensity, {
      ...operands,
      x: { kind: "parameter", index: 0 },
    });
    const xs = Array.from({ length: 4000 }, (_, i) => (i - 2000) / 25);
    const moment = (power) =>
      xs.reduce((total, x) => total + (x ** power * Math.exp(evaluateOnce(density, [x]))) / 25, 0);
    expect(moment(0)).toBeCloseTo(1, 5);
    const random = createRandom("family");
    const draws = Array.from({ length: 40_000 }, () => family.draw(random, values));
    const sample = (power) => draws.reduce((total, x) => total + x ** power, 0) / draws.length;
    expect(Math.abs(sample(1) - moment(1))).toBeLessThan(4 * Math.sqrt(moment(2) / draws.length));
    expect(sample(2) / moment(2)).toBeCloseTo(1, 1);
  },
);
