import { crossedPlugin } from "@spotkick/models-crossed";
import { ebPlugin } from "@spotkick/models-eb";
import { hbPlugin } from "@spotkick/models-hb";
import { outcomesPlugin } from "@spotkick/models-outcomes";

/** The plugins whose models the site runs. */
export const PLUGINS = [ebPlugin, hbPlugin, crossedPlugin, outcomesPlugin];
