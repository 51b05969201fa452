import type { Dataset, SquadMember } from "@spotkick/core";
import type { Call } from "./advice.ts";
import {
  createProfiler,
  type KeeperProfile,
  type ScoutSettings,
  type TakerProfile,
} from "./profiles.ts";
import { createFinder } from "./subjects.ts";

export interface TieSettings extends ScoutSettings {
  squad: readonly SquadMember[];
  opponent: readonly SquadMember[];
}

/** An opponent who may kick. Like every side in this package, his are as the taker sees them. */
export interface CardLine extends TakerProfile {
  status: "on" | "bench";
}

/** One of ours: where he should shoot against their keeper, and what their keeper can know of him. */
export interface Aim extends CardLine {
  shoot: Call;
  /** The chance that shooting there is the best, and the goals per hundred that it adds. */
  pShoot: number;
  gains: number;
}

export interface TieScouting {
  card: CardLine[];
  /** The line for a taker who is not on the card. */
  anyoneElse: TakerProfile;
  aims: Aim[];
  /** Null if their list names none. */
  theirKeeper: KeeperProfile | null;
  warnings: string[];
}

/** The keeper looks a taker up by his number. */
function sharedNumbers(card: readonly CardLine[]): string[] {
  return card.flatMap((line) => {
    const first = card.find(({ number }) => number !== null && number === line.number);
    return first && first !== line
      ? `${first.player} and ${line.player} both have number ${line.number} on the card.`
      : [];
  });
}

/** The keeper's card, in the order of their list, and the same for our takers against their keeper. */
export function scoutTie(data: Dataset, settings: TieSettings): TieScouting {
  const profiler = createProfiler(data, settings);
  const find = createFinder(data, profiler, settings.newcomers);
  function linesOf(squad: readonly SquadMember[]): CardLine[] {
    const members = squad.filter(({ status }) => status !== "out");
    return find.takers(members).map((subject, row) => ({
      ...profiler.taker(subject),
      status: members[row]!.status as CardLine["status"],
    }));
  }
  const inGoal = settings.opponent.filter(
    ({ role, status }) => role === "keeper" && status === "on",
  );
  const [named] = find.keepers(inGoal);
  const keeper = profiler.keeper(named ?? { player: "" });
  const card = linesOf(settings.opponent);
  return {
    card,
    anyoneElse: profiler.taker({ player: "Unlisted" }),
    aims: linesOf(settings.squad).map((line) => {
      const { shoot, pBest, gains } = keeper.against[line.foot ?? "right"];
      // A keeper who has read him would leave his habit for this kick.
      if (line.readAs?.side === shoot) return { ...line, shoot: "either", pShoot: pBest, gains: 0 };
      return { ...line, shoot, pShoot: pBest, gains: gains.mean };
    }),
    theirKeeper: named ? keeper : null,
    warnings: [...profiler.warnings, ...sharedNumbers(card)],
  };
}
