import { availableParallelism, cpus, totalmem } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { formatNumber, type Table, tabulate, toMarkdown } from "@spotkick/report/table";
import { accuracyTable } from "./accuracy.ts";
import { kicksFile, totalsFile } from "./leagues.ts";
import { copiesTable } from "./scaling/copies.ts";
import { scalingTable } from "./scaling/scaling.ts";
import { type Budget, budgets } from "./targets/budgets.ts";
import {
  careersCompared,
  type Field,
  leaderboard,
  manyPlayers,
  psisLoo,
  sampler,
  takersAndKeepers,
} from "./targets/models.ts";
import { hasR } from "./targets/peers.ts";
import { screens } from "./targets/screens.ts";
import { shootouts } from "./targets/shootouts.ts";
import type { Target } from "./targets/target.ts";
import {
  firstDraw,
  handWritten,
  kickSampler,
  largeFormula,
  worldArchive,
} from "./targets/written.ts";

function chooseField(): Field {
  const folder = process.env.SPOTKICK_REAL_DATA;
  if (!folder) {
    console.log("SPOTKICK_REAL_DATA is not set, so this runs on simulated leagues, without R.\n");
    return {
      takers: totalsFile({ takers: 923 }),
      careers: totalsFile({ takers: 20_995, taken: 800, mean: 0.22, precision: 75 }),
      kicks: kicksFile(47_000),
      withR: false,
    };
  }
  const withR = hasR();
  if (!withR)
    console.log("Rscript with the peers was not found, so only our side of its jobs is timed.\n");
  const real = (name: string) => join(folder, "data/real", name);
  return {
    takers: real("bundesliga-takers.csv"),
    careers: real("baseball-careers.csv"),
    kicks: real("europe-kicks.csv"),
    withR,
  };
}

function targetsTable(field: Field, wanted: RegExp): Table {
  const jobs = Object.entries({
    worldArchive,
    largeFormula,
    careersCompared,
    takersAndKeepers,
    leaderboard,
    manyPlayers,
    kickSampler,
    sampler,
    psisLoo,
    shootouts,
    firstDraw,
    handWritten,
  });
  const targets: Target[] = jobs
    .filter(([name]) => wanted.test(name))
    .flatMap(([name, measure]) => {
      console.error(`Timing ${name}`);
      return measure(field);
    });
  const agrees = ({ agreement }: Target) => agreement && agreement.gap <= agreement.allowed;
  if (targets.some((target) => agrees(target) === false)) process.exitCode = 1;
  const times = (ratio?: number) =>
    ratio === undefined ? "" : `${Number(ratio.toPrecision(3)).toLocaleString("en")}×`;
  return tabulate(targets, [
    { key: "job", label: "Job" },
    { key: "ours", label: "Ours" },
    { key: "peer", label: "Peer" },
    { key: "ratio", label: "Ratio", text: ({ ratio }) => times(ratio) },
    { key: "target", label: "Target", text: ({ target }) => times(target) },
    { key: "Met", value: ({ ratio, target }) => (ratio === undefined ? null : ratio >= target) },
    { key: "Answers agree", value: agrees },
    {
      key: "Gap",
      value: ({ agreement }) =>
        agreement && `${agreement.gap.toPrecision(2)} of ${agreement.allowed}`,
    },
  ]);
}

function budgetsTable(rows: Budget[]): Table {
  return tabulate(rows, [
    { key: "job", label: "Job" },
    {
      key: "Measured",
      value: ({ measured, unit }) => `${formatNumber(measured, measured < 10 ? 1 : 0)} ${unit}`,
    },
    { key: "limit", label: "Limit" },
    { key: "Met", value: ({ measured, limit }) => measured <= limit },
  ]);
}

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: "string", default: "" },
    sizes: { type: "string", default: "100,10000,1000000" },
  },
});
const wanted = new RegExp(values.only, "i");
const tables: Record<string, () => Table | Promise<Table>> = {
  targets: () => targetsTable(chooseField(), wanted),
  budgets: async () => budgetsTable(await budgets(chooseField())),
  screens: async () => budgetsTable(await screens()),
  accuracy: () => accuracyTable(100),
  copies: () => copiesTable(chooseField(), wanted),
  scaling: () => scalingTable(values.sizes.split(",").map(Number), wanted),
};
const chosen = positionals.length > 0 ? positionals : ["targets"];
if (!chosen.every((name) => name in tables)) {
  console.error(
    "Usage: npm run bench -- [targets] [budgets] [screens] [copies] [scaling] [accuracy] [--only PATTERN] [--sizes 100,10000]",
  );
  process.exit(2);
}

console.log(
  `Node ${process.version} on ${availableParallelism()} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB\n`,
);
for (const name of chosen) console.log(`${toMarkdown(await tables[name]!())}\n`);
