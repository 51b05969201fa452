// Two files of totals may be two competitions, or one table and its update. Only some of that can be seen.
import { createNameIndex, type Labels, type Players } from "@spotkick/core";
import { pointOf, Refusal } from "../reading/refusal.ts";
import { counted, quoted } from "../wording.ts";
import type { Combining } from "./combining.ts";
import type { Batch } from "./stack.ts";

interface TotalsColumns {
  player: Int32Array;
  taken: Float64Array;
  scored: Float64Array;
  season?: Float64Array;
  team?: Labels;
  competition?: Labels;
}

/** One file's rows for one player and season. */
interface Entry {
  batch: Batch;
  rows: number[];
  taken: number;
  scored: number;
}

/** Records that agree over this many kicks, or for this many players, do not agree by chance. */
const TELLING = { kicks: 10, players: 5 };

const columnsOf = ({ columns }: Batch) => columns as unknown as TotalsColumns;

function entriesOf(batch: Batch, bySeason: boolean): Map<string, Entry> {
  const { player, taken, scored, season } = columnsOf(batch);
  const entries = new Map<string, Entry>();
  for (const row of batch.kept) {
    const key = `${player[row]} ${bySeason ? (season?.[row] ?? Number.NaN) : ""}`;
    const entry = entries.get(key) ?? { batch, rows: [], taken: 0, scored: 0 };
    entry.rows.push(row);
    entry.taken += taken[row]!;
    entry.scored += scored[row]!;
    entries.set(key, entry);
  }
  return entries;
}

/** Whether both name a team, or a competition, and those are not one under two spellings. */
function areApart(a: Entry, b: Entry, column: "team" | "competition"): boolean {
  const [ours, theirs] = [a, b].map(({ batch, rows }) => {
    const labels = columnsOf(batch)[column];
    return rows.flatMap((row) => labels?.values[labels.index[row]!] ?? []);
  }) as [string[], string[]];
  const lookUp = createNameIndex(ours);
  // "2. Bundesliga" is not another spelling of "Bundesliga", as "Reds FC" is of "Reds".
  const isKnown = (label: string) =>
    lookUp(label).exact.length + (column === "team" ? lookUp(label).near.length : 0) > 0;
  return ours.length > 0 && theirs.length > 0 && !theirs.some(isKnown);
}

type Pair = [earlier: Entry, later: Entry];

const agree = ([a, b]: Pair) => a.taken === b.taken && a.scored === b.scored;

function question(pairs: Pair[], { name }: Players): Refusal {
  const [earlier, later] = pairs.find((pair) => !agree(pair)) ?? pairs[0]!;
  const record = ({ scored, taken, batch }: Entry) => `${scored}/${taken} in ${batch.file}`;
  const who = name[columnsOf(later.batch).player[later.rows[0]!]!]!;
  const hasGrown = pairs.every(
    ([a, b]) => b.scored >= a.scored && b.taken - b.scored >= a.taken - a.scored,
  );
  const isUpdate = hasGrown && pairs.some(([a]) => a.taken > 1);
  const problem = `Two files give totals for the same ${counted(pairs.length, "player")} and season: ${quoted(who)} has ${record(earlier)} and ${record(later)}.`;
  const choices = isUpdate ? ["replace", "add"] : ["add", "replace"];
  const text = "Is the later file an update that replaces the other, or are its kicks to be added?";
  return new Refusal([pointOf(problem, { text, option: "combine", choices }, choices)]);
}

/** The pairs whose later entry stands in for the earlier one. */
function repeatsAmong(pairs: Pair[], players: Players, { rule, log }: Combining): Pair[] {
  const kicks = pairs.reduce((total, [earlier]) => total + earlier.taken, 0);
  const isTelling = pairs.length >= TELLING.players || (kicks >= TELLING.kicks && pairs.length > 1);
  const sameFile = pairs.every(([a, b]) => a.batch.file === b.batch.file);
  if (pairs.every(agree) && (isTelling || sameFile)) return pairs;

  // An update may spell a club otherwise, or know of a transfer.
  const ofOneCompetition = pairs.filter(([a, b]) => !areApart(a, b, "competition"));
  if (rule === "replace") return ofOneCompetition;
  const alike = ofOneCompetition.filter(([a, b]) => !areApart(a, b, "team"));
  const dated = alike.filter(
    ([, { batch, rows }]) => !Number.isNaN(columnsOf(batch).season?.[rows[0]!] ?? Number.NaN),
  );
  if (dated.length > 0) throw question(dated, players);
  if (alike.some(agree)) {
    log.remark(
      `Some rows of ${alike[0]![1].batch.file} equal another file's. With no season to tell whether they overlap, all were added up.`,
    );
  }
  return [];
}

/** Keeps the later file's totals where two files give the same ones, and asks where they may. */
export function dropRepeatedTotals(
  batches: readonly Batch[],
  players: Players,
  combining: Combining,
): void {
  if (batches.length < 2 || combining.rule === "add") return;
  const bySeason =
    combining.rule !== "replace" || batches.every((batch) => columnsOf(batch).season);
  const earlier = new Map<string, Entry[]>();
  const dropped = new Map<Batch, Set<number>>();
  for (const batch of batches) {
    const entries = entriesOf(batch, bySeason);
    const pairsByFile = new Map<Batch, Pair[]>();
    for (const [key, entry] of entries) {
      for (const other of earlier.get(key) ?? []) {
        if (dropped.get(other.batch)?.has(other.rows[0]!)) continue;
        if (!pairsByFile.get(other.batch)?.push([other, entry]))
          pairsByFile.set(other.batch, [[other, entry]]);
      }
      if (!earlier.get(key)?.push(entry)) earlier.set(key, [entry]);
    }
    for (const [other, pairs] of pairsByFile) {
      const rows = dropped.get(other) ?? new Set<number>();
      for (const [entry] of repeatsAmong(pairs, players, combining))
        for (const row of entry.rows) rows.add(row);
      dropped.set(other, rows);
    }
  }
  for (const [batch, rows] of dropped) {
    batch.kept = batch.kept.filter((row) => !rows.has(row));
    combining.log.leaveOut("given twice, of which the later file's count", rows.size);
  }
}
