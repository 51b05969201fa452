import type { Plugin } from "@spotkick/core";
import manifest from "../package.json" with { type: "json" };
import { pressures } from "./pressure/find.ts";
import { rules } from "./rules/find.ts";
import { simulationTask } from "./simulate.ts";

export const shootoutPlugin: Plugin = {
  name: manifest.name,
  version: manifest.version,
  apiVersion: 1,
  rules,
  pressures,
  tasks: [simulationTask],
};
