// The answer in a coach's words, for the terminal and the sheet alike.
import { listed } from "@spotkick/core";
import {
  type Assessment,
  FEWEST_AFTER_RED_CARDS,
  FIRST_FIVE,
  type Side,
  type Substitution,
  type Taker,
} from "@spotkick/shootout";
import { formatCount, formatNumber } from "../table/table.ts";
import { likelihood } from "./numbers.ts";
import {
  isMiddleTier,
  isMiddleTierClose,
  MIDDLE_TIER,
  playerIn,
  whoGoesOff,
  withRecord,
} from "./records.ts";

export function whoStarts({ first }: Assessment): string {
  return first === "toss" ? "before the toss" : `if we kick ${first === "us" ? "first" : "second"}`;
}

export const isNamed = ({ source }: Taker) => source !== "typical";
export const isUnknown = ({ takers }: Assessment) => !takers.them.some(isNamed);

export const UNKNOWN_SIDE =
  "No opponents are listed, so the plan assumes a side of typical players.";

/** The team's name in brackets, to follow a heading. Empty for the default names Us and Them. */
export const inBrackets = (team: string) => (team === "Us" || team === "Them" ? "" : ` (${team})`);

/** The words for the opponent's first five takers, such as "likely five". */
export function theirFive({ opponentOrder, takers }: Assessment): string {
  const isGiven = takers.them.slice(0, FIRST_FIVE).every(({ fixed }) => fixed);
  if (isGiven || opponentOrder === "listed") return "first five as listed";
  return `${opponentOrder} five`;
}

/**
 * A caution for when their five includes players with no record, who were picked only by the order
 * of the list.
 */
export function guessedFive(plan: Assessment): string {
  const isGuess = ({ source, fixed }: Taker & { fixed: boolean }) =>
    source === "newcomer" && !fixed;
  return plan.opponentOrder !== "listed" && plan.takers.them.slice(0, FIRST_FIVE).some(isGuess)
    ? "Those with no record are only a guess at who will kick."
    : "";
}

/**
 * Whether there is a reason to single this player out: a poor record, a wish not to kick, or the
 * coach's own figure.
 */
const hasReason = ({ tier, willing }: Taker) => tier === "last" || tier === null || !willing;

function whomToLeaveOut(plan: Assessment, players: readonly Taker[]): string {
  const others = players.filter((player) => !hasReason(player));
  const count = others.length > 1 ? others.length : "one";
  const middle = isMiddleTierClose(plan) ? `any ${count}` : `${count} of the lowest-rated players`;
  const unnamed = others.every(isMiddleTier)
    ? `${middle} marked "${MIDDLE_TIER}"${plan.order.length > FIRST_FIVE ? " outside the five" : ""}`
    : `any ${count} outside the five`;
  return listed([
    ...players
      .filter(hasReason)
      .map((player) => (player.willing ? withRecord(player) : `${player.player} (unwilling)`)),
    ...(others.length > 0 ? [unnamed] : []),
  ]);
}

function middleTier(plan: Assessment): string | false {
  if (plan.takers.us.filter(isMiddleTier).length < 2) return false;
  return isMiddleTierClose(plan)
    ? `The data hardly separates those marked "${MIDDLE_TIER}", so choose among them yourself.`
    : `Those marked "${MIDDLE_TIER}" have taken too few match penalties for their figures to be reliable, so use your own judgement too.`;
}

/** Says why a first choice is outside the five while a player of the middle tier is in it. */
function aheadOfFirstChoice({ takers }: Assessment): string | false {
  const [five, rest] = [takers.us.slice(0, FIRST_FIVE), takers.us.slice(FIRST_FIVE)];
  const ahead = five
    .filter((taker) => isMiddleTier(taker) && !taker.fixed)
    .map(({ player }) => player);
  const isPassed = rest.some(({ tier, willing, fixed }) => tier === "first" && willing && !fixed);
  return (
    isPassed &&
    ahead.length > 0 &&
    `The figures put ${listed(ahead)} ahead of a player marked "first choice", though on less evidence.`
  );
}

function unequalSides(plan: Assessment): string | false {
  const { dropped, spare } = plan;
  // Both sides leave players out only after red cards in the shootout, and by then the choice is made.
  if (spare.length > 0 && dropped.them.length > 0) return `Left out: ${listed(dropped.us)}.`;
  if (dropped.them.length > 0)
    return `We have only ${plan.order.length} players, so they must leave out ${dropped.them.length}.`;
  const without = spare.every(hasReason)
    ? ""
    : ` The order above leaves out ${listed(dropped.us)}.`;
  return (
    spare.length > 0 &&
    `They have only ${plan.order.length} players, so leave out ${whomToLeaveOut(plan, spare)}.${without}`
  );
}

function ifTheyLoseOne(plan: Assessment): string | false {
  const { takers, spare, ifTheyLoseOne: fewer } = plan;
  const lowest = takers.us.findLast(({ player }) => fewer?.drop.includes(player));
  if (!fewer || !lowest) return false;
  const lastResort = takers.us.findLast(
    ({ tier, role, fixed }) => tier === "last" && role !== "keeper" && !fixed,
  );
  const whom = whomToLeaveOut(plan, [hasReason(lowest) ? lowest : (lastResort ?? lowest)]);
  return `If the opponents go down to ${fewer.players}, leave out ${whom}${spare.length > 0 ? " as well" : ""}.`;
}

/**
 * The sentences under our order: which places the coach may choose freely, and whom to leave out if
 * the sides are unequal.
 */
export const orderAdvice = (plan: Assessment) =>
  [middleTier(plan), aheadOfFirstChoice(plan), unequalSides(plan), ifTheyLoseOne(plan)]
    .filter(Boolean)
    .join(" ");

const adds = ({ gain }: Substitution) =>
  `That adds ${formatNumber(100 * gain.mean, 1)} points to our chance`;

/** The substitution to make, or the reason to make none. Undefined if the squad has no bench. */
export function bestChange(plan: Assessment): { on?: string; reason: string } | undefined {
  const { changes, keepers, substitutions } = plan;
  const reserve = keepers.us?.standsIn && substitutions.find(({ role }) => role === "keeper");
  if (reserve) {
    const reason = `Bring on ${reserve.on}, a real keeper, for ${playerIn(reserve, "off")}. ${adds(reserve)}.`;
    return { on: reserve.on, reason };
  }
  if (substitutions.length === 0) return undefined;
  const best = changes.find(({ advised }) => advised) ?? changes[0];
  if (!best) return { reason: "Nobody on the bench adds to our chance." };

  const { on, role, gain, advised, place } = best;
  const swap = `${playerIn(best, "on")}${role === "keeper" ? " in goal" : ""} for ${whoGoesOff(best, plan)}`;
  const certainty =
    gain.pGain === null
      ? ", going by your own figures"
      : `, and is ${likelihood(gain)} likely to help`;
  const worth = `${adds(best)}${certainty}.`;
  const kicks = role !== "keeper" && place ? ` ${on} would take kick ${place}.` : "";
  return advised
    ? { on, reason: `${swap}. ${worth}${kicks}` }
    : { reason: `No substitution clearly helps. The most promising is ${swap}. ${worth}` };
}

function shortList(plan: Assessment, side: Side): string | false {
  const { unnamed, keepers } = plan;
  const whose = side === "us" ? "Our" : "Their";
  if (side === "them" && isUnknown(plan)) return false;
  if (keepers[side]?.standsIn) {
    return `${keepers[side].player} stands in as ${whose.toLowerCase()} keeper, and is assumed to be as bad as the worst real keepers.`;
  }
  if (unnamed[side] > 0) {
    const mayBeDown = plan.takers[side].length - unnamed[side] >= FEWEST_AFTER_RED_CARDS;
    const hint = mayBeDown
      ? " If the side is a player down, list all eleven, and mark that player as out."
      : "";
    return `${whose} list is short, so the plan fills the side with ${formatCount(unnamed[side], "typical player")}.${hint}`;
  }
  return !keepers[side] && `${whose} list names no keeper, so a typical one is assumed.`;
}

function divisionNote({ divisions }: Assessment): string {
  if (!divisions || divisions.us === divisions.them) return "";
  const higher = divisions.us < divisions.them ? "We are" : "They are";
  const isMeasured = Math.min(divisions.us, divisions.them) === 1;
  return `${higher} from the higher division. Such sides win three shootouts in five, and our chance allows for this.${isMeasured ? "" : " The advantage was measured for top-flight sides, and is only assumed between lower divisions."}`;
}

function pressureNote({ pressure }: Assessment): string {
  if (pressure.id === "none") return "";
  return `This order rests on your assumption about pressure${pressure.description && `: ${pressure.description}`}.`;
}

function typedRatesNote({ takers, keepers, substitutions }: Assessment): string {
  const bench = substitutions.map(({ records }) => records.on);
  const records = [...takers.us, ...takers.them, keepers.us, keepers.them, ...bench];
  return records.some((record) => record?.source === "own")
    ? "Rates typed in a squad list are taken as exact, with no allowance for luck."
    : "";
}

/** What the plan assumed about this tie, in four notes at most. */
export function tieNotes(plan: Assessment): string[] {
  const lists = [shortList(plan, "us"), shortList(plan, "them")].filter(Boolean).join(" ");
  return [lists, typedRatesNote(plan), divisionNote(plan), pressureNote(plan)].filter(Boolean);
}
