// Which column names the player.
import { columnQuestion } from "../columns/assign.ts";
import { isTitled, Rank } from "../columns/titles.ts";
import {
  hasLetters,
  isCopy,
  isDirection,
  isName,
  mostly,
  sampleOf,
} from "../columns/validators.ts";
import { type Problem, problemWith } from "../reading/read-error.ts";
import { type Column, textAt } from "../table/column.ts";
import type { Frame } from "../table/frame.ts";
import { columnList } from "../table/where.ts";
import * as headers from "../vocabulary/headers.ts";
import { wordList, wordsIn } from "../vocabulary/words.ts";
import { nounFor, quoted } from "../wording.ts";

export const hasPlayerColumn = ({ fields }: Frame, field: string, idField: string) =>
  Boolean(fields[field] ?? fields.family_name ?? fields[idField] ?? fields.link);

const isFact = wordList(`${headers.OTHER_FACTS}, team, club, dir, mode, type`);
const NO_PERSON =
  /\d[-:/'’]|\d\s?[-:]|\s(?:vs?\.?|-)\s|vs ?[A-Z]|_|\b(?:FC|CF|SC|AC|United|City|Real|League|Cup|Liga)\b/;

const isPlayerWord = wordList(headers.PLAYER.replace("|", ","));
const isTakerWord = wordList(`${headers.TAKER}, takes, took, taken, lanza, tira, patea, cobra`);
const isKeeperWord = wordList(headers.KEEPER);

const mayHoldNames = (column: Column) =>
  !isTitled(column, headers.SITUATION) &&
  ![column.title, ...wordsIn(column.title)].some(isFact) &&
  mostly(column, (text) => /\p{L}{2}/u.test(text) && isName(text) && !isDirection(text));

export const holdsFullNames = (column: Column) =>
  mayHoldNames(column) &&
  mostly(column, (text) => /^\p{Lu}\S*,? \p{L}/u.test(text) && !NO_PERSON.test(text), 0.6);

/** The free columns that may hold the player's name, the likeliest first, and whether one stands out. */
export function nameColumns(frame: Frame) {
  const all = frame.unclaimed
    .filter((column) => !wordsIn(column.title).some(isKeeperWord) && mayHoldNames(column))
    .map((column) => {
      const cells = sampleOf(column);
      const variety = new Set(cells).size;
      const isHeaded = wordsIn(column.title).some(isPlayerWord);
      // A handful of words that fill many rows are kinds of something, such as positions.
      const isLike =
        variety >= Math.min(6, cells.length / 3) &&
        cells.filter((text) => NO_PERSON.test(text)).length * 10 <= cells.length &&
        (isHeaded ||
          mostly(column, (text) => /^\P{Ll}/u.test(text) && /\p{Ll}|\p{Lo}| /u.test(text)));
      const isTakers = wordsIn(column.title).some(isTakerWord);
      const isFull = mostly(column, (text) => /^\S+,? \S/.test(text), 0.6);
      return { column, variety, isLike, isHeaded, isTakers, isFull };
    });
  let likely = all.filter(({ isLike }) => isLike);
  for (const sign of ["isTakers", "isHeaded", "isFull"] as const) {
    if (likely.some((each) => each[sign])) likely = likely.filter((each) => each[sign]);
  }
  const [best, ...rivals] = likely;
  return {
    columns: [...new Set([...likely, ...all])].map(({ column }) => column),
    isPlausible: !!best,
    // A taker comes before the keeper, and there are more takers than keepers or clubs.
    isClear: !!best && rivals.every(({ variety }) => best.variety >= 1.2 * variety),
  };
}

/** Asks which column names the player. */
export function askForPlayer(frame: Frame, field: string): Problem {
  const { columns, isClear } = nameColumns(frame);
  const problem = `${frame.origin.file} has no column that spotkick recognises as the ${field}. Its columns are ${columnList(frame)}.`;
  const among = columns.length > 0 ? columns : frame.columns.filter(hasLetters);
  const question = columnQuestion(frame, field, `Which column names the ${field}?`, among);
  return problemWith(problem, question, isClear ? [frame.refer(columns[0]!)] : []);
}

export function askAboutSameHeader(frame: Frame, field: string, ...twins: Column[]): Problem {
  const problem = `Two columns of ${frame.origin.file} are called ${quoted(twins[0]!.title)}, and they differ.`;
  return problemWith(
    problem,
    columnQuestion(frame, field, `Which column holds the ${nounFor(field)}?`, twins),
  );
}

/** Asks which column is meant if two have the player's header and hold different names. */
export function checkRepeatedHeader(frame: Frame, field: string): void {
  const first = frame.fields[field];
  if (!first || frame.rankOf(field) >= Rank.provider) return;
  const twin = frame.unclaimed
    .filter(({ title, group }) => title === first.title && group === first.group)
    .find((other) => hasLetters(other) && !isCopy(first, other));
  const guesses = [[{ option: "columns", key: field, value: `#${first.at + 1}` }]];
  if (twin) frame.problems.push({ ...askAboutSameHeader(frame, field, first, twin), guesses });
}

/** Beside a "Surname" column, treats a "Name" column as the given name, and the reverse. */
export function splitName(frame: Frame, field: string): void {
  const { [field]: name, given_name: given, family_name: family } = frame.fields;
  if (!name || frame.rankOf(field) >= Rank.sure || !given === !family) return;
  if (textAt(name, 0).includes(textAt(given ?? family, 0))) return;
  frame.claim(given ? "family_name" : "given_name", name, Rank.vague);
  frame.fields[field] = undefined;
}

/** Asks for the player's column if a table of totals has none. */
export function checkPlayer(frame: Frame): void {
  checkRepeatedHeader(frame, "player");
  if (!hasPlayerColumn(frame, "player", "id"))
    frame.problems.unshift(askForPlayer(frame, "player"));
}

/** Asks for the taker's column if takers are needed and no column names them. */
export function checkTaker(frame: Frame): void {
  const { file, options, isTraining } = frame.origin;
  checkRepeatedHeader(frame, "taker");
  if (
    hasPlayerColumn(frame, "taker", "taker_id") ||
    options.keepers ||
    options.takers === "optional"
  )
    return;
  const mayBeThere = !frame.isIgnored("taker") && nameColumns(frame).isPlausible;
  if (!mayBeThere && options.takers === "ifAny") return;
  const question = { text: "Do you want results for keepers?", option: "keepers", choices: [] };
  const isOfKeepers = !mayBeThere && !isTraining && (frame.fields.keeper || frame.fields.keeper_id);
  const point = problemWith(`${file} names keepers, and no takers.`, question, [true]);
  frame.problems.push(isOfKeepers ? point : askForPlayer(frame, "taker"));
}
