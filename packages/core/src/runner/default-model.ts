// Chooses the model and its data when the user has not. The CLI and the app both use this.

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

/** Returns the id of the default model: `crossed` for kicks, and `hb-informed` for totals. */
export function defaultModel({ kicks }: Dataset, { keepers, betaPrior }: Purpose = {}): string {
  const hasKicks = keepers ? kicks?.keeper : kicks;
  return hasKicks && !betaPrior ? "crossed" : "hb-informed";
}

/**
 * Makes a fit that rates the keepers. A model that tells keepers apart is fitted to the kicks, and
 * any other to the keepers' totals. `fitTo` fits the model to the data that it is given.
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
  // The model does not declare `sees`, so fit it and find out. If the takers' data defeats it, the
  // keepers' totals may not.
  const fit = await fitTo(data).catch((error) => {
    if (isSpotkickError(error) && error.code === "data") return undefined;
    throw error;
  });
  return fit?.sees("keeper") ? fit : fitTo(totals);
}
