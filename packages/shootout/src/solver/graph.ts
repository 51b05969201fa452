// A rule, compiled to the few dozen positions that it can tell apart. The solver, the simulator,
// the checks of logs and live mode all walk this graph, so they agree on when a shootout ends.
import { figure, SpotkickError } from "@spotkick/core";
import { pluginError } from "../extension.ts";
import type { Situation } from "../pressure/pressure.ts";
import {
  lawTenWinner,
  other,
  type Position,
  type Round,
  type Rule,
  type Team,
} from "../rules/rule.ts";

/** Where a kick leads when it ends the shootout. Any other edge is a node's index. */
export const A_WINS = -1;
export const B_WINS = -2;

export const winnerAt = (edge: number): Team | undefined =>
  edge >= 0 ? undefined : edge === A_WINS ? "A" : "B";

const MAX_NODES = 300_000;

/** What a graph depends on besides its rule. */
export interface Shape {
  rounds: number;
  /** The pressure model sees no round number above this. */
  lastRound: number;
  /** The length of each team's repeating list of takers. */
  takers: Record<Team, number>;
}

/** One kick that is about to be taken. */
export interface Node {
  /** The fewest kicks that lead here. Nodes are stored in order of depth. */
  depth: number;
  /** The taker's place in their team's list. */
  taker: number;
  kick: Situation;
  onGoal: number;
  onMiss: number;
}

interface State {
  position: Position;
  opener: Team;
  /** Whether the opener scored, once they have kicked. */
  openerScored?: boolean;
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));
const lcm = (a: number, b: number) => (a / gcd(a, b)) * b;

/**
 * The positions of a shootout, built lazily as they are visited. With a periodic rule, sudden death
 * becomes a loop.
 */
export class Graph {
  readonly nodes: Node[] = [];
  /** The nodes that an edge leads back to. */
  readonly loopHeads: number[] = [];
  private readonly found: { state: State; depth: number }[] = [];
  private readonly indexOf = new Map<string, number>();
  private readonly rule: Rule;
  private readonly shape: Shape;
  private readonly period: number;

  constructor(rule: Rule, shape: Shape) {
    this.rule = rule;
    this.shape = shape;
    this.period = rule.period ? lcm(rule.period, lcm(shape.takers.A, shape.takers.B)) : Infinity;
  }

  /** How many nodes are known, whether or not their own edges are. */
  get size(): number {
    return this.found.length;
  }

  node(index: number): Node {
    try {
      while (index >= this.nodes.length) this.grow();
    } catch (error) {
      throw pluginError("rule", this.rule.id, error);
    }
    return this.nodes[index]!;
  }

  private grow(): void {
    if (this.size === 0) {
      const taken = { A: 0, B: 0 };
      const position = { rounds: this.shape.rounds, round: 1, taken, lead: 0, memory: undefined };
      this.intern(this.startRound(position, undefined), 0);
    }
    const { state, depth } = this.found[this.nodes.length]!;
    const { round, lead } = state.position;
    const second = state.openerScored !== undefined;
    const team = second ? other(state.opener) : state.opener;
    const onGoal = this.edge(state, team, true, depth + 1);
    const onMiss = this.edge(state, team, false, depth + 1);
    const kick = Object.freeze({
      team,
      round: Math.min(round, this.shape.lastRound),
      second,
      lead: team === "A" ? lead : 0 - lead,
      mustScore: winnerAt(onMiss) === other(team),
      canWin: winnerAt(onGoal) === team,
    });
    this.nodes.push({ depth, taker: (round - 1) % this.shape.takers[team], kick, onGoal, onMiss });
  }

  private edge(state: State, team: Team, goal: boolean, depth: number): number {
    const { opener, openerScored, position: before } = state;
    const last = openerScored === undefined ? undefined : roundOf(state, openerScored, goal);
    const position: Position = {
      rounds: before.rounds,
      round: before.round + (last ? 1 : 0),
      taken: { A: before.taken.A + Number(team === "A"), B: before.taken.B + Number(team === "B") },
      lead: before.lead + (goal ? (team === "A" ? 1 : -1) : 0),
      // Both outcomes start from this memory, so a rule that changes it in place gets a copy.
      memory: last ? this.rule.remember?.(copy(before.memory), last) : before.memory,
    };
    const winner = this.rule.winner ? this.rule.winner(position) : lawTenWinner(position);
    if (winner != null) return checkTeam("winner", winner) === "A" ? A_WINS : B_WINS;
    const next = last ? this.startRound(position, last) : { position, opener, openerScored: goal };
    return this.intern(next, depth);
  }

  private startRound(position: Position, last: Round | undefined): State {
    return { position, opener: checkTeam("opener", this.rule.opener(position, last)) };
  }

  private intern(state: State, depth: number): number {
    const { round, lead, memory } = state.position;
    const { lastRound } = this.shape;
    const phase = round < lastRound ? round : lastRound + ((round - lastRound) % this.period);
    const key = `${phase} ${lead} ${state.opener} ${state.openerScored} ${JSON.stringify(memory)}`;
    const known = this.indexOf.get(key);
    if (known === undefined) {
      if (this.size >= MAX_NODES) throw tooLarge(this.rule, round);
      this.indexOf.set(key, this.size);
      return this.found.push({ state, depth }) - 1;
    }
    if (known < this.nodes.length && !this.loopHeads.includes(known)) this.loopHeads.push(known);
    return known;
  }
}

const copy = (memory: unknown): unknown =>
  typeof memory === "object" ? JSON.parse(JSON.stringify(memory)) : memory;

function roundOf({ opener, position }: State, first: boolean, second: boolean): Round {
  const scored = opener === "A" ? { A: first, B: second } : { A: second, B: first };
  return { number: position.round, opener, scored };
}

function checkTeam(method: string, team: unknown): Team {
  if (team === "A" || team === "B") return team;
  throw new Error(`its ${method} returned ${JSON.stringify(team)}, not "A" or "B".`);
}

function tooLarge(rule: Rule, round: number): SpotkickError {
  return new SpotkickError(
    "limit",
    `Under the rule ${rule.id} this shootout never ends, or is too long to solve: it has ${figure(MAX_NODES)} possible positions by round ${round}. Use rates further from 0 and 1. If you wrote the rule, give it a period, or keep less in its memory.`,
  );
}

const compiled = new WeakMap<Rule, Map<string, Graph>>();

export function graphOf(rule: Rule, shape: Shape): Graph {
  const graphs = compiled.get(rule) ?? new Map<string, Graph>();
  const key = `${shape.rounds} ${shape.lastRound} ${shape.takers.A} ${shape.takers.B}`;
  const graph = graphs.get(key) ?? new Graph(rule, shape);
  compiled.set(rule, graphs.set(key, graph));
  return graph;
}
