/** A is the team that takes the first kick, under every built-in rule. */
export type Team = "A" | "B";

export const other = (team: Team): Team => (team === "A" ? "B" : "A");

/** A finished round: one kick by each team. */
export interface Round {
  number: number;
  opener: Team;
  scored: Readonly<Record<Team, boolean>>;
}

/** Where a shootout stands between two kicks. */
export interface Position<Memory = unknown> {
  /** The number of regular rounds. */
  rounds: number;
  /** The round of the next kick, from 1. */
  round: number;
  taken: Readonly<Record<Team, number>>;
  /** A's goals less B's. */
  lead: number;
  /** What `remember` has kept of the finished rounds. Undefined in the first. */
  memory: Memory | undefined;
}

/**
 * Who kicks when, and when it is over. A rule sees every round through `remember` and keeps what it
 * needs. Histories that leave the same position are solved once, which keeps any rule exact.
 */
export interface Rule<Memory = unknown> {
  id: string;
  description?: string;
  /** Who kicks first in the round that starts now. */
  opener(position: Position<Memory>, last: Round | undefined): Team;
  /** Asked after every kick. Left out, the shootout ends as in Law 10. */
  winner?(position: Position<Memory>): Team | undefined;
  /** Adds a finished round to the memory, and returns the new memory as plain JSON data. */
  remember?(memory: Memory | undefined, round: Round): Memory;
  /**
   * After the regular rounds, the rule's use of the round number repeats this often. Without it,
   * sudden death is summed round by round until nothing is left, which rates near 0 or 1 prevent.
   */
  period?: number;
  /** Makes the rule that `id:settings` names. */
  configure?(settings: string): Rule<Memory>;
}

/** Law 10: a team has won once the other cannot catch up with the kicks that it has left. */
export function lawTenWinner({ rounds, taken, lead }: Position): Team | undefined {
  const each = Math.max(rounds, taken.A, taken.B);
  if (lead > each - taken.B) return "A";
  return -lead > each - taken.A ? "B" : undefined;
}
