import { expect, test } from "vitest";
import { json, refusal, spotkick } from "./spotkick.ts";

test("the help shows examples", () => {
  expect(spotkick("models", "--help").stdout).toContain("Examples:\n  spotkick models");
});

test("a mistyped command, flag or value is refused with the remedy", () => {
  expect(refusal("modles")).toContain("Did you mean models");
  expect(refusal("models", "--formt", "csv")).toContain("Did you mean --format");
  expect(refusal("models", "--format", "xml")).toContain("table or json or csv or md");
});

test("models says which use the outcomes", () => {
  const { models } = json("models");
  expect(models.find(({ model }) => model === "eb-n-miss").usesOutcome).toBe(true);
  expect(models.find(({ model }) => model === "hb").usesOutcome).toBe(false);
});
