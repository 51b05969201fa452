// The graph is an absorbing Markov chain. This file finds where its probability ends up.
import { A_WINS, B_WINS, type Graph, type Node } from "./graph.ts";

/** The chance of a goal at a node. */
export type Chances = (node: Node) => number;

/** What to expect from a position. Both numbers are NaN if the shootout might never end. */
export interface Outlook {
  winA: number;
  /** The expected number of kicks still to come. */
  kicks: number;
}

/** Probability too small to change a double that is near 1. */
const NEGLIGIBLE = 1e-17;

/** Where one pass through the graph leaves the probability that started at a node. */
interface Flow {
  winA: number;
  winB: number;
  kicks: number;
  /** What came back to each of the graph's loop heads. */
  back: number[];
}

// Shared between solves, which a search runs by the hundred thousand. Each leaves it all zeros.
let buffer = new Float64Array(1024);

function room(size: number): Float64Array {
  if (size > buffer.length) {
    const larger = new Float64Array(2 * size);
    larger.set(buffer);
    buffer = larger;
  }
  return buffer;
}

function sweep(graph: Graph, chances: Chances, from: number): Flow {
  const { nodes } = graph;
  let { depth } = graph.node(from);
  let mass = room(graph.size);
  let winA = 0;
  let winB = 0;
  let kicks = 0;
  let onward = 0;
  mass[from] = 1;
  for (let index = from; index < graph.size; index++) {
    if (index === nodes.length) {
      graph.node(index);
      mass = room(graph.size);
    }
    const node = nodes[index]!;
    if (node.depth > depth) {
      if (onward < NEGLIGIBLE) {
        mass.fill(0, index, graph.size);
        break;
      }
      depth = node.depth;
      onward = 0;
    }
    const here = mass[index]!;
    if (here === 0) continue;
    mass[index] = 0;
    kicks += here;
    const chance = chances(node);
    for (let goal = 0; goal < 2; goal++) {
      const edge = goal ? node.onGoal : node.onMiss;
      const share = here * (goal ? chance : 1 - chance);
      if (edge === A_WINS) winA += share;
      else if (edge === B_WINS) winB += share;
      else mass[edge]! += share;
      if (edge > index) onward += share;
    }
  }
  const back: number[] = [];
  for (const head of graph.loopHeads) {
    back.push(mass[head]!);
    mass[head] = 0;
  }
  return { winA, winB, kicks, back };
}

/** Sweeps from the start, and from every loop head that it can reach. */
function flowsFrom(graph: Graph, chances: Chances, from: number) {
  const flows = [sweep(graph, chances, from)];
  const heads: number[] = [];
  for (const { back } of flows) {
    for (let head = 0; head < back.length; head++) {
      if (back[head] === 0 || heads.includes(head)) continue;
      heads.push(head);
      flows.push(sweep(graph, chances, graph.loopHeads[head]!));
    }
  }
  return { flows, heads };
}

/**
 * Sums the loops of sudden death exactly, by eliminating one loop head at a time. The chance of
 * leaving a loop is added up, never computed as 1 - stay (Grassmann, Taksar and Heyman 1985), so
 * rates as small as 1e-12 stay accurate.
 */
function closeLoops(flows: Flow[], heads: number[]): Outlook {
  while (heads.length > 0) {
    const head = heads.pop()!;
    const loop = flows.pop()!;
    let leaves = loop.winA + loop.winB;
    for (const other of heads) leaves += loop.back[other] ?? 0;
    if (leaves === 0) return { winA: Number.NaN, kicks: Number.NaN };
    for (const flow of flows) {
      const enters = flow.back[head];
      if (!enters) continue;
      flow.winA += enters * (loop.winA / leaves);
      flow.winB += enters * (loop.winB / leaves);
      flow.kicks += enters * (loop.kicks / leaves);
      for (const other of heads) {
        flow.back[other] = (flow.back[other] ?? 0) + enters * ((loop.back[other] ?? 0) / leaves);
      }
    }
  }
  const { winA, winB, kicks } = flows[0]!;
  return { winA: winA / (winA + winB), kicks };
}

/** The exact outlook from a node, or from an edge that ends the shootout. */
export function absorb(graph: Graph, chances: Chances, from: number): Outlook {
  if (from < 0) return { winA: from === A_WINS ? 1 : 0, kicks: 0 };
  try {
    const { flows, heads } = flowsFrom(graph, chances, from);
    return closeLoops(flows, heads);
  } catch (error) {
    buffer.fill(0);
    throw error;
  }
}
