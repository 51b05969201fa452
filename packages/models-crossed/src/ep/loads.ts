import type { Design } from "../design/design.ts";
import type { Hyperparameters } from "../design/layout.ts";
import { stretchOf } from "../design/sizes.ts";

/** How far each kick's logit moves with its cell's effect, and with the coefficient of size. */
export interface Loads {
  cell: Float64Array;
  size: Float64Array;
}

/** Returns a function that works out the loads. Each call takes over the last one's arrays. */
export function loader({ layout, cell, shootout }: Design): (hyper: Hyperparameters) => Loads {
  const loads = { cell: new Float64Array(cell.length), size: new Float64Array(cell.length) };
  const { firstCell, cells } = layout;
  return (hyper) => {
    if (cells.size.length === 0) return loads;
    const stretch = cells.size.map((size) => stretchOf(hyper, size));
    const { carryover } = hyper.shape;
    for (let kick = 0; kick < cell.length; kick++) {
      const carried = shootout[kick] ? carryover : 1;
      loads.cell[kick] = carried * stretch[cell[kick]! - firstCell]!;
      loads.size[kick] = carried * cells.size[cell[kick]! - firstCell]!;
    }
    return loads;
  };
}
