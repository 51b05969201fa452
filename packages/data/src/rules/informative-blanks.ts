import { Outcome } from "@spotkick/core";

const KINDS = [
  { kicks: "goals", holds: (outcome: number) => outcome === Outcome.goal },
  { kicks: "failed kicks", holds: (outcome: number) => outcome !== Outcome.goal },
  { kicks: "kicks off target", holds: (outcome: number) => outcome === Outcome.missed },
];
/** By chance alone, one file in a thousand exceeds this log likelihood ratio. */
const BEYOND_CHANCE = 5.4;

function logLikelihood(named: number, all: number): number {
  const term = (count: number) => (count > 0 ? count * Math.log(count / all) : 0);
  return term(named) + term(all - named);
}

/**
 * The kind of kick, if any, whose player is mostly left blank while the other kicks name theirs.
 * A blank then gives the outcome away. `player` is -1 for a blank.
 */
export function mostlyBlankOn(player: Int32Array, outcome: Uint8Array): string | undefined {
  if (!player.includes(-1)) return undefined;
  const ofNamed = outcome.filter((_, kick) => player[kick]! >= 0);
  return KINDS.find(({ kicks, holds }) => {
    const [named, all] = [ofNamed.filter(holds).length, outcome.filter(holds).length];
    const [othersNamed, others] = [ofNamed.length - named, outcome.length - all];
    if (!(named / all < othersNamed / others / 2)) return false;
    const ratio =
      logLikelihood(named, all) +
      logLikelihood(othersNamed, others) -
      logLikelihood(ofNamed.length, outcome.length);
    // Most kicks are goals, so a column that names nobody for any of them needs no more proof.
    return ratio > BEYOND_CHANCE || (kicks === "goals" && named === 0 && all > 1);
  })?.kicks;
}
