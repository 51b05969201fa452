// The checks that `plugin check` runs on rules and pressure models. Each returns a message if it
// fails.
import { createRandom } from "@spotkick/core";
import type { Pressure } from "./pressure/pressure.ts";
import type { Rule } from "./rules/rule.ts";
import { winProbability } from "./solver/odds.ts";
import { solveShootout } from "./solver/solve.ts";

type Checks<T> = Record<string, (subject: T) => string | false | undefined>;

const RATES = { a: [0.8, 0.7, 0.75], b: 0.72 };

function checkRepeatable(run: () => unknown) {
  const first = String(run());
  return (
    String(run()) !== first &&
    "Two runs of the same shootout gave different results. The plugin's answers must depend only on its arguments, so remove any randomness or stored state."
  );
}

/** Copies a rule. Graphs are cached by rule object, so the copy is compiled afresh. */
const copyOf = (rule: Rule, changes: PropertyDescriptorMap = {}): Rule =>
  Object.create(rule, changes);

/** Under this pressure it matters who opens each round. */
const winUnder = (rule: Rule) => winProbability({ rule, pressure: "slot:0.75,0.667" });

export const ruleChecks: Checks<Rule> = {
  "solves a shootout": (rule) => void solveShootout({ rule, ...RATES }),

  "same shootout, same result": (rule) => checkRepeatable(() => winUnder(copyOf(rule))),

  "its period holds"(rule) {
    const stated = winUnder(rule);
    const summed = winUnder(copyOf(rule, { period: { value: undefined } }));
    return (
      Math.abs(stated - summed) > 1e-9 &&
      `The rule says that it repeats with a period of ${rule.period}, but it does not: A's chance is ${stated.toFixed(6)} with that period, and ${summed.toFixed(6)} without it. Correct the period, or leave it out.`
    );
  },
};

/** A's chance in each way that the model can be used: alone, and with the takers' rates. */
const winsWith = (pressure: Pressure) =>
  [{}, ...(pressure.chance ? [RATES] : [])].map((rates) => winProbability({ pressure, ...rates }));

function drawn(pressure: Pressure): Pressure {
  const another = pressure.draw ? pressure.draw(createRandom("conformance")) : pressure;
  if (!another) throw new Error("The draw function must return a pressure model.");
  return another;
}

export const pressureChecks: Checks<Pressure> = {
  "solves a shootout": (pressure) => void [pressure, drawn(pressure)].map(winsWith),

  "same shootout, same result": (pressure) =>
    checkRepeatable(() => [pressure, drawn(pressure)].map(winsWith)),
};
