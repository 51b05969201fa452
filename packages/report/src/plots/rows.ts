import type { Panel } from "../figure/figure.ts";
import { marginFor } from "../figure/text.ts";

/** The layout of a panel with one labelled row per item. Marks take the item's index as `y`. */
export function labelledRows(labels: readonly string[], rowHeight = 22): Panel {
  return {
    height: labels.length * rowHeight + 50,
    marginTop: 8,
    marginLeft: marginFor(labels),
    // By index, because two players may share a name.
    y: {
      type: "band",
      domain: [...labels.keys()],
      padding: 0,
      tickFormat: (row: number) => labels[row]!,
      tickSize: 0,
      label: null,
    },
  };
}

export const rowIndex = (_: unknown, index: number) => index;
