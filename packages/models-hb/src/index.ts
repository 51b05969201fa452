import type { Plugin } from "@spotkick/core";
import manifest from "../package.json" with { type: "json" };
import { chainTask } from "./bbbr/density.ts";
import { bbbr } from "./bbbr/model.ts";
import { hb, hbInformed } from "./hb/model.ts";

/** Hanck and Arnold's fully Bayesian models. */
export const hbPlugin: Plugin = {
  name: manifest.name,
  version: manifest.version,
  apiVersion: 1,
  models: [
    hb,
    hbInformed,
    bbbr("bbbr", "Bayesian beta-binomial regression, sampled by NUTS", []),
    bbbr("bbbr-n", "As bbbr, with a prior mean that depends on kicks taken", ["taken"]),
    bbbr(
      "bbbr-n-miss",
      "As bbbr, with a prior mean that depends on kicks taken and kicks off target",
      ["taken", "missed"],
    ),
  ],
  tasks: [chainTask],
};

export default hbPlugin;
