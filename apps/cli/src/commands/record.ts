import {
  didYouMean,
  findLabel,
  listed,
  nameKey,
  type ShootoutResult,
  SpotkickError,
} from "@spotkick/core";
import { formatInterval, formatNumber, tabulate } from "@spotkick/report/table";
import { type RecordTest, SARTOR_RATE, testRecord } from "@spotkick/shootout";
import { readResultsInput } from "../input/read-input.ts";
import type { FlagsOf } from "../program/flag-values.ts";
import type { record as command } from "../program/shootouts.ts";
import type { Run } from "../program/spec.ts";

type Flags = FlagsOf<typeof command>;

const NAMES_SHOWN = 8;

/** The results with this team or category. A name like none of them is queried. */
function select(results: ShootoutResult[], field: "team" | "category", typed: string | undefined) {
  if (typed === undefined) return results;
  const chosen = results.filter((result) => nameKey(result[field] ?? "") === nameKey(typed));
  if (chosen.length > 0) return chosen;
  const names = [...new Set(results.flatMap((result) => result[field] ?? []))];
  const { exact, near } = findLabel(names, typed);
  const hint =
    didYouMean([...exact, ...near].map((row) => names[row]!)) ||
    `There is ${listed(names, NAMES_SHOWN) || `no ${field} column`}.`;
  throw new SpotkickError("usage", `No shootout has the ${field} "${typed}". ${hint}`);
}

/** Whether every shootout is there twice, once for the winner and once for the loser. */
function holdsBothSides(results: readonly ShootoutResult[]): boolean {
  const pairs = (won: boolean) =>
    results
      .filter((result) => result.won === won)
      .map(({ team, opponent }) => JSON.stringify(won ? [team, opponent] : [opponent, team]))
      .sort()
      .join();
  return pairs(true) === pairs(false);
}

/** The record that the flags give, if they give one. */
function typedResults(files: string[], { won, lost, team = "The team", category }: Flags) {
  if (won === undefined && lost === undefined) return undefined;
  if (won === undefined || lost === undefined || won + lost === 0 || files.length > 0) {
    throw new SpotkickError(
      "usage",
      "Give both --won and --lost, for at least one shootout, and no file.",
    );
  }
  return Array.from({ length: won + lost }, (_, at) => ({ team, category, won: at < won }));
}

function verdict({ p, pUpper }: RecordTest): string {
  const tails = `If each shootout were the toss of a coin, a record this bad or worse would have probability ${formatNumber(p)}, and one this good or better ${formatNumber(pUpper)}.`;
  if (Math.min(p, pUpper) >= 0.05) return `${tails} Luck is enough to explain it.`;
  return `${tails} That is ${p < pUpper ? "worse" : "better"} than luck at the 5% level, though one team in twenty is by chance.`;
}

export const run: Run<Flags> = async (files, flags, session) => {
  const { rival = SARTOR_RATE } = flags;
  const all = typedResults(files, flags) ?? (await readResultsInput(files, flags, session));
  const results = select(select(all, "category", flags.category), "team", flags.team);
  if (flags.team === undefined && holdsBothSides(results)) {
    throw new SpotkickError(
      "usage",
      `These results hold both sides of every shootout, so together they win half. Name a team, as in --team "${results[0]?.team}".`,
    );
  }
  const teams = [...new Set(results.map(({ team }) => team))];
  const team = teams.length === 1 ? teams[0]! : `All ${teams.length} teams`;
  const category = flags.category === undefined ? null : results[0]!.category;
  const test = testRecord(results.filter(({ won }) => won).length, results.length, rival);
  const row = { team, category, ...test };
  return {
    json: { ...row, rival },
    sections: [
      tabulate(
        [row],
        [
          { key: "team", label: "Team" },
          category !== null && { key: "category", label: "Category" },
          { key: "won", label: "Won" },
          { key: "played", label: "Played" },
          { key: "share", label: "Share", digits: 3 },
          {
            key: "lower",
            label: "95% interval",
            text: ({ lower, upper }) => formatInterval(lower, upper),
          },
          { key: "upper", only: "csv" },
          { key: "p", label: "P(as few)", digits: 4 },
          { key: "pUpper", label: "P(as many)", digits: 4 },
          { key: "gain", only: "csv" },
        ],
      ),
      verdict(test),
      test.deficit > 0
        ? `Taken at face value, the record is ${formatNumber(100 * test.deficit, 1)} points short of one half. Against rivals who score at ${rival}, a gain in conversion of ${formatNumber(100 * test.gain, 1)} points would close that.`
        : "There is no deficit to close.",
    ],
    plot: async () => (await import("../shootouts/plots.ts")).plotRecord(test, team),
  };
};
