import { type Dataset, type Fit, type RankedPlayer, seasonsOf } from "@spotkick/core";
import type { Blocks, Section } from "../page/page.ts";
import { contourPlot, formatShapes } from "../plots/contour.ts";
import { hyperposterior } from "../plots/hyperposterior.ts";
import { shrinkagePlot } from "../plots/shrinkage.ts";
import { formatInterval, formatNumber, tabulate } from "../table/table.ts";
import {
  asPrinted,
  captioned,
  comparisonTable,
  ifFitted,
  numbered,
  parameterOf,
  rankingEnds,
  sideBySide,
} from "./blocks.ts";
import { posteriorsPlot } from "./figures.ts";
import { HIERARCHICAL, TABLE_9 } from "./printed.ts";
import { reasonOf, type Study } from "./study.ts";

function modeOf({ takers }: Dataset): string {
  try {
    return formatShapes(hyperposterior(takers).mode);
  } catch (error) {
    return reasonOf(error).reason;
  }
}

export function hierarchicalSection({ data, fits }: Study): Section {
  return {
    heading: "The hierarchical model: Table 5, Fig. 6 and 7",
    blocks: [
      "Under the paper's hyperprior the posterior mean of ν = α + β is infinite, so the printed mean depends on where its grid stops. We report the median of ν. The paper simulates the takers' posteriors; we integrate them, so equal records tie.",
      ...ifFitted("Table 5, and Fig. 6 and 7", fits.hb, (fitted) => [
        captioned(
          "The hyperparameters (hb)",
          comparisonTable([
            ["Mode of (α, β)", HIERARCHICAL.mode, modeOf(data)],
            ["Mean of (α, β)", HIERARCHICAL.mean, "infinite"],
            ["Median of ν", "", formatNumber(parameterOf(fitted.fit, "nu").estimate, 2)],
          ]),
        ),
        sideBySide(
          numbered("6a", () => contourPlot(fitted.fit)),
          numbered("6b", () => posteriorsPlot(fitted)),
        ),
        numbered("7", () => shrinkagePlot(fitted.players, { model: "hb" })),
        rankingEnds("Table 5. Under hb", fitted.players),
      ]),
    ],
  };
}

export function table9(fit: Fit) {
  const rows = TABLE_9.map((printed) => ({ ...printed, ours: parameterOf(fit, printed.name) }));
  return tabulate(rows, [
    { key: "label", label: "Parameter" },
    asPrinted("estimate", "Printed"),
    { key: "ours", label: "Ours", value: ({ ours }) => ours.estimate, digits: 3 },
    asPrinted("sd", "Printed SD"),
    { key: "oursSd", label: "Our SD", value: ({ ours }) => ours.sd, digits: 3 },
    { key: "interval", label: "Printed 95%" },
    {
      key: "oursInterval",
      label: "Our 95%",
      value: ({ ours }) => formatInterval(ours.lower!, ours.upper!, 2),
    },
    { key: "rhat", label: "Our R-hat", value: ({ ours }) => ours.rhat, digits: 3 },
  ]);
}

/** The paper lists active players. The data does not say who is active, so this lists those with a kick in the last two seasons. */
function table7({ takers, kicks }: Dataset, players: readonly RankedPlayer[]): Blocks {
  const seasons = kicks && seasonsOf(kicks);
  const last = seasons?.reduce((latest, season) => Math.max(latest, season || 0), 0);
  if (!kicks || !seasons || !last) {
    return [
      "The paper's Table 7 lists active players. This data has no seasons, so ours ranks everyone.",
      rankingEnds("Table 7. Under bbbr-n-miss", players),
    ];
  }
  const active = new Set<string>();
  seasons.forEach((season, kick) => {
    if (season >= last - 1) active.add(takers.id[kicks.taker[kick]!]!);
  });
  return [
    `The paper's Table 7 lists active players. Ours lists those who took a kick in the seasons that began in ${last - 1} and ${last}.`,
    rankingEnds(
      "Table 7. Under bbbr-n-miss",
      players.filter(({ id }) => active.has(id)),
    ),
  ];
}

export function samplerSection({ data, fits }: Study): Section {
  return {
    heading: "Bayesian regression: Tables 7 and 9",
    blocks: ifFitted("Tables 7 and 9", fits["bbbr-n-miss"], ({ fit, players }) => [
      captioned("Table 9. The regression on n and miss, by NUTS (bbbr-n-miss)", table9(fit)),
      ...table7(data, players),
    ]),
  };
}
