#!/usr/bin/env node
import { exit, exitWith } from "./output/exit.ts";
import { undoNpmStart } from "./program/npm-start.ts";
import { createProgram } from "./program/program.ts";

process.on("uncaughtException", exitWith);
undoNpmStart(process);
// Exit outright: a plugin may have left a timer running.
createProgram()
  .parseAsync()
  .then(() => exit(), exitWith);
