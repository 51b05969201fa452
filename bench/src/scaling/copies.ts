// Real logs are sparser than simulated leagues, and can hide costs that grow faster than the kicks.
import { dirname, join } from "node:path";
import { type Table, tabulate } from "@spotkick/report/table";
import { copiesFile } from "../leagues.ts";
import { type Measured, outTo, spotkick } from "../measure.ts";
import { largestSquads } from "../targets/budgets.ts";
import type { Field } from "../targets/models.ts";
import { spellCost } from "./scaling.ts";

const COPIES = 10;

/** Each command through the CLI, on real kicks and on ten copies of them. */
export async function copiesTable({ kicks }: Field, wanted: RegExp): Promise<Table> {
  if (!process.env.SPOTKICK_REAL_DATA) throw new Error("This table needs SPOTKICK_REAL_DATA.");
  const placed = join(dirname(kicks), "usl-kicks.csv");
  const [squad, opponent] = await largestSquads(kicks);
  const jobs = (): Record<string, string[]> => ({
    import: ["import", kicks, ...outTo("csv")],
    rank: ["rank", kicks],
    "rank --keepers": ["rank", kicks, "--keepers"],
    fit: ["fit", kicks, ...outTo("json")],
    "fit --formula": ["fit", kicks, "--formula", "goal ~ shootout + (1|taker) + (1|keeper)"],
    predict: ["predict", kicks, "--taker", "Harry Kane"],
    compare: ["compare", kicks],
    sensitivity: ["sensitivity", kicks],
    plan: ["plan", kicks, "--squad", squad!, "--opponent", opponent!, ...outTo("html")],
    fairness: ["fairness", kicks],
    "backtest, winners": ["backtest", kicks],
    "backtest, sides": ["backtest", placed],
    scout: ["scout", placed],
  });
  const rows = Object.keys(jobs())
    .filter((job) => wanted.test(job))
    .map((job) => {
      console.error(`Timing ${job}`);
      const on = (copies: number) => {
        const [command, file, ...flags] = jobs()[job]!;
        return spotkick(command!, copiesFile(file!, copies), ...flags);
      };
      return { job, one: on(1), many: on(COPIES) };
    });
  const growth = (cost: keyof Omit<Measured, "stdout">) => (row: (typeof rows)[number]) =>
    `${(row.many[cost] / row.one[cost]).toFixed(1)}×`;
  return tabulate(rows, [
    { key: "job", label: "Command" },
    { key: "One copy", value: ({ one }) => spellCost(one) },
    { key: "Ten copies", value: ({ many }) => spellCost(many) },
    { key: "Time", value: growth("seconds") },
    { key: "Memory", value: growth("peakMegabytes") },
  ]);
}
