// Transfermarkt's page of one player's penalties has a table for each outcome, under a heading such
// as "Total penalties scored - 43". The player is named only at the top of the page.
import { outcomeOf } from "../vocabulary/outcomes.ts";
import { isPenaltyWord } from "../vocabulary/situations.ts";
import { wordsIn } from "../vocabulary/words.ts";
import { badInput, quoted } from "../wording.ts";

interface Headed {
  heading: string;
  grid: string[][];
}

const NOT_SAVED = /non.?saved|not saved|nicht gehalten/i;

/** The outcome that a heading gives its table's kicks, as a word that the reader knows. */
function outcomeIn(heading: string): string | undefined {
  const words = wordsIn(heading);
  if (!words.some(isPenaltyWord)) return undefined;
  if (NOT_SAVED.test(heading)) return "goal";
  // German inflects them: "verwandelte Elfmeter".
  const meaning = outcomeOf(
    words
      .map((word) => word.replace(/(?<=elt|ssen|lten)e$/, ""))
      .filter((word) => /\p{L}/u.test(word) && outcomeOf(word))
      .join(" "),
  );
  if (meaning === "saved" && /missed/i.test(heading)) return "failed";
  return meaning === "goal" || meaning === "saved" ? meaning : meaning && "failed";
}

/**
 * Joins the tables of such a page into one, adding columns for the player and the outcome.
 * Undefined for any other page.
 */
export function joinByHeadings(
  name: string,
  tables: readonly Headed[],
  subject = "",
): string[][] | undefined {
  const parts = tables.flatMap(({ heading, grid: [titles, ...rows] }) => {
    const outcome = outcomeIn(heading);
    const isOfKicks = titles!.some((title) => /^(?:date|datum|fecha|data)$/i.test(title));
    return outcome && isOfKicks ? { heading, outcome, titles: titles!, rows } : [];
  });
  const [first] = parts;
  if (!first || parts.some(({ titles }) => titles.join() !== first.titles.join())) return undefined;
  for (const { heading, rows } of parts) {
    const stated = Number(/[-–:] ?(\d+)$/.exec(heading)?.[1]);
    if (!(stated > rows.length)) continue;
    throw badInput(
      `${name} shows only ${rows.length} kicks under ${quoted(heading)}, so the player's rate would be wrong. Save a page that shows all the kicks, such as the page for one season, or type the totals into a table.`,
    );
  }
  const isKeeper = parts.some(
    ({ outcome, heading }) => outcome === "saved" || NOT_SAVED.test(heading),
  );
  const player = subject.replace(/^#\d+ ?/, "");
  return [
    ["outcome", isKeeper ? "keeper" : "taker", ...first.titles],
    ...parts.flatMap(({ outcome, rows }) => rows.map((cells) => [outcome, player, ...cells])),
  ];
}
