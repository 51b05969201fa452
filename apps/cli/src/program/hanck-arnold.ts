import { FILES, FORMAT, FROM, SESSION } from "./flags.ts";
import { INPUT } from "./input-flags.ts";
import type { CommandCode, CommandSpec } from "./spec.ts";

export const reproduceHanckArnold = {
  name: "reproduce hanck-arnold",
  arguments: FILES,
  summary: "Recompute Hanck and Arnold's study of penalty takers",
  flags: [
    {
      syntax: "--out <file.html>",
      description: "where to write the page",
      value: { type: "string", default: "hanck-arnold.html" },
      writes: "report",
    },
    FROM,
    FORMAT,
    ...INPUT,
    ...SESSION,
  ],
  examples: ["reproduce hanck-arnold", "reproduce hanck-arnold kicks.csv --out paper.html"],
  load: (): CommandCode => import("../commands/reproduce-hanck-arnold.ts"),
} as const satisfies CommandSpec;
