// A line-up as people write it in a message: "1 Neuer (GK)" on each line, or names along one line.

const HEADING = /^[^:,;\t]*:|^(?:subs|substitutes|bench|reserves)$/i;
const BENCH = /sub|bench|reserve/i;
const CELLS = /[\t;]|,.*,/;
const ENTRY = /^(?:[-*•]\s*)?(?:#?(\d{1,3})[.):]?\s+)?(.+?)((?:\s*\((?:GK|C)\))*)$/is;

/** Rows for the squad reader, or undefined if the text is a table. */
export function lineUpRows(text: string) {
  const lines = text.split("\n").flatMap((line) => line.trim() || []);
  const headingOf = (line: string) => (/^#?\d/.test(line) ? "" : (HEADING.exec(line)?.[0] ?? ""));
  if (CELLS.test(text) && lines.length > 1 && !lines.some(headingOf)) return undefined;
  let status = "on";
  const rows = lines.flatMap((line) => {
    const heading = headingOf(line);
    if (heading) status = BENCH.test(heading) ? "bench" : "on";
    const names = line.slice(heading.length);
    return (CELLS.test(text) ? names.split(/[\t;,]/) : [names]).flatMap((entry) => {
      const [, number, player, marks] = ENTRY.exec(entry.trim()) ?? [];
      return player
        ? { player, role: /GK/i.test(marks!) ? "keeper" : "outfield", status, number }
        : [];
    });
  });
  // 1, 2, 3 and so on count the lines, and would put the wrong shirts on the keeper's card.
  const isCount = rows.every(({ number }, row) => Number(number) === row + 1);
  return isCount ? rows.map((row) => ({ ...row, number: undefined })) : rows;
}
