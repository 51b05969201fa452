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
  return {
    card: linesOf(settings.opponent),
    anyoneElse: profiler.taker({ player: "Unlisted" }),
    aims: linesOf(settings.squad).map((line) => {
      const { shoot, pBest, gains } = keeper.against[line.foot ?? "right"];
      return { ...line, shoot, pShoot: pBest, gains: gains.mean };
    }),
    theirKeeper: named ? keeper : null,
  };
}
