// Sartor, section III-A: crude Monte Carlo, on the graph that the exact solver uses.
import {
  figure,
  type Runner,
  SpotkickError,
  type StreamKey,
  seedWords,
  type Task,
} from "@spotkick/core";
import { sum } from "@spotkick/core/math";
import { type Setup, type Shootout, setUp } from "./solver/setup.ts";
import { wilsonInterval, Z } from "./study/binomial.ts";

export interface Simulation {
  shootouts: number;
  winA: number;
  /** Wilson's 95% confidence interval. */
  lower: number;
  upper: number;
}

interface Chunk {
  /** See {@link tableOf}. */
  table: Int32Array;
  start: number;
  shootouts: number;
  stream: StreamKey;
}

const KICKS_PER_CHUNK = 2e7;
const MAX_KICKS = 2e11;
const MAX_MEAN_KICKS = 1e6;
const SIDE_BY_SIDE = 2048;

/** Eq. 7: the shootouts needed for a 95% interval of this radius, whatever the true chance. */
export function sampleSize(radius: number): number {
  if (!(radius > 0 && radius < 1)) {
    throw new SpotkickError(
      "usage",
      `The radius, which is the margin of error, must be between 0 and 1, not ${radius}. For example, 0.001 is a tenth of a point.`,
    );
  }
  return Math.ceil(Number(((Z / (2 * radius)) ** 2).toPrecision(14)));
}

/**
 * Plays shootouts to the end, and counts A's wins. The shootouts advance side by side with no
 * branches, because the processor would mispredict random outcomes. The generator is core's sfc32,
 * inlined.
 */
function playBatch(table: Int32Array, playing: Int32Array, words: Int32Array): number {
  let a = words[0]!;
  let b = words[1]!;
  let c = words[2]!;
  let counter = words[3]!;
  let wins = 0;
  for (let left = playing.length; left > 0; ) {
    let kept = 0;
    for (let i = 0; i < left; i++) {
      const word = (a + b + counter) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + word) | 0;
      counter = (counter + 1) | 0;
      const row = playing[i]! << 3;
      const draw = word >>> 1;
      const outcome =
        ((table[row]! - draw) >>> 31) +
        ((table[row + 1]! - draw) >>> 31) +
        ((table[row + 2]! - draw) >>> 31);
      const edge = table[row + 4 + outcome]!;
      const ended = edge >>> 31;
      playing[kept] = edge;
      kept = (kept + 1 - ended) | 0;
      // Of the two endings, A's is the odd number.
      wins = (wins + (ended & edge)) | 0;
    }
    left = kept;
  }
  words.set([a, b, c, counter]);
  return wins;
}

export const simulationTask: Task<Chunk, number> = {
  name: "shootout/simulate",
  run({ table, start, shootouts, stream }) {
    const words = seedWords(stream);
    const playing = new Int32Array(SIDE_BY_SIDE);
    let wins = 0;
    for (let left = shootouts; left > 0; left -= SIDE_BY_SIDE) {
      wins += playBatch(table, playing.fill(start).subarray(0, left), words);
    }
    return wins;
  },
};

/**
 * The graph as plain numbers, so that no rule or pressure model has to run on a worker. One 31-bit
 * draw settles two kicks. A node's row of eight has the last draw for each of its first three
 * outcomes, a gap, and where each of the four leads.
 */
function tableOf({ engine: { graph, chances }, at }: Setup): Int32Array {
  const step = (edge: number): [chance: number, edge: number][] => {
    const node = graph.nodes[edge];
    if (!node)
      return [
        [1, edge],
        [0, edge],
      ];
    const chance = chances(node);
    return [
      [chance, node.onGoal],
      [1 - chance, node.onMiss],
    ];
  };
  // Nodes that the solver never reached hold under 1e-17 of the probability. A shootout that gets
  // there starts again.
  const table = new Int32Array(8 * graph.size).fill(at);
  for (let node = 0; node < graph.nodes.length; node++) {
    let total = 0;
    step(node)
      .flatMap(([first, middle]) => step(middle).map(([second, edge]) => [first * second, edge]))
      .forEach(([chance, edge], outcome) => {
        total += chance!;
        table[8 * node + outcome] = Math.round(total * 2 ** 31) - 1;
        table[8 * node + 4 + outcome] = edge!;
      });
  }
  return table;
}

function counted(wins: number, shootouts: number): Simulation {
  return { shootouts, winA: wins / shootouts, ...wilsonInterval(wins, shootouts) };
}

/**
 * Estimates A's chance by simulation, from one rate for each taker. The runner supplies the seed
 * and any workers. The number of workers does not change the result.
 */
export async function simulateShootouts(
  shootout: Shootout,
  shootouts: number,
  runner: Pick<Runner, "seed" | "map">,
): Promise<Simulation> {
  if (!(Number.isInteger(shootouts) && shootouts >= 1)) {
    throw new SpotkickError(
      "usage",
      `The number of shootouts to simulate must be a whole number of at least 1, not ${shootouts}.`,
    );
  }
  const setup = setUp(shootout);
  const { engine, at, draws, overDraws } = setup;
  if (draws > 1) {
    throw new SpotkickError(
      "usage",
      "The simulator needs one rate for each taker, and was given several posterior draws. Give single rates, or use the exact answer, which accepts draws.",
    );
  }
  if (at < 0) return counted(engine.solve(at).winA * shootouts, shootouts);
  const meanKicks = overDraws(() => engine.solve(at).kicks)[0]!;
  const kicks = meanKicks * shootouts;
  if (meanKicks > MAX_MEAN_KICKS || kicks > MAX_KICKS) {
    throw new SpotkickError(
      "limit",
      `This would simulate ${figure(shootouts)} shootouts of about ${figure(Math.round(meanKicks))} kicks each. The simulator's limits are a million kicks a shootout and 200 billion in all. Simulate fewer, or use the exact answer.`,
    );
  }
  const table = tableOf(setup);
  const each = Math.ceil(KICKS_PER_CHUNK / meanKicks);
  const chunks = Array.from({ length: Math.ceil(shootouts / each) }, (_, chunk) => ({
    table,
    start: at,
    shootouts: Math.min(each, shootouts - chunk * each),
    stream: [runner.seed, "shootout", chunk],
  }));
  const wins = await runner.map(simulationTask, chunks, {
    label: "Simulating",
    heavy: kicks > 6e8,
  });
  return counted(sum(wins), shootouts);
}
