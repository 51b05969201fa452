import type {
  Call,
  Estimate,
  Game,
  GoalsSaved,
  KeeperAgainst,
  Scouting,
  Side,
  TakerProfile,
  Trend,
} from "@spotkick/scouting";
import { opposite } from "@spotkick/scouting";
import { formatCount, formatNumber, formatPercent } from "../table/table.ts";

export const rangeOf = ({ lower, upper }: Estimate) =>
  `${formatNumber(100 * lower, 0)}–${formatPercent(upper)}`;

export const shareOf = (estimate: Estimate) =>
  `${formatPercent(estimate.mean)} (${rangeOf(estimate)})`;

/**
 * Formats a probability that was estimated from posterior draws. It never says 100%, which draws
 * cannot prove.
 */
export const chanceOf = (share: number) => (share > 0.99 ? "over 99%" : formatPercent(share));

export const placedCount = (counts: Record<Side, number> | null | undefined) =>
  counts ? counts.left + counts.centre + counts.right : 0;

/**
 * One sentence that compares a player's recent kicks with their earlier ones, and says whether luck
 * could explain the gap.
 */
export function trendSentence(
  player: string,
  { verdict, recent, earlier }: Trend,
  inGoal = false,
): string {
  if (!recent || !earlier)
    return `There are too few kicks with different dates or seasons to show whether ${player} has got better or worse.`;
  const figures = `${inGoal ? "let in" : "scored"} ${recent.scored} of the last ${recent.taken}, against ${earlier.scored} of ${earlier.taken} before`;
  return verdict === "steady"
    ? `${player} shows no real change: they ${figures}, which is within what luck alone would do.`
    : `${player} has probably got ${verdict}: they ${figures}, which is too large a gap to put down to luck.`;
}

/**
 * Names a dive from both the taker's and the keeper's point of view, because the two are easily
 * confused.
 */
export function diveWords(dive: Call): string {
  if (dive === "either") return "either side";
  return dive === "centre" ? "stay" : `taker's ${dive} (keeper's ${opposite(dive)})`;
}

export function shotWords(shoot: Call): string {
  if (shoot === "either") return "either side";
  return shoot === "centre" ? "centre" : `taker's ${shoot}`;
}

const perHundred = ({ mean }: Estimate) => `about ${formatNumber(mean, 0)} more kicks in 100`;

export function diveSentence({ dive, pBetter, saves, kicks }: TakerProfile): string {
  if (dive === "either") {
    const why =
      kicks > 0
        ? "the kicks so far show no habit"
        : "the data does not say where this taker's match kicks went";
    return `Dive to either side, chosen at random: ${why}.`;
  }
  const order = dive === "centre" ? "Stay in the centre" : `Dive to the ${diveWords(dive)}`;
  return `${order}. That is ${chanceOf(pBetter)} likely to be better than ${dive === "centre" ? "diving" : "the other side"}, and should stop ${perHundred(saves)} than diving at random.`;
}

export function shotSentence({ shoot, pBest, gains }: KeeperAgainst, who: string): string {
  if (shoot === "either") return `${who} may shoot to either side: neither is clearly better.`;
  return `${who} should shoot to the ${shotWords(shoot)}. That is ${chanceOf(pBest)} likely to be the best choice, and should score ${perHundred(gains)} than shooting at random.`;
}

const gapOf = ({ saved, expected }: GoalsSaved) =>
  `${formatNumber(Math.abs(saved), 1)} ${saved >= 0 ? "fewer" : "more"} than the ${formatNumber(expected, 1)}`;
const orLuck = ({ saved, luck }: GoalsSaved) =>
  Math.abs(saved) > luck
    ? "That is unusual, though among many keepers a few get there by luck."
    : "That could be luck.";

export function goalsSavedSentence(goals: GoalsSaved, player = "The keeper"): string {
  return `${player} let in ${goals.conceded} of ${goals.faced}, which is ${gapOf(goals)} that those takers would score against a typical keeper. ${orLuck(goals)}`;
}

export function goalsPreventedSentence(goals: GoalsSaved): string {
  return `Of the ${formatCount(goals.faced, "kick")} on target, ${goals.conceded} went in, which is ${gapOf(goals)} that usually do from those parts of the goal. ${orLuck(goals)}`;
}

/** With fewer kicks than this, the league's shares depend much on the prior. */
const FEW_KICKS = 200;

export function describeLeague({
  kicks,
  unplaced,
  league,
  weight,
  trainingWeight,
}: Scouting): string {
  if (!league || !weight) return "";
  const { left, centre, right } = league.right;
  const leftOut = unplaced > 0 ? ` (${unplaced} with no side are left out)` : "";
  const basis =
    kicks === 0
      ? "Your data does not say where any kick went. In our reference data"
      : `${kicks < FEW_KICKS ? "Going by our reference data and your" : "Over"} ${formatCount(kicks, "kick")}${leftOut}`;
  return [
    `${basis}, a right-footer goes ${formatPercent(left)} left, ${formatPercent(centre)} centre and ${formatPercent(right)} right, and a left-footer the other way round.`,
    `Each taker's estimate starts from those shares, which weigh as much as ${formatNumber(weight.median, 0)} of the taker's own kicks. So a short record changes the estimate little.`,
    trainingWeight !== null &&
      `A training kick counts as ${formatNumber(trainingWeight)} of a match kick.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function describeGame({ value, taker, keeper, duels, borrowed }: Game): string {
  const mix = (shares: Game["taker"]) =>
    `${formatPercent(shares.natural)} natural side, ${formatPercent(shares.centre)} centre and ${formatPercent(shares.other)} other side`;
  const rates =
    duels === 0
      ? "No kick in your data gives both the side of the shot and the keeper's dive, so the chance of a goal for each shot and dive comes from 856 reference kicks."
      : `The chance of a goal for each shot and dive comes ${formatPercent(1 - borrowed)} from the ${formatCount(duels, "kick")} in your data that give both, and ${formatPercent(borrowed)} from our reference data.`;
  return `If takers and keepers both choose as well as they can, ${formatPercent(value, 1)} of kicks are goals: takers shoot ${mix(taker)}, and keepers go ${mix(keeper)}. The natural side is a right-footer's left and a left-footer's right. ${rates}`;
}
