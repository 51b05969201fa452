import { idInLink } from "../cells/text.ts";
import { type OpenPoint, pointOf } from "../reading/refusal.ts";
import { type Column, textAt } from "../table/column.ts";
import type { Frame } from "../table/frame.ts";
import { columnList } from "../table/where.ts";
import * as headers from "../vocabulary/headers.ts";
import { outcomeOf } from "../vocabulary/outcomes.ts";
import { situationOf } from "../vocabulary/situations.ts";
import { keysOf, wordList, wordsIn } from "../vocabulary/words.ts";
import { quoted } from "../wording.ts";
import { hasLetters, isCopy, isFlag, mostly, sampleOf } from "./cells.ts";
import { candidatesFor, columnQuestion, type Field } from "./roles.ts";
import { isTitled, Rank } from "./titles.ts";

const isName = (text: string) => /\p{L}/u.test(text) && !outcomeOf(text) && !situationOf(text);
const isDirection = wordList("l, r, c, m, left, right, centre, center, middle, stay");

/** A name's column may hold ids, unless its header is vague. "Keeper" may be the way that he dived. */
export const nameField = (list: string): Field => ({
  headers: list,
  ofPenalties: true,
  isEveryday: true,
  fits(column) {
    if (sampleOf(column).length > 3 && mostly(column, isDirection, 0.9)) return false;
    if (/^(?:player|taker|keeper)$/i.test(column.title) || mostly(column, isName, 0.5)) return true;
    const isSure =
      isTitled(column, list.split("|")[0]!) || /^(?:player|keeper).name$/i.test(column.title);
    return mostly(
      column,
      (text) => /^\p{L}$/u.test(text) || (isSure && !isFlag(column) && /^\d+(?:\.0)?$/.test(text)),
    );
  },
});

/** The columns that describe a player beside his name and id. */
export const PERSON_FIELDS = {
  given_name: { headers: headers.GIVEN_NAME },
  family_name: { headers: headers.FAMILY_NAME },
  born: { headers: headers.BORN },
  link: {
    headers: headers.PLAYER_LINK,
    isEveryday: true,
    fits: (column) =>
      mostly(column, (text) => idInLink(text) !== text) ||
      (/player|taker/i.test(column.title) && mostly(column, (text) => text.includes("/"))),
  },
} satisfies Record<string, Field>;

export const namesSomebody = ({ fields }: Frame, field: string, idField: string) =>
  Boolean(fields[field] ?? fields.family_name ?? fields[idField] ?? fields.link);

const isFact = wordList(`${headers.OTHER_FACTS}, team, club, dir, mode, type`);
const NO_PERSON =
  /\d[-:/'’]|\d\s?[-:]|\s(?:vs?\.?|-)\s|vs ?[A-Z]|_|\b(?:FC|CF|SC|AC|United|City|Real|League|Cup|Liga)\b/;

/** The free columns that may hold the player's name, the likeliest first, and whether it stands out. */
export function nameColumns(frame: Frame): {
  columns: Column[];
  isPlausible: boolean;
  isClear: boolean;
} {
  const playerWords = keysOf(headers.PLAYER.replace("|", ","));
  const keeperWords = keysOf(headers.KEEPER);
  const weighed = frame.unclaimed
    .filter((column) =>
      mostly(column, (text) => /\p{L}{2}/u.test(text) && isName(text) && !isDirection(text)),
    )
    .filter(
      (column) =>
        !isTitled(column, headers.SITUATION) &&
        ![column.title, ...wordsIn(column.title)].some(isFact),
    )
    .filter(({ title }) => !wordsIn(title).some((word) => keeperWords.includes(word)))
    .map((column) => {
      const cells = sampleOf(column);
      const variety = new Set(cells).size;
      // A handful of words that fill many rows are kinds of something, such as positions.
      const isVaried = variety >= Math.min(6, cells.length / 3);
      const isLike =
        isVaried && cells.filter((text) => NO_PERSON.test(text)).length * 10 <= cells.length;
      const isTold = wordsIn(column.title).some((word) => playerWords.includes(word));
      const isFull = mostly(column, (text) => /^\S+,? \S/.test(text), 0.6);
      const isProper =
        isTold || mostly(column, (text) => /^\P{Ll}/u.test(text) && /\p{Ll}|\p{Lo}| /u.test(text));
      const merit = isLike && isProper ? 1 + 2 * Number(isTold) + Number(isFull) : 0;
      return { column, merit, variety };
    })
    .sort((a, b) => b.merit - a.merit);
  const [best, ...others] = weighed;
  // A taker comes before his keeper, and there are more takers than keepers or clubs.
  const leads = (other: (typeof weighed)[0]) =>
    other.merit < best!.merit || best!.variety >= 1.2 * other.variety;
  return {
    columns: weighed.map(({ column }) => column),
    isPlausible: !!best?.merit,
    isClear: !!best?.merit && others.every(leads),
  };
}

/** Asks which column names the player. */
export function askForPlayer(frame: Frame, field: string): OpenPoint {
  const { columns, isClear } = nameColumns(frame);
  const problem = `${frame.origin.file} has no header for the ${field} among ${columnList(frame)}.`;
  const question = columnQuestion(
    frame,
    field,
    `Which column names the ${field}?`,
    columns.length > 0 ? columns : frame.columns.filter(hasLetters),
  );
  return pointOf(problem, question, isClear ? [frame.refer(columns[0]!)] : []);
}

/** Asks where a second column has the player's very header, and other names. */
export function checkTwinNames(frame: Frame, field: string): void {
  const first = frame.fields[field];
  if (!first || frame.rankOf(field) >= Rank.feed) return;
  const twin = frame.unclaimed.find(
    (other) =>
      other.title === first.title &&
      other.group === first.group &&
      hasLetters(other) &&
      !isCopy(first, other),
  );
  if (!twin) return;
  const problem = `Two columns of ${frame.origin.file} are called ${quoted(first.title)}, and they differ.`;
  const question = columnQuestion(frame, field, `Which names the ${field}?`, [first, twin]);
  frame.open.push(pointOf(problem, question, [`#${first.at + 1}`]));
}

/** Where a name is in two columns, one called just "Name" is the part that the other is not. */
export function splitName(frame: Frame, field: string): void {
  const { [field]: name, given_name: given, family_name: family } = frame.fields;
  if (!name || frame.rankOf(field) >= Rank.sure || !given === !family) return;
  if (textAt(name, 0).includes(textAt(given ?? family, 0))) return;
  frame.claim(given ? "family_name" : "given_name", name, Rank.vague);
  frame.fields[field] = undefined;
}

/** Whether the header of the player's column says that he took a penalty, or scored a goal. */
export function playerIs(frame: Frame, list: string): boolean {
  return candidatesFor(frame, "taker", { headers: list }).some(({ column }) =>
    isTitled(column, list),
  );
}
