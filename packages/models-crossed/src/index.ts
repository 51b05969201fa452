import type { Plugin } from "@spotkick/core";
import manifest from "../package.json" with { type: "json" };
import { crossed } from "./model.ts";

/** `crossed`, the kick-level model of takers, keepers and context. */
export const crossedPlugin: Plugin = {
  name: manifest.name,
  version: manifest.version,
  apiVersion: 1,
  models: [crossed],
};

export default crossedPlugin;
