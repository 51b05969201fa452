import {
  didYouMean,
  findLabel,
  listed,
  nameKey,
  type ShootoutResult,
  SpotkickError,
} from "@spotkick/core";
import { formatNumber, formatPercent, intervalColumns, tabulate } from "@spotkick/report/table";
import { type RecordTest, SARTOR_RATE, testRecord } from "@spotkick/shootout";
import { readResultsInput } from "../input/read-input.ts";
import type { FlagsOf } from "../program/flag-values.ts";
import type { record as command } from "../program/shootouts.ts";
import type { Run } from "../program/spec.ts";

type Flags = FlagsOf<typeof command>;

const NAMES_SHOWN = 8;

/** Keeps the results of one team or category. If none matches, the error suggests similar names. */
function select(results: ShootoutResult[], field: "team" | "category", typed: string | undefined) {
  if (typed === undefined) return results;
  const chosen = results.filter((result) => nameKey(result[field] ?? "") === nameKey(typed));
  if (chosen.length > 0) return chosen;
  const names = [...new Set(results.flatMap((result) => result[field] ?? []))];
  const { exact, near } = findLabel(names, typed);
  const hint =
    didYouMean([...exact, ...near].map((row) => names[row]!)) ||
    (names.length > 0
      ? `The results have ${listed(names, NAMES_SHOWN)}.`
      : `The results have no ${field} column.`);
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

/** The results that --won and --lost describe, or undefined if neither flag is given. */
function typedResults(files: string[], { won, lost, team = "The team", category }: Flags) {
  if (won === undefined && lost === undefined) return undefined;
  if (won === undefined || lost === undefined || won + lost === 0 || files.length > 0) {
    throw new SpotkickError(
      "usage",
      "To type in a record, give both --won and --lost and no file, as in --won 4 --lost 8. They must add up to at least 1.",
    );
  }
  return Array.from({ length: won + lost }, (_, at) => ({ team, category, won: at < won }));
}

function verdict({ p, pUpper }: RecordTest): string {
  const tails = `If each shootout were the toss of a coin, a record this bad or worse would have probability ${formatNumber(p)}. A record this good or better would have probability ${formatNumber(pUpper)}.`;
  if (Math.min(p, pUpper) >= 0.05) return `${tails} Luck is enough to explain this record.`;
  return `${tails} The record is ${p < pUpper ? "worse" : "better"} than luck usually produces (p < 0.05). Even so, one team in twenty would pass that mark by luck alone.`;
}

export const run: Run<Flags> = async (files, flags, session) => {
  const { rival = SARTOR_RATE } = flags;
  const all = typedResults(files, flags) ?? (await readResultsInput(files, flags, session));
  const results = select(select(all, "category", flags.category), "team", flags.team);
  if (flags.team === undefined && holdsBothSides(results)) {
    throw new SpotkickError(
      "usage",
      `These results list every shootout twice, once for each team, so exactly half are wins. Name one team, as in --team "${results[0]?.team}".`,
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
          ...intervalColumns<typeof row>(0.95),
          { key: "p", label: "P(this bad)", digits: 4 },
          { key: "pUpper", label: "P(this good)", digits: 4 },
          { key: "gain", only: "csv" },
        ],
      ),
      verdict(test),
      test.deficit > 0
        ? `The share of wins is ${formatNumber(100 * test.deficit, 1)} percentage points below 50%. If that is not luck, the takers would need to score ${formatNumber(100 * test.gain, 1)} more of every 100 kicks to win half of their shootouts, against opponents who score ${formatPercent(rival, 1)}.`
        : "At least half of these shootouts were won.",
    ],
    plot: ({ recordPlot }) => recordPlot(test, team),
  };
};
