import type { TotalsSettings } from "@spotkick/data";
import { formatCount, type Table, tabulate } from "@spotkick/report/table";
import { kicksFile, placedKicksFile, resultsFile, shootoutsFile, totalsFile } from "../leagues.ts";
import { formatSeconds } from "../targets/target.ts";
import { type Cost, INTERFACES } from "./interfaces.ts";
import { runner, type Workload } from "./workloads.ts";

interface Job {
  label: string;
  file(kicks: number): string;
  workload(kicks: number): Workload;
}

const job = (label: string, workload: Workload, file = kicksFile): Job => ({
  label,
  file,
  workload: () => workload,
});

/** Tables of totals in shapes that defeat one shortcut each. */
const SHAPES: Record<string, (kicks: number) => TotalsSettings> = {
  "continuous covariate": (kicks) => ({ takers: kicks / 5, covariates: { x: 0.3 } }),
  "huge counts": (kicks) => ({ takers: 20, taken: kicks / 20 }),
  "mostly single kicks": (kicks) => ({ takers: Math.round(kicks / 1.1), taken: 1.1 }),
  "no spread": (kicks) => ({ takers: kicks / 5, precision: Number.POSITIVE_INFINITY }),
};

const JOBS: Job[] = [
  ...runner.models.map(({ model: { id } }) =>
    job(`rank ${id}`, {
      command: "rank",
      model: id,
      formula: id === "formula" ? "goal ~ (1|taker) + (1|keeper)" : undefined,
    }),
  ),
  ...[
    "import",
    "fit",
    "predict",
    "compare",
    "sensitivity",
    "reproduce hanck-arnold",
    "reproduce sartor",
  ].map((command) => job(command, { command })),
  job("plan", { command: "plan" }),
  ...["scout", "backtest"].map((command) => job(command, { command }, placedKicksFile)),
  job("fairness", { command: "fairness" }, shootoutsFile),
  job("record", { command: "record" }, resultsFile),
  {
    label: "shootout",
    file: resultsFile,
    workload: (kicks) => ({ command: "shootout", shootouts: kicks / 10 }),
  },
  ...Object.entries(SHAPES).flatMap(([shape, settings]) => {
    const covariates = settings(100).covariates && "x";
    const models = covariates ? ["eb", "bbbr"] : ["eb", "hb", "bbbr"];
    return models.map((model) =>
      job(`rank ${model}, ${shape}`, { command: "rank", model, covariates }, (kicks) =>
        totalsFile(settings(kicks)),
      ),
    );
  }),
];

export const spellCost = (cost?: Cost) =>
  cost ? `${formatSeconds(cost.seconds, 2)}, ${Math.round(cost.peakMegabytes)} MB` : "";

/** One run of every job whose label matches, at each size and through each interface that does. */
export async function scalingTable(sizes: readonly number[], wanted: RegExp): Promise<Table> {
  const rows: Record<string, string>[] = [];
  for (const { label, file, workload } of JOBS) {
    for (const [through, measure] of Object.entries(INTERFACES)) {
      if (!wanted.test(`${label} ${through}`)) continue;
      const row: Record<string, string> = { Job: label, Through: through };
      for (const kicks of sizes)
        row[kicks] = spellCost(await measure(file(kicks), workload(kicks)));
      console.error([label, through, ...sizes.map((kicks) => row[kicks])].join(" | "));
      rows.push(row);
    }
  }
  return tabulate(rows, [
    { key: "Job" },
    { key: "Through" },
    ...sizes.map((kicks) => ({ key: String(kicks), label: formatCount(kicks, "kick") })),
  ]);
}
