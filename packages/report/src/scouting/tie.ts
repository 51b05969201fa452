import type { TieScouting } from "@spotkick/scouting";
import type { Section } from "../page/page.ts";
import { formatCount, formatNumber, type Table } from "../table/table.ts";
import { cardSvgs } from "./card.ts";
import { aimsTable } from "./tables.ts";
import { shotWords } from "./wording.ts";

/** `newKeeper` has gone in their goal since the scouting was done. */
export type CurrentScouting = TieScouting & { newKeeper?: string };

/** Where ours should shoot, and which of them their keeper can read. */
export function aimSections({ aims, theirKeeper, newKeeper }: CurrentScouting): (string | Table)[] {
  const warnings = aims
    .filter(({ readAs }) => readAs)
    .map(
      ({ player, readAs, counts, kicks }) =>
        `${player} has become predictable: ${counts[readAs!.side]} of his ${formatCount(kicks, "match kick")} went to the ${shotWords(readAs!.side)}. A keeper who knows it saves ${formatNumber(readAs!.saves, 0)} more per hundred, so he should vary it.`,
    );
  if (newKeeper !== undefined) {
    return [
      `This sheet has no dives of ${newKeeper}, so ours may shoot to either side.`,
      ...warnings,
    ];
  }
  if (!theirKeeper?.kicks) {
    const whose = theirKeeper?.player ?? "their keeper";
    return [`No dive of ${whose} is on record, so ours may shoot to either side.`, ...warnings];
  }
  const basis = `${theirKeeper.player}'s ${formatCount(theirKeeper.kicks, "dive")}`;
  if (Object.values(theirKeeper.against).every(({ shoot }) => shoot === "either")) {
    return [`From ${basis} no habit shows, so ours may shoot to either side.`, ...warnings];
  }
  return [`Where ours should shoot, from ${basis}:`, aimsTable(aims), ...warnings];
}

/** The part of a match sheet with the card. It needs `SCOUTING_STYLES`, and prints on its own page. */
export function tieSection(tie: CurrentScouting, teams: { them: string }): Section {
  return {
    heading: "The keeper's card",
    blocks: [
      "Print at 100%, cut out and tape to the bottle. Left and right are the keeper's own, as he faces the taker. The bars show how likely the ball is to go to each third. An arrow may point to the shorter bar, because kicks to a taker's weaker side are easier to save. EITHER means that the two dives are about equal: pick one at random, and do not show it early.",
      ...cardSvgs(tie, teams.them).map((svg) => ({ svg })),
      { subheading: "Our takers" },
      ...aimSections(tie),
    ],
  };
}
