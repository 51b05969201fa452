import { SpotkickError } from "@spotkick/core";
import { pluginError } from "../extension.ts";
import { checkPressure, findPressure } from "../pressure/find.ts";
import type { Pressure } from "../pressure/pressure.ts";
import { checkRule, findRule } from "../rules/find.ts";
import type { Rule, Team } from "../rules/rule.ts";
import { absorb, type Chances, type Outlook } from "./absorb.ts";
import { type Graph, graphOf } from "./graph.ts";

/** What a shootout is played under. Text names a built-in rule or pressure model. */
export interface Conditions {
  /** The rule for the order of kicks. The default is `abab`. */
  rule?: Rule | string;
  /** The pressure model. The default is `none`. */
  pressure?: Pressure | string;
  /** The number of regular rounds. The default is 5. */
  rounds?: number;
  /** Added to each of A's chances, after the pressure model. The sum is kept from 0 to 1. */
  boostA?: number;
  boostB?: number;
}

const MAX_ROUNDS = 100;

export function resolveConditions(conditions: Conditions) {
  const { rule = "abab", pressure = "none", rounds = 5, boostA = 0, boostB = 0 } = conditions;
  if (!(Number.isInteger(rounds) && rounds >= 1 && rounds <= MAX_ROUNDS)) {
    throw new SpotkickError(
      "usage",
      `The number of regular rounds must be a whole number from 1 to ${MAX_ROUNDS}, not ${rounds}.`,
    );
  }
  for (const boost of [boostA, boostB]) {
    if (!(Math.abs(boost) <= 1)) {
      throw new SpotkickError(
        "usage",
        `A boost must be from -1 to 1, not ${boost}. Write two points as 0.02.`,
      );
    }
  }
  return {
    rule: typeof rule === "string" ? findRule(rule) : checkRule(rule),
    pressure: typeof pressure === "string" ? findPressure(pressure) : checkPressure(pressure),
    rounds,
    boostA,
    boostB,
  };
}

/** A compiled shootout. Callers write new rates into it and solve again, in about a microsecond. */
export interface Engine {
  graph: Graph;
  rates: Record<Team, Float64Array>;
  chances: Chances;
  /** The outlook from a node. It throws if the shootout might never end. */
  solve(from?: number): Outlook;
}

/**
 * Compiles a shootout. Set `rated` to false if the user gave no rates, so that the pressure model
 * may supply its own.
 */
export function createEngine(
  conditions: Conditions,
  takers: Record<Team, number>,
  rated = true,
): Engine {
  const { rule, pressure, rounds, boostA, boostB } = resolveConditions(conditions);
  if (rated && !pressure.chance) {
    throw new SpotkickError(
      "usage",
      `The pressure model ${pressure.id} sets every kick's chance itself, so it cannot be used with the takers' own rates. Leave out the rates, or use the pressure model sartor or must-score.`,
    );
  }
  const alone = !rated && pressure.alone !== undefined;
  const lastRound = Math.max(rounds + 1, pressure.lastRound ?? 0);
  const graph = graphOf(rule, { rounds, lastRound, takers });
  const a = new Float64Array(takers.A);
  const b = new Float64Array(takers.B);

  const chances: Chances = ({ kick, taker }) => {
    const isA = kick.team === "A";
    try {
      const chance = alone ? pressure.alone!(kick) : pressure.chance!((isA ? a : b)[taker]!, kick);
      if (typeof chance !== "number" || !(chance >= 0 && chance <= 1)) {
        throw new Error(`it returned ${chance}, which is not a probability.`);
      }
      const boosted = chance + (isA ? boostA : boostB);
      return Math.min(1, Math.max(0, boosted));
    } catch (error) {
      throw pluginError("pressure model", pressure.id, error);
    }
  };

  function solve(from = 0): Outlook {
    const outlook = absorb(graph, chances, from);
    if (!Number.isNaN(outlook.winA)) return outlook;
    throw new SpotkickError(
      "input",
      "This shootout never ends: it can reach a point from which both teams always score, or both always miss. Use a rate between 0 and 1 for at least one taker.",
    );
  }

  return { graph, rates: { A: a, B: b }, chances, solve };
}
