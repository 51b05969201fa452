import type { Plugin } from "@spotkick/core";
import manifest from "../package.json" with { type: "json" };
import { migrate } from "./migrate.ts";
import { outcomes } from "./model.ts";

/** The Dirichlet-multinomial model of goal, saved and off target. */
export const outcomesPlugin: Plugin = {
  name: manifest.name,
  version: manifest.version,
  apiVersion: 1,
  models: [{ ...outcomes, sees: [], stateVersion: 2, migrate }],
};

export default outcomesPlugin;
