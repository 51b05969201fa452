import type { Plugin } from "@spotkick/core";
import manifest from "../package.json" with { type: "json" };
import { hb } from "./hb/model.ts";

/** Hanck and Arnold's fully Bayesian models. */
export const hbPlugin: Plugin = {
  name: manifest.name,
  version: manifest.version,
  apiVersion: 1,
  models: [hb],
};

export default hbPlugin;
