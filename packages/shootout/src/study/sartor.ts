// Every number in Sartor Del Giudice's study, computed afresh and set beside the printed one.
import type { ShootoutResult } from "@spotkick/core";
import { mean, sum } from "@spotkick/core/math";
import { sartor } from "../pressure/find.ts";
import { fitLogit, logitChance, summarizeLogit } from "../pressure/logit.ts";
import { sartorTable2 } from "../pressure/table-2.ts";
import { abab, abba } from "../rules/orders.ts";
import { sampleSize } from "../simulate.ts";
import { winProbability } from "../solver/odds.ts";
import { closedFormSlope } from "./closed-form.ts";
import { compareRules } from "./fairness.ts";
import { SARTOR_RATE, testRecord } from "./record.ts";
import { BOOSTS, PRINTED } from "./sartor-printed.ts";

/** The slope of the least-squares line through a column of Table IV or V. */
function slopeOf(wins: readonly number[]): number {
  const centred = BOOSTS.map((boost) => boost - mean(BOOSTS));
  return sum(centred.map((x, row) => x * wins[row]!)) / sum(centred.map((x) => x * x));
}

function boostTable(rule: "abab" | "abba") {
  const printed = PRINTED[rule];
  const rows = BOOSTS.map((boost, row) => ({
    boost,
    toA: winProbability({ rule, pressure: sartor, boostA: boost }),
    printedToA: printed.toA[row]!,
    toB: winProbability({ rule, pressure: sartor, boostB: boost }),
    printedToB: printed.toB[row]!,
  }));
  return {
    rows,
    slopeA: slopeOf(rows.map(({ toA }) => toA)),
    printedSlopeA: printed.slopeA,
    slopeB: slopeOf(rows.map(({ toB }) => toB)),
    printedSlopeB: printed.slopeB,
  };
}

function recordOf(results: readonly ShootoutResult[], printedP: number) {
  return { ...testRecord(results.filter(({ won }) => won).length, results.length), printedP };
}

/** Recomputes the study. `uruguay` is the paper's Table I, which `@spotkick/data` holds. */
export function reproduceSartor(uruguay: readonly ShootoutResult[], seed = 1) {
  const logit = fitLogit(sartorTable2, "flat");
  const major = uruguay.filter(({ category }) => category === "Major");
  return {
    records: { major: recordOf(major, PRINTED.pMajor), all: recordOf(uruguay, PRINTED.pAll) },
    slope: {
      rate: SARTOR_RATE,
      ours: closedFormSlope(SARTOR_RATE, SARTOR_RATE),
      printed: PRINTED.slope,
    },
    sampleSize: { ours: sampleSize(PRINTED.radius), printed: PRINTED.sampleSize },
    logit: { ...summarizeLogit(sartorTable2, logit), printedP: PRINTED.logitP },
    table2: sartorTable2.map((count, row) => ({ ...count, printed: PRINTED.table2[row]! / 100 })),
    table3: PRINTED.table3.flatMap((cells, row) =>
      cells.flatMap((printed, column) => {
        if (printed === null) return [];
        const cell = { round: row + 1, second: column >= 3, lead: (column % 3) - 1 };
        return { ...cell, ours: logitChance(logit.coefficients, cell), printed: printed / 100 };
      }),
    ),
    table4: boostTable("abab"),
    table5: boostTable("abba"),
    rules: compareRules([abab, abba], { pressure: sartor }, seed),
  };
}

export type SartorStudy = ReturnType<typeof reproduceSartor>;
