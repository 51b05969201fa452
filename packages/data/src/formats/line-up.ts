// A line-up as people write it in a message: "1 Neuer (GK)" on each line, or names along one line.
import { roleOf, statusOf } from "../vocabulary/cells.ts";

const GROUPS =
  /^(?:goal ?keepers?|keepers?|goalies?|gks?|defen(?:ders?|[cs]e)|midfield(?:ers?)?|forwards?|attack(?:ers?)?|strikers?|wingers?|outfield(?: players)?|start(?:ers|ing(?: xi| eleven| line-?up)?)|line-?up|squad|subs|substitutes|bench|reserves|tor(?:hüter|wart)?|abwehr|mittelfeld|sturm|angriff|porteros|defensas|centrocampistas|delanteros|suplentes)(?: \(\d+\))?$/i;
const BENCH = /sub|bench|reserve|suplente/i;
const KEEPERS = /keeper|goalie|^gk|^tor|portero/i;
const CELLS = /[\t;]|,.*,/;
const ENTRY = /^(?:[-*•]\s*)?(?:#?(\d{1,3})[.):]?\s+)?(.+)$/s;
const LAST_MARK = /(?<=\S)(?: ?[([]([^()[\]]+)[)\]]| [-–—] ([^-–—]+))$/;
const KEEPER_MARK = /^(?:gk|tw|goalie|(?:goal ?)?keeper)$/i;
const CAPTAIN_MARK = /^(?:v?c|capt\.?|captain)$/i;
const FIXTURE =
  /\s(?:vs?\.?|versus|against)\s|\d[-/.:]\d|\b(?:[Cc]up|[Ll]eague|[Ff]inal|[Ss]quad|[Tt]eam|XI|FC)\b/;

/**
 * Takes marks such as "(GK)", "(sent off)" or "- injured" off the end of a name. Other words in
 * brackets stay, because they may tell namesakes apart.
 */
export function readMarks(text: string) {
  const read: { name: string; isKeeper: boolean; status?: ReturnType<typeof statusOf> } = {
    name: text,
    isKeeper: false,
  };
  const isKnown = (mark: string) =>
    KEEPER_MARK.test(mark) ||
    CAPTAIN_MARK.test(mark) ||
    statusOf(mark) ||
    roleOf(mark) === "outfield";
  for (let last = LAST_MARK.exec(text); last; last = LAST_MARK.exec(read.name)) {
    const marks = (last[1] ?? last[2]!).trim().split(/\s*[,/]\s*/);
    if (!marks.every(isKnown)) break;
    read.name = read.name.slice(0, last.index).trim();
    read.isKeeper ||= marks.some((mark) => KEEPER_MARK.test(mark));
    read.status ??= marks.map((mark) => statusOf(mark)).find(Boolean);
  }
  return read;
}

/** Splits off the lines above the names that describe the match, such as "Saturday v City". */
export function splitTitles(text: string) {
  const lines = text.split("\n").flatMap((line) => line.trim() || []);
  const isTitle = (line: string) =>
    FIXTURE.test(line.replace(LAST_MARK, "")) &&
    !GROUPS.test(line) &&
    !/:\s*(?:\p{L}|$)|\(GK\)/iu.test(line) &&
    !CELLS.test(line);
  const count = Math.max(
    0,
    lines.findIndex((line) => !isTitle(line)),
  );
  return { titles: lines.slice(0, count), list: lines.slice(count).join("\n") };
}

/**
 * Whether a text is a line-up without a header: it has headings such as "Subs", or begins with a
 * shirt number, an initial or a name with a mark such as "(GK)".
 */
export const startsLikeLineUp = (text: string) =>
  /^\s*(?:#?\d|[A-Z]\. )|^.{0,80}\(GK\)/i.test(text) ||
  text.split("\n", 1).some((line) => readMarks(line.trim()).name !== line.trim()) ||
  text
    .split("\n", 60)
    .some(
      (line, at) => (at > 0 || !/squad/i.test(line)) && GROUPS.test(line.trim().replace(/:$/, "")),
    );

/** Rows for the squad reader, or undefined if the text is a table. */
export function lineUpRows(text: string) {
  const lines = splitTitles(text).list.split("\n");
  const headingOf = (line: string) => {
    if (statusOf(line) === "out") return line;
    return /^#?\d/.test(line) ? "" : ((/^[^:,;\t]*:/.exec(line) ?? GROUPS.exec(line))?.[0] ?? "");
  };
  if (CELLS.test(text) && lines.length > 1 && !lines.some(headingOf)) return undefined;
  let [status, group] = ["on", ""];
  const rows = lines.flatMap((line) => {
    const heading = headingOf(line);
    if (heading) group = heading;
    // A heading such as "Defenders" may be part of the bench, so it ends the bench only with a
    // colon.
    if (statusOf(heading) === "out") status = "out";
    else if (
      heading &&
      (BENCH.test(heading) || heading.endsWith(":") || /start|line/i.test(heading))
    )
      status = BENCH.test(heading) ? "bench" : "on";
    const names = line.slice(heading.length);
    return (CELLS.test(text) ? names.split(/[\t;,]/) : [names]).flatMap((entry) => {
      const [, number, marked] = ENTRY.exec(entry.trim()) ?? [];
      if (!marked) return [];
      const marks = readMarks(marked);
      const role = marks.isKeeper || KEEPERS.test(group) ? "keeper" : "outfield";
      return { player: marks.name, role, status: marks.status ?? status, number };
    });
  });
  // 1, 2, 3 and so on count the lines, and would put the wrong shirts on the keeper's card.
  const isCount = rows.every(({ number }, row) => Number(number) === row + 1);
  return isCount ? rows.map((row) => ({ ...row, number: undefined })) : rows;
}
