import { SpotkickError } from "@spotkick/core";
import type { Scouting } from "@spotkick/scouting";
import type { Page, Section } from "../page/page.ts";
import { goalMapSvg } from "./goal-map.ts";
import { keeperSection, takerSection } from "./players.ts";
import { SCOUTING_STYLES } from "./styles.ts";
import { hasKicks, noKicksLine, scoutingAnswer, scoutingMethod, shortlisted } from "./summary.ts";

const MOST_PLAYERS = 2000;

const STYLES = `${SCOUTING_STYLES}
#section-1:not(:has(.stats)) table { font-size: 0.85rem; }
#section-1:not(:has(.stats)) :is(th, td) { padding-inline: 0.4rem; }
@page { size: A4; margin: 14mm; }
@media print {
  html { print-color-adjust: exact; }
  section + section:has(.stats) { break-before: page; }
  details:not([open]) { display: none; }
  h2 { margin-top: 0.75rem; }
  figure, .stats { margin: 0.7rem 0; }
  #section-1:not(:has(.stats)) .table { break-inside: auto; }
  th, td { padding-block: 0.15rem; }
  .goal, .goal-map, .seasons { max-width: 36rem; }
}`;

function background(scouting: Scouting): Section {
  const { goalMap } = scouting;
  const blocks = scoutingMethod(scouting);
  const method = blocks.length > 0 && { folded: "How this was worked out", blocks };
  if (!goalMap) return { blocks: [method] };
  return {
    heading: "Where kicks go in",
    blocks: [
      "The chance that a kick on target goes in, over all takers. Where a part of the goal has few kicks, its figure also draws on the rest of the goal. Misses are left out, so the top corners look safer than they are.",
      { svg: goalMapSvg(goalMap) },
      method,
    ],
  };
}

/**
 * The scouting report: a summary of all the players, then a page for each who has kicks. `basis`
 * says where the kicks come from. Turn the result into HTML with `toPage`.
 */
export function scoutingPage(
  scouting: Scouting,
  { title, basis }: { title?: string; basis?: string } = {},
): Page {
  const takers = shortlisted(scouting.takers.filter(hasKicks), 1).rows;
  const keepers = shortlisted(scouting.keepers.filter(hasKicks), -1).rows;
  const count = takers.length + keepers.length;
  if (count > MOST_PLAYERS) {
    throw new SpotkickError(
      "limit",
      `A report holds up to ${MOST_PLAYERS} players, and this one would have ${count}. Choose a team or some players.`,
    );
  }
  const opening = count === 1 ? [noKicksLine(scouting)] : scoutingAnswer(scouting);
  return {
    title: title ? `Penalty scouting: ${title}` : "Penalty scouting",
    subtitle: basis,
    contents: count > 5,
    sections: [
      opening.some(Boolean) && { blocks: opening },
      ...takers.map((taker) => takerSection(taker, scouting)),
      ...keepers.map((keeper) => keeperSection(keeper, scouting)),
      background(scouting),
    ],
    styles: STYLES,
  };
}
