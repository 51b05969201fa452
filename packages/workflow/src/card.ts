import { type Dataset, datasetFromKicks, type Fit } from "@spotkick/core";
import { hasSides, scoutTie, type TieSettings, wrongWayKicks } from "@spotkick/scouting";
import type { Context } from "./context.ts";
import { fitWrongWay } from "./wrong-way.ts";

const noKicks = (): Dataset =>
  datasetFromKicks({ taker: new Int32Array(0), outcome: new Uint8Array(0) }, { id: [], name: [] });

/** The keeper's card. There is none unless some kick has a side, or the coach has a call or a note for it. */
export async function scoutForCard(fit: Fit | undefined, tie: TieSettings, { runner }: Context) {
  const { data: fitted, training } = fit?.record ?? {};
  const data = fitted?.kicks ? fitted : noKicks();
  const isWanted =
    [data, training?.data].some((part) => part && hasSides(part)) ||
    tie.opponent.some(({ keeperGoes, note }) => keeperGoes ?? note);
  if (!isWanted) return undefined;
  const wrongWay = wrongWayKicks(data) && (await fitWrongWay({ data }, {}, { runner })).fit;
  return scoutTie(data, { ...tie, training, wrongWay, seed: runner.seed });
}
