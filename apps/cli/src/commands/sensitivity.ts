import { listed } from "@spotkick/core";
import { SENSITIVE, type Sensitivities, sensitivityOf } from "@spotkick/eval";
import { type Column, formatCount, formatNumber, tabulate } from "@spotkick/report/table";
import { obtainFit } from "../fitting/obtain.ts";
import { warn } from "../output/notes.ts";
import type { FlagsOf } from "../program/flag-values.ts";
import type { sensitivity as command } from "../program/sensitivity.ts";
import type { Run } from "../program/spec.ts";

function diagnosisOf({ prior, likelihood }: Sensitivities): string {
  if (prior === null || likelihood === null) return "held at one value";
  if (prior < SENSITIVE) return "";
  return likelihood < SENSITIVE ? "mostly prior" : "prior and data both pull";
}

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
  { key: "diagnosis", label: "Finding" },
];

export const run: Run<FlagsOf<typeof command>> = async (files, flags, session) => {
  const { fit, warnings } = await obtainFit(files, flags, session);
  for (const warning of warnings) warn(warning);
  const { draws, likelihoodNoise, ...found } = sensitivityOf(fit);
  const parameters = found.parameters.map(diagnosed);
  const players = found.players.map(diagnosed).sort((a, b) => (b.prior ?? 0) - (a.prior ?? 0));
  const shown = players.slice(0, flags.top);

  const driven = parameters.filter(isSensitive).map(({ name }) => name);
  const largest = players.reduce((most, { shift }) => Math.max(most, Math.abs(shift)), 0);
  const verdict = [
    driven.length > 0
      ? `The priors matter for ${listed(driven)}.`
      : "No parameter is sensitive to the priors.",
    `They matter for ${players.filter(isSensitive).length} of ${formatCount(players.length, "taker")}, and at twice their weight would move a chance by up to ${formatNumber(100 * largest, 1)} points.`,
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
      `Model ${fit.model.id}: how fast each posterior moves as the priors, or the likelihood, are raised to a power. From ${SENSITIVE} it counts as sensitive. Shift is the change in the estimate under priors of twice the weight.`,
      tabulate(parameters, [{ key: "name", label: "Parameter" }, ...FIGURES]),
      likelihoodNoise > SENSITIVE / 2 &&
        `With so many players' effects, Monte Carlo error alone gives a likelihood figure of about ${formatNumber(likelihoodNoise, 2)}.`,
      `The ${formatCount(shown.length, "taker")} most sensitive to the priors. Likelihood is that of their own kicks.`,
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
