import type { Plugin } from "@spotkick/core";
import manifest from "../package.json" with { type: "json" };
import { momentMatching } from "./moment-matching.ts";
import { pooled } from "./pooled.ts";
import { raw } from "./raw.ts";
import { regression } from "./regression.ts";

/** The baselines `raw` and `pooled`, and Hanck and Arnold's empirical Bayes models. */
export const ebPlugin: Plugin = {
  name: manifest.name,
  version: manifest.version,
  apiVersion: 1,
  models: [
    raw,
    pooled,
    momentMatching,
    regression("eb", "Empirical Bayes: a beta prior fitted by maximum likelihood", []),
    regression("eb-n", "As eb, with a prior mean that depends on kicks taken", ["taken"]),
    regression(
      "eb-n-miss",
      "As eb, with a prior mean that depends on kicks taken and kicks off target",
      ["taken", "missed"],
    ),
  ],
};

export default ebPlugin;
