import { SpotkickError } from "@spotkick/core";
import { other, type Rule, type Team } from "./rule.ts";

const alternating = (round: number): Team => (round % 2 === 1 ? "A" : "B");

export const abab: Rule = {
  id: "abab",
  description: "A kicks first in every round, as in the Laws of the Game",
  period: 1,
  opener: () => "A",
};

export const abba: Rule = {
  id: "abba",
  description: "The teams take turns to kick first, in sudden death too",
  period: 2,
  opener: ({ round }) => alternating(round),
};

export const abbaThenAbab: Rule = {
  id: "abba-then-abab",
  description: "As abba, but A kicks first in every round of sudden death",
  period: 1,
  opener: ({ round, rounds }) => (round > rounds ? "A" : alternating(round)),
};

function hasEvenOnes(bits: number): boolean {
  return bits === 0 || hasEvenOnes(bits >>> 1) === (bits % 2 === 0);
}

export const thueMorse: Rule = {
  id: "thue-morse",
  description: "The Prouhet-Thue-Morse sequence: AB BA BA AB BA AB AB BA and so on",
  // The sequence never repeats. But a block of 4,096 rounds and its mirror image are worth the same
  // to 16 digits at a rate per team (Prouhet), so the rare shootout that outlasts one can reuse it.
  period: 4096,
  opener: ({ round }) => (hasEvenOnes(round - 1) ? "A" : "B"),
};

/** Brams and Ismail (2018). */
export const catchUp: Rule = {
  id: "catch-up",
  description: "The order swaps each round, unless the first taker missed and the second scored",
  period: 1,
  opener(_, last) {
    if (!last) return "A";
    const follower = other(last.opener);
    return !last.scored[last.opener] && last.scored[follower] ? last.opener : follower;
  },
};

export const behindFirst: Rule = {
  id: "behind-first",
  description: "The team that is behind kicks first; if level, the order swaps",
  period: 1,
  opener({ lead }, last) {
    if (lead !== 0) return lead < 0 ? "A" : "B";
    return last ? other(last.opener) : "A";
  },
};

/** Csató's adjustment: sudden death starts with the team that did not start the shootout. */
function adjusted(rule: Rule): Rule {
  return {
    id: `adjusted-${rule.id}`,
    description: `As ${rule.id}, but B kicks first when sudden death starts`,
    period: 1,
    opener: (position, last) =>
      position.round === position.rounds + 1 ? "B" : rule.opener(position, last),
  };
}

export const adjustedCatchUp = adjusted(catchUp);
export const adjustedBehindFirst = adjusted(behindFirst);

/** A typed order of kicks that repeats, such as ABBABAAB. */
export function patternRule(typed: string): Rule {
  const pattern = typed.toUpperCase();
  if (!/^AB(AB|BA)*$/.test(pattern)) {
    throw new SpotkickError(
      "usage",
      `The pattern ${typed} must start with AB and give each team one kick a round. Write it in pairs of AB or BA, such as ABBABAAB.`,
    );
  }
  const period = pattern.length / 2;
  return {
    id: pattern,
    description: `The kicks follow ${pattern}, over and over`,
    period,
    opener: ({ round }) => pattern[2 * ((round - 1) % period)] as Team,
  };
}
