// In training, logit P(goal) = the player's logit in matches + a training level with a flat prior.
// The level absorbs whatever the players share, so training kicks show only how the players differ.
import { sum } from "./sample.ts";
import { logistic } from "./special.ts";

/** A player's logit before training, and their training kicks, already weighted. */
export interface Trainee {
  logit: number;
  /** The variance of the player's logit, without the uncertainty that all players share. */
  variance: number;
  taken: number;
  scored: number;
  /** Whether this player's kicks set the training level that the others are measured against. */
  setsLevel: boolean;
}

/** The root of a falling function, by bisection. */
function rootOf(falling: (x: number) => number, low: number, high: number): number {
  for (let halvings = 0; halvings < 50; halvings++) {
    const middle = (low + high) / 2;
    if (falling(middle) > 0) low = middle;
    else high = middle;
  }
  return (low + high) / 2;
}

const WIDEST_LEVEL = 40;

/**
 * Returns how far training moves each player's logit, and the variance that remains. It uses
 * Laplace's approximation at the joint mode.
 */
export function updateByTraining(
  players: readonly Trainee[],
): { shift: number; variance: number }[] {
  const surplus = ({ logit, taken, scored }: Trainee, step: number) =>
    scored - taken * logistic(logit + step);
  const shiftAt = (player: Trainee, level: number) => {
    const reach = player.variance * player.taken;
    return rootOf(
      (shift) => player.variance * surplus(player, level + shift) - shift,
      -reach,
      reach,
    );
  };
  const level = rootOf(
    (trial) =>
      sum(
        players.map((player) =>
          player.setsLevel ? surplus(player, trial + shiftAt(player, trial)) : 0,
        ),
      ),
    -WIDEST_LEVEL,
    WIDEST_LEVEL,
  );
  const shifts = players.map((player) => shiftAt(player, level));
  const information = players.map(({ logit, taken }, index) => {
    const chance = logistic(logit + level + shifts[index]!);
    return taken * chance * (1 - chance);
  });
  const aboutLevel = players.map(({ variance }, index) => 1 / (variance + 1 / information[index]!));
  const all = sum(aboutLevel);
  return players.map(({ variance }, index) => {
    // A player's kicks are informative only as far as the other players' kicks pin down the
    // training level.
    const precision = 1 / (1 / information[index]! + 1 / Math.max(0, all - aboutLevel[index]!));
    return { shift: shifts[index]!, variance: variance / (1 + variance * precision) };
  });
}
