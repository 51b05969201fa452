import type { Plugin } from "@spotkick/core";
import { evalPlugin } from "@spotkick/eval";
import { crossedPlugin } from "@spotkick/models-crossed";
import { ebPlugin } from "@spotkick/models-eb";
import { formulaPlugin } from "@spotkick/models-formula";
import { hbPlugin } from "@spotkick/models-hb";
import { outcomesPlugin } from "@spotkick/models-outcomes";
import { shootoutPlugin } from "@spotkick/shootout";

/** The plugins that ship with the CLI. */
export const BUNDLED: readonly Plugin[] = [
  // One to a line.
  ebPlugin,
  hbPlugin,
  evalPlugin,
  crossedPlugin,
  outcomesPlugin,
  formulaPlugin,
  shootoutPlugin,
];
