// A line-up as people write it in a message: "1 Neuer (GK)" on each line, or names along one line.

const GROUPS =
  /^(?:goal ?keepers?|keepers?|goalies?|gks?|defen(?:ders?|[cs]e)|midfield(?:ers?)?|forwards?|attack(?:ers?)?|strikers?|wingers?|outfield(?: players)?|start(?:ers|ing(?: xi| eleven| line-?up)?)|line-?up|squad|subs|substitutes|bench|reserves|tor(?:hüter|wart)?|abwehr|mittelfeld|sturm|angriff|porteros|defensas|centrocampistas|delanteros|suplentes)(?: \(\d+\))?$/i;
const BENCH = /sub|bench|reserve|suplente/i;
const KEEPERS = /keeper|goalie|^gk|^tor|portero/i;
const CELLS = /[\t;]|,.*,/;
const ENTRY = /^(?:[-*•]\s*)?(?:#?(\d{1,3})[.):]?\s+)?(.+?)((?:\s*\((?:GK|C)\))*)$/is;

/**
 * Whether a text is a line-up without a header: it has headings such as "Subs", or begins with a
 * shirt number, an initial or a "(GK)".
 */
export const startsLikeLineUp = (text: string) =>
  /^\s*(?:#?\d|[A-Z]\. )|^.{0,80}\(GK\)/i.test(text) ||
  text
    .split("\n", 60)
    .some(
      (line, at) => (at > 0 || !/squad/i.test(line)) && GROUPS.test(line.trim().replace(/:$/, "")),
    );

/** Rows for the squad reader, or undefined if the text is a table. */
export function lineUpRows(text: string) {
  const lines = text.split("\n").flatMap((line) => line.trim() || []);
  const headingOf = (line: string) =>
    /^#?\d/.test(line) ? "" : ((/^[^:,;\t]*:/.exec(line) ?? GROUPS.exec(line))?.[0] ?? "");
  if (CELLS.test(text) && lines.length > 1 && !lines.some(headingOf)) return undefined;
  let [status, group] = ["on", ""];
  const rows = lines.flatMap((line) => {
    const heading = headingOf(line);
    if (heading) group = heading;
    // A heading such as "Defenders" may be part of the bench, so it ends the bench only with a
    // colon.
    if (heading && (BENCH.test(heading) || heading.endsWith(":") || /start|line/i.test(heading)))
      status = BENCH.test(heading) ? "bench" : "on";
    const names = line.slice(heading.length);
    return (CELLS.test(text) ? names.split(/[\t;,]/) : [names]).flatMap((entry) => {
      const [, number, player, marks] = ENTRY.exec(entry.trim()) ?? [];
      return player
        ? {
            player,
            role: /GK/i.test(marks!) || KEEPERS.test(group) ? "keeper" : "outfield",
            status,
            number,
          }
        : [];
    });
  });
  // 1, 2, 3 and so on count the lines, and would put the wrong shirts on the keeper's card.
  const isCount = rows.every(({ number }, row) => Number(number) === row + 1);
  return isCount ? rows.map((row) => ({ ...row, number: undefined })) : rows;
}
