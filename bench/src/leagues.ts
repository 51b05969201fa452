// Input files, simulated or copied, written once each into the scratch folder.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { createRandom, type Dataset } from "@spotkick/core";
import { datasetTable, simulateLeague, type TotalsSettings } from "@spotkick/data";
import { toCsv } from "@spotkick/report/table";
import { SIDES } from "@spotkick/scouting";
import { shootoutOdds } from "@spotkick/shootout";
import Papa from "papaparse";
import { node, scratch } from "./measure.ts";

function scratchFile(name: string, make: () => string): string {
  const path = join(scratch, name);
  if (!existsSync(path)) writeFileSync(path, make());
  return path;
}

const csvOf = (data: Dataset) => toCsv(datasetTable(data));

export const kicksFile = (kicks: number) =>
  scratchFile(`kicks-${kicks}.csv`, () => {
    const sizes = {
      kicks,
      takers: Math.max(40, kicks / 5),
      keepers: Math.max(8, Math.ceil(kicks / 15)),
    };
    return csvOf(
      simulateLeague({
        layout: "kicks",
        ...sizes,
        competitions: kicks < 1000 ? 1 : 10,
        sdCompetition: 0.2,
      }).data,
    );
  });

/** A simulated archive as large as the largest published one. */
export const worldFile = () => scratchFile("world.csv", () => node("peers/world.mjs").stdout);

/** The same kicks, each sent to a side at random. */
export const placedKicksFile = (kicks: number) =>
  scratchFile(`placed-${kicks}.csv`, () => {
    const random = createRandom("sides");
    const side = () => SIDES[Math.floor(random() * SIDES.length)];
    const [header, ...rows] = readFileSync(kicksFile(kicks), "utf8").trim().split(/\r?\n/);
    return [`${header},shot_side`, ...rows.map((row) => `${row},${side()}`)].join("\n");
  });

/** A log several times over, with other players, teams and matches in each copy. */
export const copiesFile = (path: string, copies: number) =>
  scratchFile(`${copies}-${basename(path)}`, () => {
    const { data: rows } = Papa.parse<Record<string, string>>(readFileSync(path, "utf8").trim(), {
      header: true,
    });
    const renamed = (row: Record<string, string>, copy: number) => {
      const named = ["taker", "keeper", "team", "opponent", "match"].filter((key) => row[key]);
      return { ...row, ...Object.fromEntries(named.map((key) => [key, `${row[key]} ${copy}`])) };
    };
    return Papa.unparse(
      Array.from({ length: copies }, (_, copy) =>
        rows.map((row) => (copy ? renamed(row, copy) : row)),
      ).flat(),
    );
  });

export const totalsFile = (settings: TotalsSettings) =>
  scratchFile(`totals-${JSON.stringify(settings).replace(/\W+/g, "-")}.csv`, () =>
    csvOf(simulateLeague(settings).data),
  );

export const squadFile = (name: string, rows: readonly string[]) =>
  scratchFile(`${name}.csv`, () => ["player,role,status", ...rows].join("\n"));

/** Whole shootouts in kicking order, with about this many kicks in all. */
export const shootoutsFile = (kicks: number) =>
  scratchFile(`shootouts-${kicks}.csv`, () => {
    const random = createRandom("shootouts");
    const played = Array.from({ length: 500 }, () => {
      const goals: boolean[] = [];
      while (!shootoutOdds({ kicks: goals }).winner) goals.push(random() < 0.75);
      return goals;
    });
    const rows = ["match,team,taker,shootout,kick,outcome"];
    for (let match = 0; rows.length < kicks; match++) {
      played[match % played.length]!.forEach((goal, kick) => {
        const team = `Team ${(2 * match + (kick % 2)) % 1000}`;
        rows.push(`${match},${team},${team} taker ${kick >> 1},1,${kick + 1},${Number(goal)}`);
      });
    }
    return rows.join("\n");
  });

/** The results of as many shootouts as this many kicks would settle. */
export const resultsFile = (kicks: number) =>
  scratchFile(`results-${kicks}.csv`, () => {
    const random = createRandom("results");
    return [
      "team,outcome",
      ...Array.from({ length: kicks / 10 }, () => `Team 1,${random() < 0.5 ? "won" : "lost"}`),
    ].join("\n");
  });
