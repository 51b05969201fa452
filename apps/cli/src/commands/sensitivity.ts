import { listed } from "@spotkick/core";
import { SENSITIVE, type Sensitivities, sensitivityOf } from "@spotkick/eval";
import { type Column, formatCount, formatNumber, tabulate } from "@spotkick/report/table";
import { obtainFit } from "../fitting/obtain.ts";
import { warn } from "../output/notes.ts";
import type { FlagsOf } from "../program/flag-values.ts";
import type { sensitivity as command } from "../program/sensitivity.ts";
import type { Run } from "../program/spec.ts";

function diagnosisOf({ prior, likelihood }: Sensitivities): string {
  if (prior === null || likelihood === null) return "fixed value";
  if (prior < SENSITIVE) return "";
  return likelihood < SENSITIVE ? "mostly prior" : "prior and data both pull";
}

/** How a table words the diagnoses of JSON and CSV. */
const FINDINGS: Record<string, string> = {
  "mostly prior": "set mostly by the prior",
  "prior and data both pull": "prior and data may conflict",
};

const diagnosed = <Row extends Sensitivities>(row: Row) => ({
  ...row,
  diagnosis: diagnosisOf(row),
});

const isSensitive = ({ prior }: Sensitivities) => (prior ?? 0) >= SENSITIVE;

const FIGURES: Column<Sensitivities>[] = [
  { key: "estimate", label: "Estimate", digits: 3 },
  { key: "prior", label: "Prior", digits: 3 },
  { key: "likelihood", label: "Likelihood", digits: 3 },
  { key: "shift", label: "Shift", digits: 3 },
  {
    key: "diagnosis",
    label: "Finding",
    text: (row) => FINDINGS[diagnosisOf(row)] ?? diagnosisOf(row),
  },
];

export const run: Run<FlagsOf<typeof command>> = async (files, flags, session) => {
  const { fit, warnings } = await obtainFit(files, flags, session);
  for (const warning of warnings) warn(warning);
  const { draws, likelihoodNoise, ...found } = sensitivityOf(fit);
  const parameters = found.parameters.map(diagnosed);
  const players = found.players.map(diagnosed).sort((a, b) => (b.prior ?? 0) - (a.prior ?? 0));
  const shown = players.slice(0, flags.top);

  const sensitive = parameters.filter(isSensitive).map(({ name }) => name);
  const largest = players.reduce((most, { shift }) => Math.max(most, Math.abs(shift)), 0);
  const verdict = [
    sensitive.length > 0
      ? `The priors matter for ${listed(sensitive)}.`
      : "No parameter is sensitive to the priors.",
    `The estimates of ${players.filter(isSensitive).length} of ${formatCount(players.length, "taker")} are sensitive to the priors. Doubling the priors' weight would move a taker's chance by up to ${formatNumber(100 * largest, 1)} percentage points.`,
  ].join(" ");
  return {
    json: {
      model: fit.model.id,
      draws,
      threshold: SENSITIVE,
      likelihoodNoise,
      parameters,
      players,
      verdict,
      warnings,
    },
    fit,
    sections: [
      `Power-scaling sensitivity of the model ${fit.model.id}. The columns Prior and Likelihood show how much each posterior moves when the priors, or the data, get a little more or less weight. A value of ${SENSITIVE} or more counts as sensitive. Shift is how far the estimate moves if the priors' weight is doubled.`,
      tabulate(parameters, [{ key: "name", label: "Parameter" }, ...FIGURES]),
      likelihoodNoise > SENSITIVE / 2 &&
        `This model has so many player effects that Monte Carlo error alone gives about ${formatNumber(likelihoodNoise, 2)} in the Likelihood column. Ignore values of that size.`,
      `The ${formatCount(shown.length, "taker")} most sensitive to the priors. Here the Likelihood column changes the weight of that taker's own kicks only.`,
      tabulate(shown, [
        { key: "player", label: "Player" },
        { key: "scored", label: "Scored" },
        { key: "taken", label: "Taken" },
        ...FIGURES,
      ]),
      verdict,
    ],
    csv: tabulate(
      [
        ...parameters.map((row) => ({ ...row, kind: "parameter" })),
        ...players.map((row) => ({ ...row, kind: "player", name: row.player })),
      ],
      [{ key: "kind" }, { key: "name" }, ...FIGURES],
    ),
  };
};
