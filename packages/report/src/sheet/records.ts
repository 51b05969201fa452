// Words for players' records and tiers, which the advice quotes as its evidence.
import type { Assessment, PlayerRecord, Substitution, Taker } from "@spotkick/shootout";

export const MIDDLE_TIER = "your call";
const TIERS = { first: "first choice", open: MIDDLE_TIER, last: "last resort" };

/** The label beside a player in our order, such as "first choice" or "unwilling". */
export function tierWords({ tier, role, willing }: Taker): string {
  if (!willing) return "unwilling";
  return tier && (role !== "keeper" || tier !== "open") ? TIERS[tier] : "";
}

export const isMiddleTier = (taker: Taker | undefined) =>
  taker !== undefined && tierWords(taker) === MIDDLE_TIER;

/** A record in words, such as "51/68", or for a keeper "let in 15/16, and 20/50 in training". */
export function recordWords(record: PlayerRecord, inGoal = false): string {
  const { source, scored, taken, trainingRecord: trained } = record;
  if (source === "own") return "your figure";
  const parts = [
    taken > 0 && `${scored}/${taken}`,
    trained && `${trained.scored}/${trained.taken} in training`,
  ].filter(Boolean);
  if (parts.length === 0) return source === "typical" ? "taken as typical" : "no record";
  return `${inGoal ? "let in " : ""}${parts.join(", and ")}`;
}

export const withRecord = (taker: Taker) => `${taker.player} (${recordWords(taker)})`;

export const playerIn = (change: Substitution, way: "on" | "off") =>
  `${change[way]} (${recordWords(change.records[way], change.records[way].inGoal)})`;

const ourPlayer = ({ takers, spare }: Assessment, name: string) =>
  [...takers.us, ...spare].find(({ player }) => player === name);

/**
 * The middle tier counts as close if its chances span no more than this. Only training kicks, or a
 * model that trusts short records, spread it wider.
 */
const WIDE_SPREAD = 0.1;

export function isMiddleTierClose({ takers, spare }: Assessment): boolean {
  const chances = [...takers.us, ...spare].filter(isMiddleTier).map(({ mean }) => mean);
  return Math.max(...chances) - Math.min(...chances) <= WIDE_SPREAD;
}

/**
 * Names the player who goes off, or leaves it to the coach if the data hardly separates the
 * candidates.
 */
export const whoGoesOff = (change: Substitution, plan?: Assessment) =>
  plan &&
  change.role !== "keeper" &&
  isMiddleTier(ourPlayer(plan, change.off)) &&
  isMiddleTierClose(plan)
    ? `anyone marked "${MIDDLE_TIER}"`
    : playerIn(change, "off");
