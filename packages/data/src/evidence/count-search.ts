// The ways in which a table's columns could give kicks and goals, and which of them hold.
import { RECORD } from "../cells/numbers.ts";
import type { Frame } from "../table/frame.ts";
import { DATE, MATCH, OTHER_FACTS, SEASON_STATS } from "../vocabulary/headers.ts";
import { wordList, wordsIn } from "../vocabulary/words.ts";
import { isCopy, isRowNumber, mostly } from "./cells.ts";
import { type Choice, checkChoice, holdsCounts } from "./count-checks.ts";
import { hasTooFewGoals, hasTooManyGoals, isTypical, shareOf } from "./goal-share.ts";
import { type Candidate, candidatesFor, type Fields } from "./roles.ts";
import { isTitled, Rank, rankOf, speaksOfPenalties } from "./titles.ts";

/** The sets of fields that give a player's kicks and goals, best first. The first is both outright. */
export type Ways = readonly [readonly [string, string], ...(readonly string[])[]];

const MOST_CANDIDATES = 3;
/** Among more columns of unknown meaning, some pair looks like kicks and goals by chance. */
const MOST_UNTITLED = 5;

const isOtherFigure =
  wordList(`${SEASON_STATS}, ${OTHER_FACTS}, id, code, score, time, half, period,
  order, team, match, year, rank, won, conceded, awarded, drawn, committed, area, box, xg`);

function titledCounts(frame: Frame, field: string, fields: Fields): Candidate[] {
  if (field !== "record") {
    return candidatesFor(frame, field, fields[field]!).filter(({ column, rank }) => {
      if (rank >= Rank.feed || field === "conversion") return true;
      if (mostly(column, (text) => RECORD.test(text), 0.3)) return false;
      return (
        rank >= Rank.own ||
        (holdsCounts(column, rank >= Rank.sure) && !isRowNumber(column, rank >= Rank.sure ? 10 : 3))
      );
    });
  }
  // "12/15" can be little else, so any header of a count will do.
  const titled = ["record", "taken", "scored"].flatMap((name) =>
    candidatesFor(frame, name, fields[name]!),
  );
  return titled
    .filter(
      ({ column }) =>
        column === frame.fields.record || mostly(column, (text) => RECORD.test(text), 0.3),
    )
    .slice(0, 1)
    .map(({ column, rank }) => ({ column, rank: Math.max(rank, Rank.sure) }));
}

function choicesOf(way: readonly string[], candidates: (field: string) => Candidate[]): Choice[] {
  let choices: Choice[] = [{}];
  for (const field of way) {
    choices = choices.flatMap((choice) =>
      candidates(field)
        .filter(({ column }) => !Object.values(choice).some((other) => other.column === column))
        .map((candidate) => ({ ...choice, [field]: candidate })),
    );
  }
  return choices;
}

const ranksOf = (choice: Choice) => Object.values(choice).map(({ rank }) => rank);
export const weakest = (choice: Choice) => Math.floor(Math.min(...ranksOf(choice)));
const merit = (choice: Choice) => 100 * weakest(choice) + ranksOf(choice).reduce((a, b) => a + b);
const columnsOf = (choice: Choice) => Object.values(choice).map(({ column }) => column);

export class CountSearch {
  readonly #frame: Frame;
  readonly #fields: Fields;
  readonly #ways: Ways;
  readonly #titled = new Map<string, Candidate[]>();
  /** A table of a season's figures has counts that look like penalties, and are not. */
  readonly #isOfSeasons: boolean;
  /** A table with a row for each match has scores and minutes that do. */
  readonly #isOfMatches: boolean;

  constructor(frame: Frame, fields: Fields, ways: Ways) {
    [this.#frame, this.#fields, this.#ways] = [frame, fields, ways];
    for (const field of new Set(ways.flat())) {
      this.#titled.set(field, titledCounts(frame, field, fields).slice(0, MOST_CANDIDATES));
    }
    this.#isOfSeasons = frame.columns.some((column) => isTitled(column, SEASON_STATS));
    this.#isOfMatches = frame.columns.some(
      (column) =>
        isTitled(column, `date, ${MATCH}, ${DATE}`) ||
        mostly(column, (text) => /^\d+[-/.]\d+[-/.]\d+/.test(text)),
    );
  }

  titled = (field: string) => this.#titled.get(field)!;

  /** The columns of whole numbers whose header says nothing of what they are. */
  #untitled(): Candidate[] {
    const fields = Object.entries(this.#fields);
    return this.#frame.unclaimed
      .filter((column) => !fields.some(([field, naming]) => rankOf(column, field, naming)))
      .filter(({ title }) => ![title, ...wordsIn(title)].some(isOtherFigure))
      .filter((column) => !isRowNumber(column))
      .filter(
        (column) => holdsCounts(column) && !mostly(column, (text) => /^(?:19|20)\d\d$/.test(text)),
      )
      .map((column) => ({ column, rank: 0 }));
  }

  /** Every pair that could be kicks and goals, with a column of unknown header for any unsure one. */
  plausiblePairs(): Choice[] {
    const untitled = this.#isOfMatches ? [] : this.#untitled();
    const pool = (field: string) =>
      this.titled(field).some(({ rank }) => rank >= Rank.sure) || this.#frame.isWaived(field)
        ? this.titled(field).filter(({ rank }) => rank >= Rank.sure)
        : [...this.titled(field), ...(untitled.length > MOST_UNTITLED ? [] : untitled)];
    const isOfPenalties = [...this.#titled.values()]
      .flat()
      .some(({ column }) => speaksOfPenalties(column));
    const records = this.#fields.record
      ? this.#frame.unclaimed.filter((column) => mostly(column, (text) => RECORD.test(text)))
      : [];
    return [
      ...records.map((column): Choice => ({ record: { column, rank: 0 } })),
      ...choicesOf(this.#ways[0], pool).filter((choice) =>
        isOfPenalties || this.#isOfSeasons ? columnsOf(choice).some(speaksOfPenalties) : true,
      ),
    ].filter((choice) => {
      const check = checkChoice(this.#frame, choice);
      const least = weakest(choice) > 0 ? 0.3 : 0.5;
      return (
        check.faults === 0 &&
        shareOf(check) >= least &&
        shareOf(check) < 1 &&
        !hasTooManyGoals(check)
      );
    });
  }

  /** Whether vague headers may be taken at their word. */
  #isBorneOut(choice: Choice, way: readonly string[]): boolean {
    const check = checkChoice(this.#frame, choice);
    const said = columnsOf(choice).filter(speaksOfPenalties).length;
    if (check.faults > 0 || !isTypical(check) || (said === 0 && this.#isOfSeasons)) return false;
    if (way === this.#ways[0]) {
      const isSame = (other: Choice) =>
        way.every((field) => other[field] && isCopy(choice[field]!.column, other[field].column));
      return this.plausiblePairs().every(isSame);
    }
    // Nothing checks a sum, so "Goals" beside "Penalties missed" would pass for penalties scored.
    const [kicks, goals] = this.#ways[0];
    if (choice[kicks]) return this.titled(goals).length === 0 && !this.#isOfSeasons;
    return choice[goals]!.rank >= Rank.sure ? !this.#isOfSeasons : said === 0;
  }

  #holds(choice: Choice, way: readonly string[]): boolean {
    if (weakest(choice) < Rank.sure) return this.#isBorneOut(choice, way);
    const check = checkChoice(this.#frame, choice);
    const isTrusted = weakest(choice) >= Rank.own;
    return (
      check.faults === 0 && (isTrusted || !(hasTooFewGoals(check, true) || hasTooManyGoals(check)))
    );
  }

  /** The choices that hold, best first. Sure headers stand alone even so, if only their cells are at fault. */
  best(): Choice[] {
    const [kicks, goals] = this.#ways[0];
    const isSure = (field: string) => this.titled(field).some(({ rank }) => rank >= Rank.sure);
    const chosen = [...this.#titled.keys()].filter((field) => this.#frame.fields[field]);
    const hasRecord = this.#titled.get("record")?.length;
    const isOwn = [kicks, goals].every((field) => (this.titled(field)[0]?.rank ?? 0) >= Rank.own);
    for (const way of this.#ways) {
      const isRecord = way[0] === "record";
      if (isRecord ? !hasRecord : hasRecord && (!isOwn || chosen.includes("record"))) continue;
      // A way that works round a sure column would hide what is wrong with that column.
      if (!isRecord && [kicks, goals].some((field) => isSure(field) && !way.includes(field)))
        continue;
      const choices = choicesOf(way, this.titled).sort((a, b) => merit(b) - merit(a));
      if (choices.length === 1 && isOwn) return choices;
      const sure = choices.filter((choice) => weakest(choice) >= Rank.sure);
      const holding = (sure.length > 0 ? sure : choices).filter((choice) =>
        this.#holds(choice, way),
      );
      if (holding.length > 0) return holding;
      if (sure[0] && checkChoice(this.#frame, sure[0]).faults > 0) return [sure[0]];
    }
    return [];
  }
}
