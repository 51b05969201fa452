import type { Draws, Profiles } from "@spotkick/core";
import type { State } from "@spotkick/notation";
import { EQUATIONS } from "./model.ts";

/**
 * Migrates a state of version 1, whose draws lack the logit of the share of failures that go off
 * target.
 */
export function migrate(state: unknown): State {
  const { profiles, draws } = state as { profiles: Profiles; draws: Draws };
  const { id, taken, scored } = profiles;
  const drawsOf = (name: string) => draws.values[draws.names.indexOf(name)]!;
  const saved = drawsOf("p_saved");
  const offTarget = drawsOf("p_missed").map((missed, draw) => Math.log(missed / saved[draw]!));
  return {
    equations: { text: EQUATIONS, title: "Model outcomes" },
    draws: {
      ...draws,
      names: [...draws.names, "_off_target"],
      values: [...draws.values, offTarget],
    },
    labels: [],
    twins: [],
    ownLookups: [],
    defaults: new Map(["taken", "scored"].map((count) => [count, { usual: 0 }])),
    records: { id, taken, scored },
  };
}
