import { formatNumber, tabulate } from "@spotkick/report/table";
import { type Pressure, TYPICAL_RATE } from "@spotkick/shootout";
import type { ChosenPressure } from "@spotkick/workflow/plan";
import type { FlagsOf } from "../program/flag-values.ts";
import type { TERMS } from "../program/shootouts.ts";

/** The flags that `shootout` and `fairness` hand to the solver as they are. */
type TermFlags = FlagsOf<typeof TERMS>;

export function termsOf({ a, b, boostA, boostB, rounds }: TermFlags): TermFlags {
  return { a, b, boostA, boostB, rounds };
}

/** An id without its settings: "must-score:0.15" gives "must-score". */
export const nameOf = ({ id }: { id: string }) => id.split(":")[0]!;

export function named({ id, description }: { id: string; description?: string }): string {
  return description ? `${id} (${description})` : id;
}

/** States the pressure model and the scoring rates, so that the user sees which defaults were used. */
export function describeTerms(
  { a, b, boostA, boostB, rounds }: TermFlags,
  pressure: Pressure,
): string {
  const rates = (list = [TYPICAL_RATE]) => list.join(", ") + (list.length > 1 ? " in turn" : "");
  return [
    `Pressure: ${named(pressure)}.`,
    (a || b || !pressure.alone) && `A's chance of scoring is ${rates(a)}, and B's is ${rates(b)}.`,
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
    `These are the estimated effects of pressure on the log odds of a goal. The prior keeps them near zero unless many shootouts show an effect.${logit.likelihoodRatioP === null ? "" : ` Without that prior, a likelihood ratio test against no effect of pressure gives p = ${formatNumber(logit.likelihoodRatioP)}.`}`,
  ];
}
