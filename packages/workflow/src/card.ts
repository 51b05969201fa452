import { type Dataset, datasetFromKicks, type Fit } from "@spotkick/core";
import { hasSides, scoutTie, type TieSettings } from "@spotkick/scouting";
import type { Context } from "./context.ts";
import { fitWrongWayIfAny } from "./wrong-way.ts";

const noKicks = (): Dataset =>
  datasetFromKicks({ taker: new Int32Array(0), outcome: new Uint8Array(0) }, { id: [], name: [] });

/**
 * Scouts the tie for the keeper's card. Returns undefined unless some kick has a side, or the coach
 * gave a call or a note for an opponent.
 */
export async function scoutForCard(fit: Fit | undefined, tie: TieSettings, { runner }: Context) {
  const { data: fitted, training } = fit?.record ?? {};
  const data = fitted?.kicks ? fitted : noKicks();
  const isWanted =
    [data, training?.data].some((part) => part && hasSides(part)) ||
    tie.opponent.some(({ keeperGoes, note }) => keeperGoes ?? note);
  if (!isWanted) return undefined;
  const wrongWay = (await fitWrongWayIfAny({ data }, {}, { runner }))?.fit;
  return scoutTie(data, { ...tie, training, wrongWay, seed: runner.seed });
}
