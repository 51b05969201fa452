import { type Dataset, datasetFromTotals, nameKey, SpotkickError } from "@spotkick/core";
import type { Source } from "../source.ts";
import { quoted } from "../wording.ts";
import tier1 from "./tier1.ts";
import tier1AndCup from "./tier1-and-cup.ts";
import tier2 from "./tier2.ts";
import wyscout from "./wyscout.ts";

const TEXTS = { tier1, "tier1-and-cup": tier1AndCup, tier2 };

export type BundledId = keyof typeof TEXTS;

const credit = (table: number) => `Hanck and Arnold (2021), Table ${table}, CC BY 4.0`;

/** The tables that ship with spotkick. Their licence asks for the credit wherever they are used. */
export const BUNDLED_TABLES: readonly {
  id: BundledId | "wyscout";
  title: string;
  credit: string;
}[] = [
  { id: "tier1", title: "Bundesliga takers active in 2020/21", credit: credit(10) },
  {
    id: "tier1-and-cup",
    title: "Bundesliga takers active in 2020/21, with the DFB Cup",
    credit: credit(11),
  },
  { id: "tier2", title: "2. Bundesliga takers active in 2020/21", credit: credit(12) },
  {
    id: "wyscout",
    title: "the kicks of five leagues in 2017/18, Euro 2016 and the 2018 World Cup",
    credit: "Wyscout, in Pappalardo et al. (2019), CC BY 4.0",
  },
];

function rowsOf(id: BundledId): string[] {
  return TEXTS[id].trim().split("\n").slice(1);
}

/** One of Hanck and Arnold's tables of active takers. */
export function bundledTable(id: BundledId = "tier1"): Dataset {
  return datasetFromTotals(
    rowsOf(id).map((row) => {
      const [player, ...counts] = row.split(",") as [string, ...string[]];
      const [taken, scored, saved, missed] = counts.map(Number) as [number, number, number, number];
      return { id: nameKey(player), player, taken, scored, saved, missed };
    }),
  );
}

/** A bundled table as a file, which can be read together with others. */
export function bundledSource(id: string): Source {
  const table = BUNDLED_TABLES.find((each) => each.id === id);
  if (!table) {
    const ids = BUNDLED_TABLES.map((each) => `bundled:${each.id}`).join(", ");
    throw new SpotkickError("usage", `There is no bundled table ${quoted(id)}. Use one of ${ids}.`);
  }
  const text = table.id === "wyscout" ? wyscout : TEXTS[table.id];
  return {
    name: `the bundled table of ${table.title}`,
    credit: table.credit,
    text,
    reading: { noMirror: true },
  };
}

/** The posterior mean and interval that Hanck and Arnold print for each row of a bundled table. */
export function printedEstimates(id: BundledId) {
  return rowsOf(id).map((row) => {
    const [mean, lower, upper] = row.split(",").slice(-3).map(Number) as [number, number, number];
    return { mean, lower, upper };
  });
}
