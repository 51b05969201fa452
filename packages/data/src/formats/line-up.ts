// A line-up as people write it in a message: "1 Neuer (GK)" on each line, or names along one line.
import { roleOf, statusOf } from "../vocabulary/cells.ts";

const GROUPS =
  /^(?:goal ?keepers?|keepers?|goalies?|gks?|defen(?:ders?|[cs]e)|midfield(?:ers?)?|forwards?|attack(?:ers?)?|strikers?|wingers?|outfield(?: players)?|start(?:ers|ing(?: xi| eleven| line-?up)?)|line-?up|squad|subs|substitutes|bench|reserves|tor(?:hüter|wart)?|abwehr|mittelfeld|sturm|angriff|porteros|defensas|centrocampistas|delanteros|suplentes)(?: \(\d+\))?$/i;
const BENCH = /sub|bench|reserve|suplente/i;
const KEEPERS = /keeper|goalie|^gk|^tor|portero/i;
const CELLS = /[\t;]|,.*,/;
const ENTRY = /^(?:[-*•]\s*)?(?:#?(\d{1,3})[.):]?\s+)?(.+)$/s;
const LAST_MARK = /(?<=\S)(?: ?[([]([^()[\]]+)[)\]]| [-–—] ([^-–—]+))$/;
const CAPTAIN_MARK = /^(?:v?c|capt\.?|captain)$/i;
/** Not "v." or "V", which may be part of a name, as in "R. v. Persie". */
const VERSUS = /\s(?:v|[Vv]s\.?|versus|against)\s[^:]*$/;
const FIXTURE = /\d[-/.:]\d|\b(?:[Cc]up|[Ll]eague|[Ff]inal|[Ss]quad|[Tt]eam|XI|FC)\b/;

/** The role that a mark gives. One letter, or a country's code such as POR, may tell namesakes apart. */
const roleInMark = (mark: string) => (/^(?:.|por|tor)$/i.test(mark) ? undefined : roleOf(mark));

/**
 * Takes marks such as "(GK)", "(sent off)" or "- injured" off the end of a name. Other words in
 * brackets stay, because they may tell namesakes apart.
 */
export function readMarks(text: string) {
  const read: { name: string; isKeeper: boolean; status?: ReturnType<typeof statusOf> } = {
    name: text,
    isKeeper: false,
  };
  const isKnown = (mark: string) => CAPTAIN_MARK.test(mark) || statusOf(mark) || roleInMark(mark);
  for (let last = LAST_MARK.exec(text); last; last = LAST_MARK.exec(read.name)) {
    const marks = (last[1] ?? last[2]!).trim().split(/\s*[,/]\s*/);
    if (!marks.every(isKnown)) break;
    read.name = read.name.slice(0, last.index).trim();
    read.isKeeper ||= marks.some((mark) => roleInMark(mark) === "keeper");
    read.status ??= marks.map((mark) => statusOf(mark)).find(Boolean);
  }
  return read;
}

/** Splits off the lines above the names that describe the match, such as "Saturday v City". */
export function splitTitles(text: string) {
  const lines = text.split("\n").flatMap((line) => line.trim() || []);
  const isTitle = (line: string) => {
    if (GROUPS.test(line) || CELLS.test(line) || /\(GK\)/i.test(line)) return false;
    if (VERSUS.test(line.replace(/\(.*\)/, ""))) return true;
    return FIXTURE.test(line.replace(LAST_MARK, "")) && !/:\s*(?:\p{L}|$)/u.test(line);
  };
  const count = Math.max(
    0,
    lines.findIndex((line) => !isTitle(line)),
  );
  return { titles: lines.slice(0, count), list: lines.slice(count).join("\n") };
}

/**
 * Whether a text is a line-up without a header: it has headings such as "Subs", or begins with a
 * heading, a shirt number, an initial or a name with a mark such as "(GK)".
 */
export const startsLikeLineUp = (text: string) =>
  /^\s*(?:#?\d|[A-Z]\. )|^.{0,80}(?:\(GK\)|: *\r?\n)/i.test(text) ||
  text.split("\n", 1).some((line) => readMarks(line.trim()).name !== line.trim()) ||
  text
    .split("\n", 60)
    .some(
      (line, at) => (at > 0 || !/squad/i.test(line)) && GROUPS.test(line.trim().replace(/:$/, "")),
    );

/** The status that a heading gives to the names under it. `current` is that of the names above. */
function statusUnder(heading: string, current: string, isFirst: boolean): string {
  const words = heading.replace(/:$/, "");
  if (BENCH.test(words)) return "bench";
  if (/start|line/i.test(words)) return "on";
  // A heading such as "Defenders" may be part of the bench, so it ends the bench only with a colon.
  if (GROUPS.test(words) || roleOf(words)) return words === heading ? current : "on";
  // The first may be the team's name. A later one is passed on, to be refused if it is no status.
  return statusOf(words) ?? (isFirst ? "on" : words);
}

/** Rows for the squad reader, or undefined if the text is a table. */
export function lineUpRows(text: string) {
  const lines = splitTitles(text).list.split("\n");
  const headingOf = (line: string) => {
    if (statusOf(line) === "out") return line;
    return /^#?\d/.test(line) ? "" : ((/^[^:,;\t]*:/.exec(line) ?? GROUPS.exec(line))?.[0] ?? "");
  };
  if (CELLS.test(text) && lines.length > 1 && !lines.some(headingOf)) return undefined;
  let [status, group, isOut] = ["on", "", false];
  const rows = lines.flatMap((line, at) => {
    const heading = headingOf(line);
    const names = line.slice(heading.length);
    // "Injured: Kane" marks only its own line, and "Injured" alone the lines up to the next heading.
    const marksOut = statusOf(heading) === "out";
    if (marksOut) isOut ||= !names;
    else if (heading)
      [status, group, isOut] = [statusUnder(heading, status, at === 0), heading, false];
    return (CELLS.test(text) ? names.split(/[\t;,]/) : [names]).flatMap((entry) => {
      const [, number, marked] = ENTRY.exec(entry.trim()) ?? [];
      if (!marked) return [];
      const marks = readMarks(marked);
      const role = marks.isKeeper || (KEEPERS.test(group) && !isOut) ? "keeper" : "outfield";
      const unmarked = marksOut || isOut ? "out" : status;
      return { player: marks.name, role, status: marks.status ?? unmarked, number };
    });
  });
  // 1, 2, 3 and so on count the lines, and would put the wrong shirts on the keeper's card.
  const isCount = rows.every(({ number }, row) => Number(number) === row + 1);
  return isCount ? rows.map((row) => ({ ...row, number: undefined })) : rows;
}
