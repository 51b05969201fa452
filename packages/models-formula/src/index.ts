import type { Plugin } from "@spotkick/core";
import manifest from "../package.json" with { type: "json" };
import { formula } from "./model.ts";

export { parseFormula } from "./parse.ts";

/** `formula`, a mixed logistic regression whose option `formula` says what is in it. */
export const formulaPlugin: Plugin = {
  name: manifest.name,
  version: manifest.version,
  apiVersion: 1,
  models: [formula],
};

export default formulaPlugin;
