import type { Model } from "./model.ts";
import type { PluginTask } from "./tasks.ts";

/** The version of the plugin contract that this core supports. */
export const API_VERSION = 1;

/** A plain object that provides models, shootout rules or pressure models. */
export interface Plugin {
  name: string;
  version: string;
  /** The version of this contract that the plugin was written for: 1. */
  apiVersion: number;
  // biome-ignore lint/suspicious/noExplicitAny: each model has its own state and options.
  models?: readonly Model<any, any>[];
  /** Shootout rules, in the shape that `@spotkick/shootout` defines. */
  rules?: readonly { id: string }[];
  /** Pressure models, in the shape that `@spotkick/shootout` defines. */
  pressures?: readonly { id: string }[];
  tasks?: readonly PluginTask[];
}
