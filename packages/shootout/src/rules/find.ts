import { brokenPlugin, findById } from "../extension.ts";
import { mN } from "./m-n.ts";
import * as orders from "./orders.ts";
import type { Rule } from "./rule.ts";

export const rules: readonly Rule[] = [
  orders.abab,
  orders.abba,
  orders.abbaThenAbab,
  orders.thueMorse,
  orders.catchUp,
  orders.adjustedCatchUp,
  orders.behindFirst,
  orders.adjustedBehindFirst,
  mN,
];

export function checkRule(rule: Rule): Rule {
  const fail = (fault: string) => brokenPlugin("rule", rule.id, fault);
  if (typeof rule.opener !== "function") throw fail("it needs an opener function.");
  for (const name of ["winner", "remember"] as const) {
    if (rule[name] !== undefined && typeof rule[name] !== "function") {
      throw fail(`its ${name} must be a function.`);
    }
  }
  if (rule.period !== undefined && !(Number.isInteger(rule.period) && rule.period >= 1)) {
    throw fail("its period must be a whole number of rounds.");
  }
  return rule;
}

/** The rule that a user typed: an id, an id with settings, or a pattern of A and B. */
export function findRule(typed: string, known: readonly { id: string }[] = rules): Rule {
  const isPattern = /^[ab]+$/i.test(typed) && !known.some(({ id }) => id === typed.toLowerCase());
  if (isPattern) return orders.patternRule(typed);
  return checkRule(findById<Rule>("rule", typed, known, ", or type a pattern such as ABBABAAB"));
}
