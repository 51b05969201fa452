import { createRandom } from "@spotkick/core";
import { mean } from "@spotkick/core/math";
import { pluginError } from "../extension.ts";
import type { Pressure } from "../pressure/pressure.ts";
import type { Rule } from "../rules/rule.ts";
import { absorb } from "../solver/absorb.ts";
import { resolveConditions } from "../solver/engine.ts";
import { winProbability } from "../solver/odds.ts";
import { estimate, type Shootout, setUp } from "../solver/setup.ts";

export interface RuleBias {
  rule: string;
  description: string;
  /** A's chance of winning, at the pressure model's best estimate. */
  winA: number;
  /**
   * The 95% interval from the uncertainty in a fitted pressure model. For any other model, both
   * ends equal `winA`.
   */
  lower: number;
  upper: number;
}

const DRAWS = 4000;

function drawPressures(pressure: Pressure, seed: number): Pressure[] {
  if (!pressure.draw) return [pressure];
  const random = createRandom(seed, "pressure", pressure.id);
  try {
    return Array.from({ length: DRAWS }, () => ({ ...pressure.draw!(random), id: pressure.id }));
  } catch (error) {
    throw pluginError("pressure model", pressure.id, error);
  }
}

function winOrNaN(shootout: Shootout): number {
  const { engine, at, overDraws } = setUp(shootout);
  return mean(overDraws(() => absorb(engine.graph, engine.chances, at).winA));
}

/** A's chance under each rule. All are solved on the same draws of the pressure model. */
export function compareRules(
  rules: readonly Rule[],
  shootout: Omit<Shootout, "rule"> = {},
  seed = 1,
): RuleBias[] {
  const drawn = drawPressures(resolveConditions(shootout).pressure, seed);
  return rules.map((rule) => {
    const winA = winProbability({ ...shootout, rule });
    const wins = drawn.map((pressure) => winOrNaN({ ...shootout, rule, pressure }));
    // Large boosts can cap every chance at 1 in some draws. Those have no winner to count.
    const { lower, upper } = estimate(wins.filter((win) => !Number.isNaN(win)));
    return { rule: rule.id, description: rule.description ?? "", winA, lower, upper };
  });
}
