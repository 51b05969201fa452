// Tells whether two files of totals count different kicks or one updates the other, and asks if
// that is unclear.
import { createNameIndex, type Labels, type Players } from "@spotkick/core";
import { rollup, sum } from "d3-array";
import { problemWith, ReadError } from "../reading/read-error.ts";
import { counted, quoted } from "../wording.ts";
import type { Combining } from "./dataset.ts";
import type { Batch } from "./stack.ts";

export interface TotalsBatch extends Batch {
  columns: {
    player: Int32Array;
    taken: Float64Array;
    scored: Float64Array;
    season?: Float64Array;
    team?: Labels;
    competition?: Labels;
  };
}

/** One file's rows for one player, or one player and season. */
function entriesOf(batch: TotalsBatch, bySeason = false) {
  const { player, taken, scored, season } = batch.columns;
  const total = (rows: number[], counts: Float64Array) => sum(rows, (row) => counts[row]);
  const entryOf = (rows: number[]) => ({
    batch,
    rows,
    taken: total(rows, taken),
    scored: total(rows, scored),
  });
  return rollup(batch.kept, entryOf, (row) => `${player[row]} ${bySeason ? season![row] : ""}`);
}

type Entry = NonNullable<ReturnType<ReturnType<typeof entriesOf>["get"]>>;
type Pair = [earlier: Entry, later: Entry];

const holds = (whole: Entry, part: Entry) =>
  whole.scored >= part.scored && whole.taken - whole.scored >= part.taken - part.scored;
const agree = ([a, b]: Pair) => holds(a, b) && holds(b, a);
const hasSeasons = ({ columns }: TotalsBatch) => !!columns.season?.some(Number.isFinite);

/** Whether two entries name different teams, or different competitions. */
function areApart(pair: Pair, column: "team" | "competition"): boolean {
  const [ours, theirs] = pair.map(({ batch: { columns }, rows }) =>
    rows.flatMap((row) => columns[column]?.values[columns[column].index[row]!]?.split("; ") ?? []),
  ) as [string[], string[]];
  const lookUp = createNameIndex(ours);
  // "2. Bundesliga" is not another spelling of "Bundesliga", as "Reds FC" is of "Reds".
  const isKnown = (label: string) =>
    lookUp(label).exact.length + (column === "team" ? lookUp(label).near.length : 0) > 0;
  return ours.length > 0 && theirs.length > 0 && !theirs.some(isKnown);
}

/** Leaves out a file that only adds up the others, as an earlier import of the same folder does. */
function dropSum(batches: readonly TotalsBatch[], { log, rule }: Combining): void {
  const entries = batches.map((batch) => entriesOf(batch));
  const all = rollup(
    entries.flatMap((each) => [...each]),
    (same) => [sum(same, ([, { taken }]) => taken), sum(same, ([, { scored }]) => scored)],
    ([key]) => key,
  );
  const isHalf = ([key, { taken, scored }]: [string, Entry]) =>
    all.get(key)!.join() === `${2 * taken},${2 * scored}`;
  const isSum = (own: Map<string, Entry>) =>
    own.size > 1 && own.size === all.size && [...own].every(isHalf);
  const found = batches.findLast((batch, at) => !hasSeasons(batch) && isSum(entries[at]!));
  if (!found) return;
  const own = entries[batches.indexOf(found)]!;
  const isOtherCompetition = entries.some((each) =>
    [...each].some(([key, entry]) => areApart([entry, own.get(key)!], "competition")),
  );
  if (isOtherCompetition && batches.length === 2) return;
  if (isOtherCompetition && rule !== "replace") {
    const problem = `${found.file} names a different competition, but its totals equal the sum of the other files, so it may count the same kicks again.`;
    const text = "Count that file's kicks as well (add), or leave the file out (replace)?";
    throw new ReadError([
      problemWith(problem, { text, option: "combine", choices: ["add", "replace"] }),
    ]);
  }
  found.kept = new Int32Array();
  log.skipFile("whose totals only repeat the other files", found.file);
}

function question(pairs: Pair[], { name }: Players, bySeason: boolean): ReadError {
  const [earlier, later] = pairs.find((pair) => !agree(pair)) ?? pairs[0]!;
  const record = ({ scored, taken, batch }: Entry) => `${scored}/${taken} in ${batch.file}`;
  const who = name[later.batch.columns.player[later.rows[0]!]!]!;
  const count = new Set(pairs.map(([{ batch, rows }]) => batch.columns.player[rows[0]!])).size;
  const whom = count === 1 ? "player" : counted(count, "player");
  const problem = `Two files give totals for the same ${whom}${bySeason ? " in the same season" : ""}: ${quoted(who)} has ${record(earlier)} and ${record(later)}.`;
  const text =
    "Are these different kicks (add), or is one file an update of the other (replace)? For an update, give the newer file last.";
  const hasGrown = pairs.every(([a, b]) => holds(b, a));
  const hasShrunk = pairs.every(([a, b]) => holds(a, b));
  const isUpdate = hasGrown && pairs.some(([a]) => a.taken > 1) && (bySeason || pairs.some(agree));
  const likely = isUpdate ? ["replace", "add"] : hasGrown || hasShrunk ? [] : ["add", "replace"];
  return new ReadError([
    problemWith(problem, { text, option: "combine", choices: ["add", "replace"] }, likely),
  ]);
}

/** The earlier file's entries that the later one gives again. */
function repeatsOf(a: TotalsBatch, b: TotalsBatch, players: Players, { rule }: Combining): Pair[] {
  const bySeason = hasSeasons(a) && hasSeasons(b);
  if (bySeason && !a.columns.season!.some((year) => b.columns.season!.includes(year))) return [];
  const [before, after] = [entriesOf(a, bySeason), entriesOf(b, bySeason)];
  const pairs = [...before].flatMap(([key, entry]): Pair[] =>
    after.has(key) ? [[entry, after.get(key)!]] : [],
  );
  // Records that agree for five players, or over ten kicks by several, do not agree by chance.
  const isBeyondChance =
    pairs.length >= 5 || (pairs.length > 1 && sum(pairs, ([{ taken }]) => taken) >= 10);
  const ofOneCompetition = pairs.filter((pair) => !areApart(pair, "competition"));
  if (pairs.every(agree) && (isBeyondChance || a.file === b.file)) {
    if (ofOneCompetition.length === pairs.length || rule === "replace") return pairs;
    throw question(pairs, players, bySeason);
  }
  // An update may spell a club otherwise, or know of a transfer.
  if (rule === "replace") return ofOneCompetition;
  const alike = ofOneCompetition.filter((pair) => !areApart(pair, "team"));
  const isNested =
    alike.length * 2 > Math.min(before.size, after.size) &&
    (alike.every(([x, y]) => holds(x, y)) || alike.every(([x, y]) => holds(y, x)));
  if (alike.length > 0 && (bySeason || isNested)) throw question(alike, players, bySeason);
  return [];
}

/** Where two files repeat the same totals, keeps the later file's. Asks if it is unclear. */
export function dropRepeatedTotals(batches: TotalsBatch[], players: Players, combining: Combining) {
  if (batches.length < 2 || combining.rule === "add") return;
  dropSum(batches, combining);
  for (const [at, later] of batches.entries()) {
    const named = new Set(later.columns.player);
    for (const earlier of batches.slice(0, at)) {
      if (!earlier.columns.player.some((who) => named.has(who))) continue;
      const rows = new Set(
        repeatsOf(earlier, later, players, combining).flatMap(([{ rows }]) => rows),
      );
      earlier.kept = earlier.kept.filter((row) => !rows.has(row));
      combining.log.leaveOut(`of ${earlier.file} that ${later.file} replaces`, rows.size);
    }
  }
}
