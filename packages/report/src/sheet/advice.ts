// The answer in a coach's words, for the terminal and the sheet alike.
import { listed } from "@spotkick/core";
import { type Assessment, FIRST_FIVE, type Side, type Taker } from "@spotkick/shootout";
import { formatCount, formatNumber } from "../table/table.ts";
import { likelihood } from "./numbers.ts";
import { isMiddleTier, leaving, MIDDLE_TIER, ourPlayer, playerIn, withRecord } from "./records.ts";

export function whoStarts({ first }: Assessment): string {
  return first === "toss" ? "before the toss" : `if we kick ${first === "us" ? "first" : "second"}`;
}

export const isNamed = ({ source }: Taker) => source !== "typical";
export const isUnknown = ({ takers }: Assessment) => !takers.them.some(isNamed);

export const UNKNOWN_SIDE = "The opponent is unknown, and counts as a side of typical players.";

/** What to call the first five of their order. */
export function theirFive({ opponentOrder, takers }: Assessment): string {
  const isGiven = takers.them.slice(0, FIRST_FIVE).every(({ fixed }) => fixed);
  if (isGiven || opponentOrder === "listed") return "first five as listed";
  return `${opponentOrder} five`;
}

/** Their takers without a record are in the five only by the order of the list. */
export function guessedFive(plan: Assessment): string {
  const isGuess = ({ source, fixed }: Taker & { fixed: boolean }) =>
    source === "newcomer" && !fixed;
  return plan.opponentOrder !== "listed" && plan.takers.them.slice(0, FIRST_FIVE).some(isGuess)
    ? "Those with no record are a guess."
    : "";
}

/** Names a player only for a reason: a poor record, a wish not to kick, or the coach's own figure. */
function whomToLeaveOut(plan: Assessment, names: readonly string[]): string {
  const players = names.map((name) => ourPlayer(plan, name)!);
  const named = players.filter(({ tier, willing }) => tier === "last" || tier === null || !willing);
  const others = players.filter((player) => !named.includes(player));
  const among = others.every(isMiddleTier) ? `marked "${MIDDLE_TIER}"` : "outside the five";
  return listed([
    ...named.map((player) =>
      player.willing ? withRecord(player) : `${player.player} (unwilling)`,
    ),
    ...(others.length > 0 ? [`any ${others.length > 1 ? others.length : "one"} ${among}`] : []),
  ]);
}

/** How much of our order is advice, and whom to leave out if the numbers differ. */
export function orderAdvice(plan: Assessment): string {
  const { takers, dropped, spare, ifTheyLoseOne: fewer } = plan;
  const next = fewer?.drop.filter((name) => !dropped.us.includes(name));
  return [
    takers.us.filter(isMiddleTier).length > 1 &&
      `The data hardly separates those marked "${MIDDLE_TIER}", so choose among them yourself.`,
    spare.length > 0 &&
      `They have fewer players, so leave out ${whomToLeaveOut(plan, dropped.us)}.`,
    spare.some(isMiddleTier) && `This order does without ${listed(dropped.us)}.`,
    dropped.them.length > 0 &&
      `We have fewer players, so they must leave out ${dropped.them.length}.`,
    fewer &&
      next!.length > 0 &&
      `If they go down to ${fewer.players}, leave out ${whomToLeaveOut(plan, next!)}${spare.length > 0 ? " as well" : ""}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** The change to make, or why there is none. Undefined where the list has no bench. */
export function bestChange(plan: Assessment): { on?: string; reason: string } | undefined {
  const { changes, keepers, substitutions } = plan;
  // The figures flatter a stand-in, so they may show no gain from a real keeper.
  const reserve = keepers.us?.standsIn && substitutions.find(({ role }) => role === "keeper");
  if (reserve) return { on: reserve.on, reason: `A real keeper in place of ${reserve.off}.` };
  if (substitutions.length === 0) return undefined;
  const best = changes.find(({ advised }) => advised) ?? changes[0];
  if (!best) return { reason: "Nobody on the bench adds to our chance." };

  const { on, role, gain, advised } = best;
  const swap = `${playerIn(best, "on")}${role === "keeper" ? " in goal" : ""} for ${leaving(best, plan)}`;
  const doubt =
    gain.pGain === null ? " on your own figures" : `, and is ${likelihood(gain)} likely to help`;
  const worth = `That adds ${formatNumber(100 * gain.mean, 1)} points to our chance${doubt}.`;
  return advised
    ? { on, reason: `${swap}. ${worth}` }
    : { reason: `No change clearly helps. The nearest is ${swap}. ${worth}` };
}

function shortList(plan: Assessment, side: Side): string | false {
  const { unnamed, keepers } = plan;
  const whose = side === "us" ? "Our" : "Their";
  if (side === "them" && isUnknown(plan)) return false;
  if (keepers[side]?.standsIn) {
    return `${keepers[side].player} stands in as ${whose.toLowerCase()} keeper, and is probably worse than the figures say.`;
  }
  if (unnamed[side] > 0) {
    return `${whose} list is short, so it is filled with ${formatCount(unnamed[side], "typical player")}.`;
  }
  return !keepers[side] && `${whose} list names no keeper, so a typical one is assumed.`;
}

function divisionNote({ divisions }: Assessment): string {
  if (!divisions || divisions.us === divisions.them) return "";
  const higher = divisions.us < divisions.them ? "We are" : "They are";
  const isMeasured = Math.min(divisions.us, divisions.them) === 1;
  return `${higher} from the higher division, and the chance allows for it: such sides win three shootouts in five.${isMeasured ? "" : " That was measured for the top flight, and is only assumed between lower divisions."}`;
}

function pressureNote({ pressure }: Assessment): string {
  if (pressure.id === "none") return "";
  return `This order rests on your assumption about pressure${pressure.description && `: ${pressure.description}`}.`;
}

/** What the plan assumed about this tie, in three notes at most. */
export function tieNotes(plan: Assessment): string[] {
  const lists = [shortList(plan, "us"), shortList(plan, "them")].filter(Boolean).join(" ");
  return [lists, divisionNote(plan), pressureNote(plan)].filter(Boolean);
}
