import { SpotkickError } from "@spotkick/core";
import type { Rule, Team } from "./rule.ts";

const MOST_GOALS = 10;

/** A race: A needs m goals and B needs n. The memory is how many each still needs. */
function race(m: number, n: number): Rule<Record<Team, number>> {
  return {
    id: `m-n:${m},${n}`,
    description: `A kicks first and needs ${m} goals, B needs ${n}; sudden death if both get there in one round`,
    period: 1,
    opener: () => "A",
    remember: (needs = { A: m, B: n }, { scored }) => ({
      A: Math.max(0, needs.A - Number(scored.A)),
      B: Math.max(0, needs.B - Number(scored.B)),
    }),
    winner({ taken, lead, memory: needs }) {
      if (!needs || taken.A !== taken.B || (needs.A > 0 && needs.B > 0)) return undefined;
      if (needs.A > 0 || needs.B > 0) return needs.A === 0 ? "A" : "B";
      if (lead === m - n) return undefined;
      return lead > m - n ? "A" : "B";
    },
  };
}

export const mN: Rule<Record<Team, number>> = {
  ...race(5, 4),
  configure(settings) {
    const goals = settings.split(",").map(Number);
    const fits = (count: number) => Number.isInteger(count) && count >= 1 && count <= MOST_GOALS;
    if (goals.length !== 2 || !goals.every(fits)) {
      throw new SpotkickError(
        "usage",
        `The rule m-n needs two whole numbers of goals from 1 to ${MOST_GOALS}, as in m-n:5,4, not "${settings}".`,
      );
    }
    return race(goals[0]!, goals[1]!);
  },
};
