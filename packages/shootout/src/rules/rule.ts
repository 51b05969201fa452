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
  /** A's goals minus B's. */
  lead: number;
  /** What `remember` has kept of the finished rounds. Undefined in the first round. */
  memory: Memory | undefined;
}

/**
 * A shootout rule: who kicks first in each round, and when the shootout is over. If it depends on
 * earlier rounds, it keeps what it needs through `remember`. The solver treats histories that reach
 * the same position as one.
 */
export interface Rule<Memory = unknown> {
  id: string;
  description?: string;
  /** Who kicks first in the round that starts now. */
  opener(position: Position<Memory>, last: Round | undefined): Team;
  /**
   * Called after every kick. Returns the winner, or undefined to go on. Without it, the shootout
   * ends as in Law 10.
   */
  winner?(position: Position<Memory>): Team | undefined;
  /** Adds a finished round to the memory, and returns the new memory as plain JSON data. */
  remember?(memory: Memory | undefined, round: Round): Memory;
  /**
   * The number of rounds after which the rule repeats itself in sudden death: 1 for ABAB and 2 for
   * ABBA. Without it, sudden death is summed round by round, which fails for rates near 0 or 1.
   */
  period?: number;
  /**
   * Returns the rule with other settings. It receives the text after the colon in `id:settings`.
   */
  configure?(settings: string): Rule<Memory>;
}

/** Law 10: a team has won once the other cannot catch up with the kicks that it has left. */
export function lawTenWinner({ rounds, taken, lead }: Position): Team | undefined {
  const each = Math.max(rounds, taken.A, taken.B);
  if (lead > each - taken.B) return "A";
  return -lead > each - taken.A ? "B" : undefined;
}
