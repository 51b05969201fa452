import type { CommandCode, CommandSpec } from "./spec.ts";

export const app = {
  name: "app",
  summary: "Write the app, as one file that opens in any browser",
  flags: [
    { syntax: "--out <file.html>", description: "where to write it (default: spotkick.html)" },
  ],
  examples: ["app --out spotkick.html"],
  load: (): CommandCode => import("../commands/app.ts"),
} as const satisfies CommandSpec;
