import { expect, test } from "vitest";
import { COMMANDS } from "../src/program/commands.ts";
import { commandHelp } from "../src/program/help.ts";
import { json, refusal, spotkick } from "./spotkick.ts";

test("the help shows examples", () => {
  expect(spotkick("models", "--help").stdout).toContain("Examples:\n  spotkick models");
});

test("a command's help fits in 45 lines, and the shared flags are explained once", () => {
  for (const command of COMMANDS) {
    const lines = commandHelp(command).trimEnd().split("\n");
    expect(lines.length, command.name).toBeLessThanOrEqual(45);
  }
  const [own, shared] = [spotkick("plan", "--help").stdout, spotkick("help").stdout];
  const plan = COMMANDS.find(({ name }) => name === "plan");
  for (const { syntax } of plan.flags)
    expect(own.includes(syntax), syntax).toBe(!shared.includes(syntax));
});

test("an error names the flag, and not the model that the flag implies", () => {
  expect(refusal("rank", "--half-life", "3")).toMatch(
    /^spotkick: --half-life needs one row per kick/m,
  );
});

test("a mistyped command, flag or value is refused with the remedy", () => {
  expect(refusal("modles")).toContain("Did you mean models");
  expect(refusal("models", "--formt", "csv")).toContain("Did you mean --format");
  expect(refusal("models", "--format", "xml")).toContain("one of table, json, csv, md");
});

test("models says which use the outcomes", () => {
  const { models } = json("models");
  expect(models.find(({ model }) => model === "eb-n-miss").usesOutcome).toBe(true);
  expect(models.find(({ model }) => model === "hb").usesOutcome).toBe(false);
});
