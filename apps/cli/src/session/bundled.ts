import type { Plugin } from "@spotkick/core";
import { evalPlugin } from "@spotkick/eval";
import { crossedPlugin } from "@spotkick/models-crossed";
import { ebPlugin } from "@spotkick/models-eb";
import { formulaPlugin } from "@spotkick/models-formula";
import { hbPlugin } from "@spotkick/models-hb";
import { outcomesPlugin } from "@spotkick/models-outcomes";
import { shootoutPlugin } from "@spotkick/shootout";

/** The built-in plugins of both the command line and the browser app. Add a new built-in model's plugin here. */
export const BUNDLED: readonly Plugin[] = [
  // `spotkick models` and the app list the models in this order.
  ebPlugin,
  hbPlugin,
  evalPlugin,
  crossedPlugin,
  outcomesPlugin,
  formulaPlugin,
  shootoutPlugin,
];
