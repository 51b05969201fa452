/**
 * A competition's effect wanders from season to season and is drawn back to 0: an Ornstein-Uhlenbeck
 * process with the variance `competition`, which moves by the variance `drift` per season.
 */
export interface DriftVariances {
  competition: number;
  drift: number;
}

/** So many seasons on, the effect is `persistence` times what it was, plus new noise. */
export interface Transition {
  persistence: number;
  noise: number;
}

/** Infinitely many seasons stand for a competition with no past. */
export function transition({ competition, drift }: DriftVariances, seasons: number): Transition {
  const decay = (seasons * drift) / competition;
  return { persistence: Math.exp(-decay / 2), noise: -competition * Math.expm1(-decay) };
}
