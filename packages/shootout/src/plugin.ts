import type { Plugin } from "@spotkick/core";
import { pressures } from "./pressure/find.ts";
import { rules } from "./rules/find.ts";
import { simulationTask } from "./simulate.ts";

export const shootoutPlugin: Plugin = {
  name: "@spotkick/shootout",
  version: "1.0.0",
  apiVersion: 1,
  rules,
  pressures,
  tasks: [simulationTask],
};
