import type { Plugin } from "@spotkick/core";
import manifest from "../package.json" with { type: "json" };
import { crossed } from "./model.ts";
import { chainTask } from "./nuts/target.ts";

/** `crossed`, the kick-level model of takers, keepers and context. */
export const crossedPlugin: Plugin = {
  name: manifest.name,
  version: manifest.version,
  apiVersion: 1,
  models: [crossed],
  tasks: [chainTask],
};

export default crossedPlugin;
