// Recognises an updated version of a file that a saved fit was made from. Two files may share a
// name by chance, so their kicks must match too.
import { Outcome, personKey, type Totals } from "@spotkick/core";
import { min, rollup, sum } from "d3-array";
import { problemWith, ReadError } from "../reading/read-error.ts";
import { counted } from "../wording.ts";
import type { Combining, Parts } from "./dataset.ts";
import { type Key, pairUp } from "./overlap.ts";
import { haveOneTaker, type KickBatch, labelAt, type Roster } from "./same-kick.ts";

/** The earlier kicks that the file replaces, and the doubtful ones that the user must decide on. */
interface Verdict {
  replaced: number[];
  doubtful: number[];
  /** The doubtful kicks that look like kicks of the file. */
  alike: number[];
  /** How many of the replaced kicks the file no longer has. */
  deleted: number;
}

const dateOf: Key = ({ columns }, row) => columns.date?.[row] || "undated";
const isGoal: Key = ({ columns }, row) => columns.outcome[row] === Outcome.goal;
const isFew = (count: number, of: number) => count * 2 < of && count <= Math.max(1, of / 10);

/** Without dates, the file must hold all the earlier kicks, or nearly all in their old places. */
function judgeUndated(earlier: KickBatch, file: KickBatch): Verdict | undefined {
  const hasSeasons = earlier.columns.season && file.columns.season;
  const keyOf: Key = (batch, row) =>
    `${batch.columns.taker[row]} ${isGoal(batch, row)} ${hasSeasons && batch.columns.season![row]}`;
  const { kept } = earlier;
  const changed = kept.filter((row, at) => keyOf(earlier, row) !== keyOf(file, file.kept[at]!));
  const found = pairUp([earlier, file], keyOf, () => true).length;
  if (!isFew(changed.length, kept.length) && found < kept.length) return undefined;
  const deleted = Math.max(0, kept.length - file.kept.length);
  return { replaced: [...kept], doubtful: [], alike: [], deleted };
}

/** Compares dated kicks. Those from before the new file's first day are kept. */
function judgeDated(earlier: KickBatch, file: KickBatch, roster: Roster): Verdict | undefined {
  const [before, now] = [earlier.columns.date!, file.columns.date!];
  const firstDay = min(file.kept, (row) => now[row])!;
  const covered = earlier.kept.filter((row) => !(before[row]! < firstDay));
  const files: [KickBatch, KickBatch] = [earlier, file];
  const dayAndTaker: Key = (batch, row) => `${dateOf(batch, row)} ${batch.columns.taker[row]}`;
  const dayAndOutcome: Key = (batch, row) => `${dateOf(batch, row)} ${isGoal(batch, row)}`;
  const known = pairUp(files, dayAndTaker, () => true);
  known.push(...pairUp(files, dateOf, haveOneTaker(earlier, file, roster), known));
  const renamed = pairUp(files, dayAndOutcome, () => true, known);
  if (known.length === 0) {
    const alike = renamed.map(([row]) => row);
    const isAllRenamed = alike.length > 0 && alike.length === covered.length;
    return isAllRenamed ? { replaced: [], doubtful: alike, alike, deleted: 0 } : undefined;
  }

  // Within a single day, a new name is as likely to be a new kick.
  const spansDays = covered.some((row) => before[row]! > firstDay);
  const paired = spansDays ? [...known, ...renamed] : known;
  const found = new Set(paired.map(([row]) => row));
  const lost = covered.filter((row) => !found.has(row));
  if (known.length * 2 < covered.length || !isFew(lost.length, covered.length)) return undefined;

  // A kick from before the first day may be in the new file with a corrected date.
  const lastDay = covered.reduce((last, row) => Math.max(last, before[row]! || last), firstDay);
  const fixture: Key = (batch, row) =>
    `${batch.columns.taker[row]} ${isGoal(batch, row)} ${labelAt(batch.columns.opponent, row)}`;
  const isRedated = (i: number, j: number) => before[i]! < firstDay && now[j]! < lastDay;
  const alike = pairUp(files, fixture, isRedated, paired).map(([row]) => row);
  const ofFirstDay = new Set(lost.filter((row) => before[row] === firstDay));
  const replaced = [...covered].filter((row) => !ofFirstDay.has(row));
  return {
    replaced,
    doubtful: [...ofFirstDay, ...alike],
    alike,
    deleted: lost.length - ofFirstDay.size,
  };
}

/** Whether the files give nearly every one of these players at least as many kicks as they had. */
export function holdsRecords({ kicks, takers, keepers }: Parts, { name, taken }: Totals): boolean {
  const tables = [
    ...[...takers, ...keepers].map(({ people, columns }) => ({ people, counts: columns.taken })),
    ...kicks.flatMap((part) =>
      [part.takers, part.keepers ?? []].flat().map((people) => ({ people, counts: undefined })),
    ),
  ];
  const rows = tables.flatMap(({ people: { index, mentions }, counts }) => {
    const keys = mentions.map((mention) => personKey(mention.name));
    return Array.from(index, (at, row) => ({ key: keys[at], count: counts?.[row] ?? 1 }));
  });
  const given = rollup(
    rows,
    (own) => sum(own, ({ count }) => count),
    ({ key }) => key,
  );
  const short = name.filter((each, row) => (given.get(personKey(each)) ?? 0) < taken[row]!);
  return isFew(short.length, name.length);
}

function question(earlier: KickBatch, file: KickBatch, count: number): ReadError {
  const problem = `${earlier.file} was made from an earlier ${file.name}, and has ${counted(count, "kick")} that cannot be found in ${file.file}. The new file may have corrected them, or may no longer list them.`;
  const text = "Keep those earlier kicks as well (add), or drop them (replace)?";
  return new ReadError([
    problemWith(problem, { text, option: "combine", choices: ["add", "replace"] }),
  ]);
}

/**
 * If `file` is an updated version of `earlier`, removes from `earlier` the kicks that it replaces
 * and returns true.
 */
export function replaceOwnKicks(
  earlier: KickBatch,
  file: KickBatch,
  roster: Roster,
  { rule, log }: Combining,
): boolean {
  const areDated = [earlier, file].every(({ kept, columns }) =>
    kept.some((row) => columns.date?.[row]),
  );
  const verdict = areDated ? judgeDated(earlier, file, roster) : judgeUndated(earlier, file);
  if (!verdict) return false;
  const { replaced, doubtful, alike, deleted } = verdict;
  if (doubtful.length > 0 && !rule) throw question(earlier, file, doubtful.length);
  const chosen = { add: [], merge: alike, replace: doubtful }[rule ?? "add"];
  const dropped = new Set([...replaced, ...chosen]);
  if (dropped.size > 0)
    log.note(
      `${earlier.file} was made from an earlier version of ${file.file}. Where the two overlap, the new version's kicks were used.`,
    );
  log.leaveOut(`of ${earlier.file} no longer in ${file.file}`, deleted);
  earlier.kept = earlier.kept.filter((row) => !dropped.has(row));
  return true;
}
