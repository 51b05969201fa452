import type { RankedPlayer, RankSettings } from "@spotkick/core";
import { sum } from "@spotkick/core/math";
import { fitText } from "../figure/text.ts";
import { formatNumber } from "../table/table.ts";

/** How a ranking was made, for a plot's labels. */
export interface RankingLabels extends RankSettings {
  /** The model's id. */
  model?: string;
}

export function wordsFor({ keepers = false, level = 0.95, model }: RankingLabels) {
  return {
    player: keepers ? "keeper" : "taker",
    chance: keepers ? "Chance of conceding" : "Chance of scoring",
    kicks: keepers ? "faced" : "taken",
    interval: `${formatNumber(100 * level)}% interval`,
    under: model ? ` under ${model}` : "",
  };
}

export function recordLabel({ player, scored, taken }: RankedPlayer): string {
  return `${fitText(player, 170)} (${scored}/${taken})`;
}

export function overallRate(players: readonly RankedPlayer[]): number {
  return sum(players.map(({ scored }) => scored)) / sum(players.map(({ taken }) => taken));
}
