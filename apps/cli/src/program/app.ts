import type { CommandCode, CommandSpec } from "./spec.ts";

export const app = {
  name: "app",
  summary: "Save the browser app as one file that works offline",
  flags: [
    {
      syntax: "--out <file.html>",
      description: "where to save the app",
      value: { type: "string", default: "spotkick.html" },
      writes: "copy of the app",
    },
  ],
  examples: ["app --out spotkick.html"],
  load: (): CommandCode => import("../commands/app.ts"),
} as const satisfies CommandSpec;
