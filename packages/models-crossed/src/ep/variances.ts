import { SIDES, type Side } from "../design/layout.ts";
import { filterCells, regression, smoothVariances } from "./kalman.ts";
import type { System } from "./system.ts";

/**
 * The effects' variances given the coefficients. Exact ones would need the inverse of a matrix
 * with a row per player, so these follow the short paths between effects and skip the long ones.
 */
export interface Variances {
  effects: Float64Array;
  /** The precision with which each cell is observed, with its players integrated out. */
  cellPrecision: Float64Array;
  /** The smoother's gains, which give the covariances within a competition. */
  gain: Float64Array;
}

/** Returns a function that works out the variances, and adds their part to the kicks' `logits`. */
export function varianceSolver(kicks: number) {
  /** The precision of a kick's message to each of its players, with the other integrated out. */
  const messages = { taker: new Float64Array(kicks), keeper: new Float64Array(kicks) };
  const inflation = new Float64Array(kicks);

  /** Belief propagation between takers and keepers. Returns each player's posterior precision. */
  function passMessages({ design, precision, diagonal }: System): Float64Array {
    const { taker, keeper } = design;
    const total = diagonal.slice();
    for (let kick = 0; kick < kicks; kick++) {
      const site = precision[kick]!;
      const lostByTaker = (site * site) / diagonal[keeper[kick]!]!;
      const lostByKeeper = (site * site) / diagonal[taker[kick]!]!;
      messages.taker[kick] = site - lostByTaker;
      messages.keeper[kick] = site - lostByKeeper;
      total[taker[kick]!]! -= lostByTaker;
      total[keeper[kick]!]! -= lostByKeeper;
    }
    return total;
  }

  /** A player's kicks in one cell share his unknown effect, and so tell less about the cell. */
  function inflateVariances({ design }: System, side: Side, total: Float64Array): void {
    const { cell } = design;
    const player = design[side];
    const order = design.order[side];
    const precision = messages[side];
    for (let from = 0, to = 0; from < kicks; from = to) {
      const first = order[from]!;
      let here = 0;
      while (to < kicks && player[order[to]!] === player[first] && cell[order[to]!] === cell[first])
        here += precision[order[to++]!]!;
      const share = here / (total[player[first]!]! - here);
      for (let i = from; i < to; i++) inflation[order[i]!]! += share;
    }
  }

  function observeCells(system: System, total: Float64Array): Float64Array {
    const { cell, layout } = system.design;
    const observed = new Float64Array(layout.none - layout.firstCell);
    if (observed.length === 0) return observed;
    const loads = system.loads.cell;
    inflation.fill(1);
    for (const side of SIDES) inflateVariances(system, side, total);
    for (let kick = 0; kick < kicks; kick++) {
      observed[cell[kick]! - layout.firstCell]! +=
        (system.precision[kick]! * loads[kick]! * loads[kick]!) / inflation[kick]!;
    }
    return observed;
  }

  /** Adds to each player the variance that he inherits from the cells in which he played. */
  function inherit(system: System, side: Side, total: Float64Array, to: Variances) {
    const { cell, layout } = system.design;
    const order = system.design.order[side];
    const player = system.design[side];
    const precision = messages[side];
    const { effects, gain } = to;
    const loads = system.loads.cell;
    let previous = -1;
    let carried = 0;
    for (let i = 0; i < kicks; i++) {
      const kick = order[i]!;
      const slope = (precision[kick]! * loads[kick]!) / total[player[kick]!]!;
      carried *=
        previous >= 0 && player[previous] === player[kick]
          ? regression(gain, cell[previous]! - layout.firstCell, cell[kick]! - layout.firstCell)
          : 0;
      effects[player[kick]!]! += slope * (slope + 2 * carried) * effects[cell[kick]!]!;
      carried += slope;
      previous = kick;
    }
  }

  /** A kick's logit has the variances that its terms would have without it, narrowed by its site. */
  function addToLogits(
    system: System,
    total: Float64Array,
    effects: Float64Array,
    logits: Float64Array,
  ) {
    const { taker, keeper, cell } = system.design;
    const loads = system.loads.cell;
    for (let kick = 0; kick < kicks; kick++) {
      const withoutKick =
        1 / (total[taker[kick]!]! - messages.taker[kick]!) +
        1 / (total[keeper[kick]!]! - messages.keeper[kick]!) +
        effects[cell[kick]!]! * loads[kick]! * loads[kick]!;
      logits[kick]! += withoutKick / (1 + system.precision[kick]! * withoutKick);
    }
  }

  return (system: System, logits: Float64Array): Variances => {
    const { layout } = system.design;
    const total = passMessages(system);
    const cellPrecision = observeCells(system, total);
    const filter = filterCells(layout.cells.gap, cellPrecision, system.hyper.variance);
    const effects = total.map((sum) => 1 / sum);
    effects.set(smoothVariances(filter), layout.firstCell);
    const variances = { effects, cellPrecision, gain: filter.gain };
    if (cellPrecision.length > 0) {
      for (const side of SIDES) inherit(system, side, total, variances);
    }
    addToLogits(system, total, effects, logits);
    return variances;
  };
}
