#!/usr/bin/env node
import { exit, exitWith } from "./output/exit.ts";
import { createProgram } from "./program/program.ts";

// `npm start` runs from the checkout's root, and users' paths are relative to where they typed it.
if (
  process.env.npm_lifecycle_event === "start" &&
  process.env.npm_package_name === "spotkick-monorepo"
) {
  process.chdir(process.env.INIT_CWD ?? ".");
}

process.on("uncaughtException", exitWith);
// Exit outright: a plugin may have left a timer running.
createProgram()
  .parseAsync()
  .then(() => exit(), exitWith);
