import { formatNumber, tabulate } from "@spotkick/report/table";
import { type Pressure, TYPICAL_RATE } from "@spotkick/shootout";
import type { ChosenPressure } from "@spotkick/workflow/plan";
import type { FlagsOf } from "../program/flag-values.ts";
import type { TERMS } from "../program/shootouts.ts";

/** The flags that `shootout` and `fairness` hand to the solver as they are. */
export type TermFlags = FlagsOf<typeof TERMS>;

export function termsOf({ a, b, boostA, boostB, rounds }: TermFlags): TermFlags {
  return { a, b, boostA, boostB, rounds };
}

/** An id without its settings. */
export const nameOf = ({ id }: { id: string }) => id.split(":")[0]!;

export function named({ id, description }: { id: string; description?: string }): string {
  return description ? `${id} (${description})` : id;
}

/** The pressure model and the rates in a few sentences, so that no default goes unsaid. */
export function describeTerms(
  { a, b, boostA, boostB, rounds }: TermFlags,
  pressure: Pressure,
): string {
  const rates = (list = [TYPICAL_RATE]) => list.join(", ") + (list.length > 1 ? " in turn" : "");
  return [
    `Pressure: ${named(pressure)}.`,
    (a || b || !pressure.alone) && `A scores at ${rates(a)}, and B at ${rates(b)}.`,
    boostA && `A's chances are boosted by ${boostA}.`,
    boostB && `B's chances are boosted by ${boostB}.`,
    rounds !== 5 && `The number of regular rounds is ${rounds}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function logitSections({ logit }: ChosenPressure) {
  if (!logit) return [];
  return [
    tabulate(logit.parameters, [
      { key: "name", label: "Logit term" },
      { key: "estimate", label: "Estimate", digits: 4 },
      { key: "sd", label: "SD", digits: 4 },
    ]),
    `A sceptical prior holds these effects near none until many shootouts show otherwise.${logit.likelihoodRatioP === null ? "" : ` Without it, the likelihood ratio test against one rate for every kick gives p = ${formatNumber(logit.likelihoodRatioP)}.`}`,
  ];
}
