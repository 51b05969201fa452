import { mean } from "@spotkick/core/math";
import { type Odds, oddsOf } from "./odds.ts";
import { type Setup, type Shootout, setUp } from "./setup.ts";

export interface Solution extends Odds {
  /** The expected number of kicks in all. */
  meanKicks: number;
  /** Final scores, in order of A's goals and then B's. */
  scores: { a: number; b: number; probability: number }[];
  /** The number of kicks in all, over both teams. */
  lengths: { kicks: number; probability: number }[];
  /** The chance of a shootout longer than those in the two lists. `winA` counts these too. */
  unlisted: number;
}

/**
 * The lists of scores and lengths stop once this little probability is left, or after this many
 * further kicks.
 */
const UNLISTED = 1e-9;
const MAX_LISTED_KICKS = 400;

/** Sums over draws. `scores` is keyed by A's lead, and each row is indexed by A's further goals. */
interface Endings {
  scores: Map<number, number[]>;
  lengths: number[];
}

function addInto(
  rows: Map<number, number[]>,
  key: number,
  row: number[],
  shift: number,
  by: number,
) {
  const target = rows.get(key) ?? [];
  if (target.length === 0) rows.set(key, target);
  while (target.length < row.length + shift) target.push(0);
  let total = 0;
  for (let goals = 0; goals < row.length; goals++) {
    const share = row[goals]! * by;
    target[goals + shift]! += share;
    total += share;
  }
  return total;
}

/** A node knows the lead but not the score, so each carries a distribution of A's further goals. */
function addEndings({ engine, at }: Setup, { scores, lengths }: Endings): number {
  let open = new Map([[at, [1]]]);
  let left = 1;
  for (let kicks = 1; left > UNLISTED && kicks <= MAX_LISTED_KICKS; kicks++) {
    const next = new Map<number, number[]>();
    let ended = 0;
    left = 0;
    open.forEach((row, index) => {
      const node = engine.graph.node(index);
      const chance = engine.chances(node);
      const sign = node.kick.team === "A" ? 1 : -1;
      for (let goal = 0; goal < 2; goal++) {
        const edge = goal ? node.onGoal : node.onMiss;
        const by = goal ? chance : 1 - chance;
        const shift = sign > 0 ? goal : 0;
        if (edge >= 0) left += addInto(next, edge, row, shift, by);
        else ended += addInto(scores, sign * (node.kick.lead + goal), row, shift, by);
      }
    });
    lengths[kicks] = (lengths[kicks] ?? 0) + ended;
    open = next;
  }
  return left;
}

function endingsOf(setup: Setup): Pick<Solution, "scores" | "lengths" | "unlisted"> {
  const { at, goals, taken, draws, overDraws } = setup;
  const endings: Endings = { scores: new Map(), lengths: [] };
  let unlisted = 0;
  if (at >= 0) unlisted = mean(overDraws(() => addEndings(setup, endings)));
  else {
    endings.scores.set(goals.A - goals.B, [draws]);
    endings.lengths[0] = draws;
  }
  const scores: Solution["scores"] = [];
  const rows = [...endings.scores].sort(([x], [y]) => y - x);
  for (let further = 0; further < endings.lengths.length; further++) {
    const a = goals.A + further;
    for (const [lead, row] of rows) {
      if (further >= row.length || row[further] === 0) continue;
      scores.push({ a, b: a - lead, probability: row[further]! / draws });
    }
  }
  const lengths: Solution["lengths"] = [];
  endings.lengths.forEach((total, further) => {
    if (total > 0) lengths.push({ kicks: taken.A + taken.B + further, probability: total / draws });
  });
  return { scores, lengths, unlisted };
}

/** Solves a shootout exactly, from the start or from any position. */
export function solveShootout(shootout: Shootout = {}): Solution {
  const setup = setUp(shootout);
  const { engine, at, taken, overDraws } = setup;
  return {
    ...oddsOf(setup),
    meanKicks: taken.A + taken.B + mean(overDraws(() => engine.solve(at).kicks)),
    ...endingsOf(setup),
  };
}
