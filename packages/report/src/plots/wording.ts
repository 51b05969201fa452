import type { RankedPlayer, RankSettings } from "@spotkick/core";
import { sum } from "@spotkick/core/math";
import { fitText } from "../figure/text.ts";
import type { Skill } from "../table/ranking.ts";
import { formatCount, formatNumber } from "../table/table.ts";

/** How a ranking was made, for a plot's labels. */
export interface RankingLabels extends RankSettings {
  skill?: Skill;
  /** The model's id. */
  model?: string;
  /** Which kicks the chances are for, from `describeCircumstances`. */
  circumstances?: string;
  /** All the ranked players, if the plot shows only some of them. */
  field?: readonly RankedPlayer[];
}

export function wordsFor(labels: RankingLabels) {
  const { keepers = false, level = 0.95, skill, model, circumstances } = labels;
  const usual = keepers ? "Chance of conceding" : "Chance of scoring";
  return {
    player: keepers ? "keeper" : "taker",
    chance: skill === "wrong-way" ? "Chance that the keeper goes the wrong way" : usual,
    interval: `${formatNumber(100 * level)}% interval`,
    under: (model ? `, model ${model}` : "") + (circumstances ? `, ${circumstances}` : ""),
  };
}

export function recordLabel({ player, scored, taken }: RankedPlayer): string {
  return `${fitText(player, 170)} (${scored}/${taken})`;
}

/** A subtitle that counts the players shown, as in "20 of 923 takers, model crossed, in play". */
export function headcount(
  shown: number,
  players: readonly RankedPlayer[],
  labels: RankingLabels,
): string {
  const { length } = labels.field ?? players;
  const { player, under } = wordsFor(labels);
  return `${shown < length ? `${shown} of ` : ""}${formatCount(length, player)}${under}`;
}

/** The mean of the players' estimates. Unlike the raw average, it is for the same kind of kick as the estimates. */
export function averageEstimate(players: readonly RankedPlayer[]): number {
  return sum(players.map(({ mean }) => mean)) / players.length;
}
