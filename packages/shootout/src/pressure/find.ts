import { brokenPlugin, findById } from "../extension.ts";
import { fitLogit, logitPressure } from "./logit.ts";
import type { Pressure } from "./pressure.ts";
import { mustScore, none, slot } from "./stated.ts";
import { sartorTable2 } from "./table-2.ts";

export const sartor = logitPressure(
  "sartor",
  "Kicking second and the score change a kick's chance, as in a study of 1,338 shootout kicks",
  fitLogit(sartorTable2, "flat"),
);

export const pressures: readonly Pressure[] = [none, slot, mustScore, sartor];

export function checkPressure(pressure: Pressure): Pressure {
  const fail = (fault: string) => brokenPlugin("pressure model", pressure.id, fault);
  if (!pressure.chance && !pressure.alone)
    throw fail('it needs a function named "chance" or one named "alone".');
  for (const name of ["chance", "alone", "draw"] as const) {
    if (pressure[name] !== undefined && typeof pressure[name] !== "function") {
      throw fail(`its ${name} must be a function.`);
    }
  }
  if (pressure.lastRound !== undefined && !Number.isInteger(pressure.lastRound)) {
    throw fail("its lastRound must be a whole number.");
  }
  return pressure;
}

/** The pressure model that a user typed: an id, or an id with settings. */
export function findPressure(
  typed: string,
  known: readonly { id: string }[] = pressures,
): Pressure {
  return checkPressure(findById<Pressure>("pressure model", typed, known));
}
