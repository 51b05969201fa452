import { type Dataset, datasetFromTotals, nameKey } from "@spotkick/core";
import tier1 from "./tier1.ts";
import tier1AndCup from "./tier1-and-cup.ts";
import tier2 from "./tier2.ts";

const TABLES = { tier1, "tier1-and-cup": tier1AndCup, tier2 };

function rowsOf(id: keyof typeof TABLES): string[] {
  return TABLES[id].trim().split("\n").slice(1);
}

/** One of Hanck and Arnold's tables of active takers (CC BY 4.0). */
export function bundledTable(id: keyof typeof TABLES = "tier1"): Dataset {
  return datasetFromTotals(
    rowsOf(id).map((row) => {
      const [player, ...counts] = row.split(",") as [string, ...string[]];
      const [taken, scored, saved, missed] = counts.map(Number) as [number, number, number, number];
      return { id: nameKey(player), player, taken, scored, saved, missed };
    }),
  );
}

/** The posterior that the paper prints for each row of a bundled table, from the league's history. */
export function printedEstimates(id: keyof typeof TABLES) {
  return rowsOf(id).map((row) => {
    const [mean, lower, upper] = row.split(",").slice(-3).map(Number) as [number, number, number];
    return { mean, lower, upper };
  });
}
