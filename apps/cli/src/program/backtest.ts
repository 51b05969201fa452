import { FORMAT, FROM, MODEL, PLOT, SESSION, TRAINING } from "./flags.ts";
import { INPUT } from "./input-flags.ts";
import { PLAYED_UNDER } from "./shootouts.ts";
import type { CommandCode, CommandSpec } from "./spec.ts";

export const backtest = {
  name: "backtest",
  arguments: {
    syntax: "[files...]",
    description:
      "kicks from two or more seasons. They must include shootouts, or say where each shot went (left, centre or right)",
  },
  summary: "Test how well plan and scout forecast later seasons",
  flags: [FROM, PLAYED_UNDER, FORMAT, PLOT, ...MODEL, ...TRAINING, ...INPUT, ...SESSION],
  examples: ["backtest kicks.csv --from 2016 --plot calibration.svg"],
  load: (): CommandCode => import("../commands/backtest.ts"),
} as const satisfies CommandSpec;
