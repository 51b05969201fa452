// Which columns of a table of totals count the kicks and the goals.
import { readCount, readEitherNumber, recordPart } from "../cells/numbers.ts";
import { isReadable } from "../cells/problem.ts";
import { type Candidate, candidatesFor, columnQuestion, type Fields } from "../columns/assign.ts";
import { KEEPER_COUNTS, TAKER_COUNTS } from "../columns/fields.ts";
import { isTitled, matchOf, mentionsPenalties, Rank } from "../columns/titles.ts";
import { holdsCounts, isCopy, isNumeric, isRowNumber, mostly } from "../columns/validators.ts";
import { completeCounts, givenCounts } from "../layouts/counts.ts";
import { type Problem, problemWith } from "../reading/read-error.ts";
import { byCell, type Column } from "../table/column.ts";
import type { Frame } from "../table/frame.ts";
import { columnList } from "../table/where.ts";
import { DATE, MATCH, OTHER_FACTS, SEASON_STATS } from "../vocabulary/headers.ts";
import { wordList, wordsIn } from "../vocabulary/words.ts";
import { quoted, titlesOf } from "../wording.ts";
import { hasTooFewGoals, hasTooManyGoals, isTypical, shareOf } from "./plausible.ts";
import { askAboutSameHeader, nameColumns } from "./player.ts";
import { addUpSessions, holdsRecords } from "./training-records.ts";

/** Parses the sets of fields from which a player's kicks and goals follow, best first. */
const countSetsOf = (text: string) => text.split(", ").map((countSet) => countSet.split(" "));
const TAKER_COUNT_SETS = countSetsOf(
  "taken scored, record, scored failed, scored missed, taken failed, taken missed, taken conversion",
);
const KEEPER_COUNT_SETS = countSetsOf("faced conceded, faced saved missed, conceded saved");

/** A column for each field in one of those sets. */
type Choice = Record<string, Candidate>;
type Titled = (field: string) => Candidate[];

const weakest = (choice: Choice) => Math.min(...Object.values(choice).map(({ rank }) => rank));
const isSaid = (choice: Choice) =>
  Object.values(choice).some(({ column }) => mentionsPenalties(column));
const isSure = ({ rank }: Candidate) => rank >= Rank.sure;

/** The few best columns whose header and cells suit a count. */
function titledCounts(frame: Frame, field: string, fields: Fields): Candidate[] {
  if (field === "record") {
    // "12/15" can be little else, so any header of a count will do.
    const found = ["record", "taken", "scored"]
      .flatMap((name) => candidatesFor(frame, name, fields[name]!))
      .find(({ column }) => column === frame.fields.record || holdsRecords(column));
    return found ? [{ ...found, rank: Math.max(found.rank, Rank.sure) }] : [];
  }
  const fits = ({ column, rank }: Candidate) => {
    if (rank === Rank.user || field === "conversion") return true;
    if (holdsRecords(column)) return false;
    if (rank === Rank.sure) return isNumeric(column, 0.5) && !isRowNumber(column, 10);
    return rank === Rank.own || (holdsCounts(column) && !isRowNumber(column));
  };
  return candidatesFor(frame, field, fields[field]!).filter(fits).slice(0, 3);
}

/** Every way to give each of these fields a column of its own, the best columns first. */
function choicesOf([field, ...rest]: readonly string[], titled: Titled): Choice[] {
  if (!field) return [{}];
  const others = choicesOf(rest, titled);
  return titled(field).flatMap((candidate) =>
    others
      .filter((choice) => Object.values(choice).every(({ column }) => column !== candidate.column))
      .map((choice) => ({ [field]: candidate, ...choice })),
  );
}

/** What these columns would add up to, and in how many rows they cannot be true. */
function tallyOf({ length }: Frame, choice: Record<string, { column: Column }>) {
  const numbersIn = (column: Column, read: (text: string) => number) => {
    const numberAt = byCell(column, (text) => (isReadable(text, read) ? read(text) : -1));
    return new Float64Array(length).map((_, row) => numberAt(row));
  };
  const given: Record<string, Float64Array> = {};
  for (const [field, { column }] of Object.entries(choice)) {
    const read = field === "conversion" ? readEitherNumber : readCount;
    if (field === "record") given.taken = numbersIn(column, recordPart(2));
    if (field === "record") given.scored = numbersIn(column, recordPart(1));
    else given[field] = numbersIn(column, read);
  }
  const { taken, scored } = completeCounts(given);
  const columns = Object.values(given);
  const tally = { goals: 0, kicks: 0, faults: 0 };
  for (let row = 0; row < length; row++) {
    const [kicks, goals] = [taken[row]!, scored[row]!];
    if (goals > kicks || goals < 0 || columns.some((values) => values[row]! < 0)) tally.faults++;
    else if (kicks > 0 && goals >= 0)
      [tally.kicks, tally.goals] = [tally.kicks + kicks, tally.goals + goals];
  }
  return tally;
}

const isOtherFigure =
  wordList(`${SEASON_STATS}, ${OTHER_FACTS}, id, code, score, time, half, period,
  order, team, match, year, rank, won, conceded, awarded, drawn, committed, area, box, xg`);

/** The columns of whole numbers whose header says nothing. Among many, some pair would fit by chance. */
function untitledCounts(frame: Frame, fields: Fields): Candidate[] {
  // A table with a row for each match has scores and minutes that look like counts.
  const isDate = (text: string) => /^\d+[-/.]\d+[-/.]\d+/.test(text);
  const isDated = frame.columns.some((column) => mostly(column, isDate));
  if (isDated || frame.has(`date, ${MATCH}, ${DATE}`)) return [];
  const columns = frame.unclaimed
    .filter(
      (column) => !Object.entries(fields).some(([field, naming]) => matchOf(column, field, naming)),
    )
    .filter(({ title }) => ![title, ...wordsIn(title)].some(isOtherFigure))
    .filter((column) => !isRowNumber(column) && holdsCounts(column))
    .filter((column) => !mostly(column, (text) => /^(?:19|20)\d\d$/.test(text)));
  return columns.length > 5
    ? []
    : columns.map((column) => ({ column, rank: Rank.cells, place: 0 }));
}

/** Every pair of columns that could be kicks and goals, including columns with unknown headers. */
function plausiblePairs(
  frame: Frame,
  fields: Fields,
  countSets: string[][],
  titled: Titled,
): Choice[] {
  const untitled = untitledCounts(frame, fields);
  const pool = (field: string) =>
    titled(field).some(isSure) || frame.isIgnored(field)
      ? titled(field).filter(isSure)
      : [...titled(field), ...untitled];
  // A table of a season's figures has counts that look like penalties, and are not.
  const mustSay =
    frame.has(SEASON_STATS) ||
    countSets
      .flat()
      .flatMap(titled)
      .some(({ column }) => mentionsPenalties(column));
  const records = fields.record
    ? frame.unclaimed.filter((column) => holdsRecords(column, 0.8))
    : [];
  return [
    ...records.map((column): Choice => ({ record: { column, rank: Rank.cells, place: 0 } })),
    ...choicesOf(countSets[0]!, pool).filter((choice) => !mustSay || isSaid(choice)),
  ].filter((choice) => {
    const tally = tallyOf(frame, choice);
    const isLikely = shareOf(tally) >= (weakest(choice) ? 0.3 : 0.5) && shareOf(tally) < 1;
    return tally.faults === 0 && isLikely && !hasTooManyGoals(tally);
  });
}

/**
 * The choices whose counts are plausible, best first. Sure headers are kept even if some cells are
 * wrong, so that the error can name those cells.
 */
function holdingChoices(
  frame: Frame,
  countSets: string[][],
  titled: Titled,
  pairs: () => Choice[],
) {
  const [kicks, goals] = countSets[0] as [string, string];
  const isOfSeasons = frame.has(SEASON_STATS);
  function holds(choice: Choice, countSet: string[]): boolean {
    const tally = tallyOf(frame, choice);
    if (tally.faults > 0 || weakest(choice) >= Rank.own) return tally.faults === 0;
    if (weakest(choice) === Rank.sure)
      return !hasTooFewGoals(tally, true) && !hasTooManyGoals(tally);
    if (!isTypical(tally) || (isOfSeasons && !isSaid(choice))) return false;
    if (countSet === countSets[0])
      return pairs().every((other) =>
        countSet.every(
          (field) => other[field] && isCopy(choice[field]!.column, other[field].column),
        ),
      );
    // Nothing checks a sum, so "Goals" beside "Penalties missed" would pass for penalties scored.
    if (choice[kicks]) return titled(goals).length === 0 && !isOfSeasons;
    return isSure(choice[goals]!) ? !isOfSeasons : !isSaid(choice);
  }
  const areOwn = [kicks, goals].every((field) =>
    titled(field).some(({ rank }) => rank >= Rank.own),
  );
  const goesByRecord = titled("record").length > 0 && (!areOwn || !!frame.fields.record);
  for (const countSet of goesByRecord ? [["record"]] : countSets) {
    // Deriving a count that has a sure column of its own would hide any fault in that column.
    const isSkipped = (field: string) => titled(field).some(isSure) && !countSet.includes(field);
    if (!goesByRecord && [kicks, goals].some(isSkipped)) continue;
    const choices = choicesOf(countSet, titled).sort((a, b) => weakest(b) - weakest(a));
    if (choices.length === 1 && areOwn) return choices;
    const sure = choices.filter((choice) => weakest(choice) >= Rank.sure);
    const holding = (sure.length > 0 ? sure : choices).filter((choice) => holds(choice, countSet));
    if (holding.length > 0) return holding;
    if (sure[0] && tallyOf(frame, sure[0]).faults > 0) return [sure[0]];
  }
  return [];
}

function askAboutRecords(frame: Frame, records: Column[]): Problem {
  const problem = `${frame.origin.file} has goals and kicks, written as in "4/5", in several columns: ${titlesOf(records)}. If they are training sessions, give the file as training, and they will be added up. To add up match kicks, put them all in one column headed "record", repeating each name on as many rows as it needs.`;
  const text = "If only one column is meant, which is it?";
  return problemWith(problem, columnQuestion(frame, "record", text, records));
}

/** A kick that was not saved may have gone off target, so the goals do not follow from the saves. */
function askAboutOffTarget(frame: Frame, found: Column[]): Problem {
  const problem = `${frame.origin.file} has ${titlesOf(found)}, but does not say how many of the other kicks were goals and how many went off target. Add a column "conceded" for the goals.`;
  const others = frame.unclaimed.filter(
    (column) => !found.includes(column) && holdsCounts(column) && !isTitled(column, SEASON_STATS),
  );
  const ofGoals = columnQuestion(frame, "conceded", "Does another column count the goals?", others);
  const ofMisses = columnQuestion(frame, "missed", "Was every kick that was not saved a goal?");
  return { problem, questions: [...(others[0] ? [ofGoals] : []), { ...ofMisses, choices: [""] }] };
}

function askForCounts(
  frame: Frame,
  countSets: string[][],
  titled: Titled,
  pairs: Choice[],
): Problem {
  const { file } = frame.origin;
  const [kicks, goals] = countSets[0] as [string, string];
  const candidates = countSets.flat().flatMap(titled);
  const found = [...new Set(candidates.map(({ column }) => column))];
  const records = pairs.flatMap(({ record }) => record?.column ?? []);
  if (records.length > 1) return askAboutRecords(frame, records);
  if (titled("faced")[0] && titled("saved")[0] && !titled(goals)[0] && !titled("missed")[0])
    return askAboutOffTarget(frame, found);
  const said = found.filter(mentionsPenalties);
  const cannotBeAnswered = pairs.length === 0 && said.length > 0 && !titled(kicks).some(isSure);
  let problem = `${file} has no column that spotkick recognises as the penalties ${kicks} and ${goals}, or as a kick's outcome. Its columns are ${columnList(frame)}.`;
  if (cannotBeAnswered)
    problem = `${file} has ${titlesOf(said)}, but does not say both how many penalties were ${kicks} and how many were ${goals}. A list of goals alone, or of failures alone, cannot be ranked. Add the missing count.`;
  else if (found.length > 0)
    problem = `In ${file} it is not certain that the penalties ${kicks} and ${goals} are counted under ${titlesOf(found)}. About three penalties in four should be goals.`;
  const counts = frame.unclaimed.filter(
    (column) => holdsCounts(column) && !isTitled(column, SEASON_STATS) && !isRowNumber(column),
  );
  // A log of kicks repeats its players, and a table of totals does so only season by season.
  const names = frame.fields.player ?? frame.fields.id ?? nameColumns(frame).columns[0];
  const hasRowPerPlayer =
    frame.fields.season || !names || names.values.length >= 0.95 * frame.length;
  const answers = Object.entries(pairs[0] ?? {})
    .filter(([field]) => !frame.fields[field])
    .map(([key, { column }]) => ({ option: "columns", key, value: frame.refer(column) }));
  return {
    problem,
    questions: [kicks, goals]
      .filter((field) => !frame.fields[field] && counts.length > 0 && !cannotBeAnswered)
      .map((field) =>
        columnQuestion(frame, field, `Which column counts the penalties ${field}?`, counts),
      ),
    guesses: pairs.length === 1 && hasRowPerPlayer ? [answers] : [],
  };
}

function findCounts(frame: Frame, fields: Fields, countSets: string[][]): void {
  const byField = new Map(
    [...new Set(countSets.flat())].map((field) => [field, titledCounts(frame, field, fields)]),
  );
  const titled = (field: string) => byField.get(field) ?? [];
  const pairs = () => plausiblePairs(frame, fields, countSets, titled);
  const [best, ...others] = holdingChoices(frame, countSets, titled, pairs);
  if (!best) frame.problems.push(askForCounts(frame, countSets, titled, pairs()));
  else [frame.hasResults, frame.countsRank] = [true, weakest(best)];
  for (const [field, { column, rank, place }] of Object.entries(best ?? {})) {
    const isTwin = (other: Candidate) =>
      other.rank === rank && other.place === place && !other.column.group === !column.group;
    const twins = others.map((other) => other[field]!).filter(isTwin);
    const twin = twins.find((other) => !isCopy(column, other.column))?.column;
    if (!frame.fields[field]) frame.claim(field, column, rank);
    if (twin && frame.problems.length === 0)
      frame.problems.push(askAboutSameHeader(frame, field, column, twin));
  }
}

export function findTakersCounts(frame: Frame): void {
  const titled = (field: string) => titledCounts(frame, field, TAKER_COUNTS)[0];
  const problem = !titled("scored") && addUpSessions(frame, titled("record")?.column);
  if (problem) frame.problems.push(problem);
  else findCounts(frame, TAKER_COUNTS, TAKER_COUNT_SETS);
}

export function findKeepersCounts(frame: Frame): void {
  // By saying that there is no column of misses, the user says that no kick went off target.
  const ofSaves = frame.isIgnored("missed") ? [["faced", "saved"]] : [];
  findCounts(frame, KEEPER_COUNTS, [...KEEPER_COUNT_SETS, ...ofSaves]);
  if (frame.hasResults && frame.length > 0 && !frame.fields.conceded && !frame.fields.missed)
    frame.log.note("Every kick that was not saved counts as a goal.");
}

/** Adds the columns that say how kicks failed, unless they count more than the failed penalties. */
export function findFailureCounts(frame: Frame, fields: Fields): void {
  const chosen = Object.keys(fields).filter((field) => frame.fields[field]);
  const isOpen = (field: string) => fields[field] && candidatesFor(frame, field, fields[field])[0];
  const open = ["saved", "missed", "failed"].filter((it) => !frame.fields[it] && isOpen(it));
  const choice = Object.fromEntries(
    chosen.map((field) => [field, { column: frame.fields[field]! }]),
  );
  if (frame.problems.length > 0 || open.length === 0 || tallyOf(frame, choice).faults > 0) return;
  const isSum = !chosen.some((field) => ["taken", "faced", "record"].includes(field));
  const isRest = !chosen.some((field) => ["scored", "conceded", "record"].includes(field));
  for (const field of open) {
    const { taken, scored } = givenCounts(frame);
    const candidates = candidatesFor(frame, field, fields[field]!);
    const found = candidates.find(({ column, rank }) => {
      if (rank >= Rank.own || !holdsCounts(column)) return rank >= Rank.own;
      const counts = column.index.map((code) => Number(column.values[code]) || 0);
      if (!isSum && !isRest)
        return counts.every((kicks, row) => kicks <= (taken[row]! - scored[row]! || 0));
      // It would change the totals. "Penalties saved" beside players who score none are a keeper's.
      const marked = [...counts.keys()].filter((row) => counts[row]! > 0);
      return (
        rank >= Rank.sure && marked.filter((row) => scored[row]! > 0).length * 3 > marked.length
      );
    });
    if (found) frame.claim(field, found.column, found.rank);
    else if (isSum && field === "saved" && candidates[0])
      frame.log.note(
        `Did not count ${quoted(candidates[0].column.title)} as a taker's kicks, because it may count the saves that the player made as a keeper.`,
      );
  }
}
