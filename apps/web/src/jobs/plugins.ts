import { evalPlugin } from "@spotkick/eval";
import { crossedPlugin } from "@spotkick/models-crossed";
import { ebPlugin } from "@spotkick/models-eb";
import { formulaPlugin } from "@spotkick/models-formula";
import { hbPlugin } from "@spotkick/models-hb";
import { outcomesPlugin } from "@spotkick/models-outcomes";
import { shootoutPlugin } from "@spotkick/shootout";

/** The plugins whose models the app runs. */
export const PLUGINS = [
  ebPlugin,
  hbPlugin,
  evalPlugin,
  crossedPlugin,
  outcomesPlugin,
  formulaPlugin,
  shootoutPlugin,
];
