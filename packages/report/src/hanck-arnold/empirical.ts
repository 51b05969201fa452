import type { Fit } from "@spotkick/core";
import type { Block, Section } from "../page/page.ts";
import { shrinkagePlot } from "../plots/shrinkage.ts";
import { formatNumber, tabulate } from "../table/table.ts";
import {
  asPrinted,
  type Comparison,
  captioned,
  comparisonTable,
  ifFitted,
  numbered,
  parameterOf,
  rankingEnds,
  sideBySide,
  withInterval,
} from "./blocks.ts";
import { agreementPlot, posteriorsPlot } from "./figures.ts";
import { LIKELIHOOD, MOMENT_MATCHING, TABLE_2, TABLE_8 } from "./printed.ts";
import type { Fitted, Study } from "./study.ts";

function priorTable(fit: Fit, printed: { mu: string; nu: string }) {
  return comparisonTable([
    ["Mean μ", printed.mu, formatNumber(parameterOf(fit, "mu").estimate, 4)],
    ["Precision ν", printed.nu, formatNumber(parameterOf(fit, "nu").estimate, 2)],
  ]);
}

function shrinkageAndPosteriors(number: string, fitted: Fitted): Block {
  return sideBySide(
    numbered(`${number}a`, () => shrinkagePlot(fitted.players, { model: fitted.fit.model.id })),
    numbered(`${number}b`, () => posteriorsPlot(fitted)),
  );
}

export function momentsSection({ fits, underPrintedPrior }: Study): Section {
  const checks = TABLE_2.map(
    ({ scored, taken, printed }, row): Comparison => [
      `${scored} of ${taken}`,
      printed,
      withInterval(underPrintedPrior[row]!),
    ],
  );
  return {
    heading: "Moment matching: Table 2, Fig. 2",
    blocks: [
      "The printed ν = 1.34 does not follow from the paper's eq. 5 and 6. On the Bundesliga to 2017 they give 10.57, and about 1 if the binomial noise is left out. We use the equations, so our estimates shrink much more than the printed ones.",
      ...ifFitted("Table 2 and Fig. 2", fits["eb-mm"], (fitted) => [
        captioned("The prior by moment matching (eb-mm)", priorTable(fitted.fit, MOMENT_MATCHING)),
        rankingEnds("Table 2. With our prior", fitted.players),
        shrinkageAndPosteriors("2", fitted),
      ]),
      "The printed Table 2 does follow from the printed prior. This check needs no data.",
      captioned(`Table 2 under Beta(${MOMENT_MATCHING.prior.join(", ")})`, comparisonTable(checks)),
    ],
  };
}

export function table8(fit: Fit) {
  const rows = TABLE_8.map((printed) => {
    const { estimate, sd } = parameterOf(fit, printed.name);
    const error = sd ?? Number.NaN;
    // The delta method, from ν to σ₀ = -log ν.
    const ours =
      printed.name === "nu" ? [-Math.log(estimate), error / estimate] : [estimate, error];
    return { ...printed, ours: ours[0]!, oursSd: ours[1]!, oursT: ours[0]! / ours[1]! };
  });
  return tabulate(rows, [
    { key: "label", label: "Parameter" },
    asPrinted("estimate", "Printed"),
    { key: "ours", label: "Ours", digits: 3 },
    asPrinted("sd", "Printed SD"),
    { key: "oursSd", label: "Our SD", digits: 3 },
    asPrinted("t", "Printed t"),
    { key: "oursT", label: "Our t", digits: 2 },
  ]);
}

function figure4(plain: Fitted, withTaken: Fitted) {
  const means = new Map(withTaken.players.map(({ id, mean }) => [id, mean]));
  const pairs = plain.players.map(({ id, mean, taken }) => ({ x: mean, y: means.get(id)!, taken }));
  return agreementPlot("What n does to the estimates", pairs, "Mean under eb", "Mean under eb-n");
}

export function likelihoodSection({ fits }: Study): Section {
  return {
    heading: "Maximum likelihood: Tables 4 and 8, Fig. 4 and 5",
    blocks: [
      "The paper's covariate n is the number of kicks taken, and miss is the number off target. Both depend on the outcomes: miss counts some of the failures that it is used to predict, and players who fail stop being picked. So these coefficients are no evidence of skill. Our standard errors come from the observed information, and need not equal the printed ones.",
      ...ifFitted("the prior without covariates, and Fig. 4", fits.eb, (plain) => [
        captioned("The prior without covariates (eb)", priorTable(plain.fit, LIKELIHOOD)),
        ...ifFitted("Fig. 4", fits["eb-n"], (withTaken) => [
          numbered("4", () => figure4(plain, withTaken)),
        ]),
      ]),
      ...ifFitted("Tables 4 and 8, and Fig. 5", fits["eb-n-miss"], (fitted) => [
        captioned("Table 8. The regression on n and miss (eb-n-miss)", table8(fitted.fit)),
        rankingEnds("Table 4. Under eb-n-miss", fitted.players),
        shrinkageAndPosteriors("5", fitted),
      ]),
    ],
  };
}
