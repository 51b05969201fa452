// Limits on time and memory that need no peer from outside Node.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Dataset, rowsWhere } from "@spotkick/core";
import { kicksFile, squadFile } from "../leagues.ts";
import { node, outTo, scratch, spotkick, typical } from "../measure.ts";
import { read } from "../scaling/workloads.ts";
import type { Field } from "./models.ts";

export interface Budget {
  job: string;
  measured: number;
  limit: number;
  unit: string;
}

/** A team's busiest sixteen: a keeper and ten takers on the pitch, and a keeper and four on the bench. */
function squadOf({ takers, keepers }: Dataset, team: string): string {
  const busiest = (totals: Dataset["takers"], count: number, without: string[] = []) =>
    [
      ...rowsWhere(
        totals.id.length,
        (row) =>
          Boolean(totals.teams?.[row]?.includes(team)) && !without.includes(totals.name[row]!),
      ),
    ]
      .sort((a, b) => totals.taken[b]! - totals.taken[a]!)
      .slice(0, count)
      .map((row) => totals.name[row]!);
  const goal = busiest(keepers!, 2);
  const rows = (names: string[], role: string, playing: number) =>
    names.map((name, i) => `"${name}",${role},${i < playing ? "on" : "bench"}`);
  return squadFile(team.replace(/\W/g, "-"), [
    ...rows(goal, "keeper", 1),
    ...rows(busiest(takers, 14, goal), "outfield", 10),
  ]);
}

export async function largestSquads(kicks: string): Promise<string[]> {
  const data = await read(readFileSync(kicks));
  const sizes = new Map<string, number>();
  for (const team of data.takers.teams!.flat()) sizes.set(team, (sizes.get(team) ?? 0) + 1);
  return [...sizes]
    .sort((a, b) => b[1] - a[1])
    .slice(0, 2)
    .map(([team]) => squadOf(data, team));
}

export async function budgets({ takers, careers, kicks }: Field): Promise<Budget[]> {
  const seconds = (...args: string[]) => typical(() => spotkick(...args)).seconds;
  const million = kicksFile(1_000_000);
  const imported = typical(() => spotkick("import", million, ...outTo("csv")));
  const [squad, opponent] = await largestSquads(kicks);
  const sheet = join(scratch, "sheet.html");
  const planned = seconds(
    "plan",
    kicks,
    "--squad",
    squad!,
    "--opponent",
    opponent!,
    "--pressure",
    "sartor",
    "--out",
    sheet,
  );
  return [
    {
      job: "rank of a league",
      measured: seconds("rank", takers) / typical(() => node("-e", "1")).seconds,
      limit: 5,
      unit: "× node -e 1",
    },
    {
      job: "rank of 20,995 careers",
      measured: spotkick("rank", careers).peakMegabytes,
      limit: 300,
      unit: "MB",
    },
    {
      job: "import of a million kicks",
      measured:
        imported.seconds /
        typical(() => node(join(import.meta.dirname, "papaparse.cjs"), million)).seconds,
      limit: 2,
      unit: "× papaparse",
    },
    { job: "import of a million kicks", measured: imported.peakMegabytes, limit: 350, unit: "MB" },
    {
      job: "crossed on a million kicks",
      measured: spotkick("fit", million, "--model", "crossed").peakMegabytes,
      limit: 1000,
      unit: "MB",
    },
    {
      job: "plan, beyond its fit",
      measured: planned - seconds("fit", kicks, "--model", "crossed"),
      limit: 2,
      unit: "s",
    },
  ];
}
