// Which model answers, and on which table, where the user has not said. Every app asks here.

import type { Model } from "../contract/model.ts";
import { type Dataset, keepersAsTakers } from "../data/dataset.ts";
import { isSpotkickError } from "../errors.ts";
import type { Fit } from "./fit.ts";

export interface Purpose {
  /** The question is about keepers. */
  keepers?: boolean;
  /** A plot needs one beta prior for everyone. */
  betaPrior?: boolean;
}

/** `crossed` for kicks, and `hb-informed` for totals. */
export function defaultModel({ kicks }: Dataset, { keepers, betaPrior }: Purpose = {}): string {
  const hasKicks = keepers ? kicks?.keeper : kicks;
  return hasKicks && !betaPrior ? "crossed" : "hb-informed";
}

/**
 * A fit that rates the keepers: of the kicks if the model tells keepers apart, else of their totals.
 * `fitTo` fits that model to whichever data it is given.
 */
export async function fitKeepers(
  { sees }: Model,
  data: Dataset,
  fitTo: (data: Dataset) => Promise<Fit>,
): Promise<Fit> {
  if (data.takersAreKeepers) return fitTo(data);
  const totals = keepersAsTakers(data);
  if (!data.kicks?.keeper) return fitTo(totals);
  if (sees) return fitTo(sees.includes("keeper") ? data : totals);
  // A model that does not say is tried. If it cannot fit the takers, it may still fit the keepers.
  const fit = await fitTo(data).catch((error) => {
    if (isSpotkickError(error) && error.code === "data") return undefined;
    throw error;
  });
  return fit?.sees("keeper") ? fit : fitTo(totals);
}
