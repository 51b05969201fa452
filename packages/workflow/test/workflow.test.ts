import { createRunner, saveFit } from "@spotkick/core";
import { readDataset } from "@spotkick/data";
import { crossedPlugin } from "@spotkick/models-crossed";
import { ebPlugin } from "@spotkick/models-eb";
import { hbPlugin } from "@spotkick/models-hb";
import { expect, test } from "vitest";
import { fitEvidence, gatherEvidence, openSavedFit } from "../src/index.ts";

const context = { runner: createRunner([crossedPlugin, ebPlugin, hbPlugin]) };

/** A league that logs its failures, and a cup that logs only goals. */
const rows = Array.from({ length: 400 }, (_, kick) => {
  const [competition, outcome] =
    kick < 300 ? ["League", kick % 4 ? "goal" : "saved"] : ["Cup", "goal"];
  return `${2020 + (kick % 2)}-09-${10 + (kick % 19)},${competition},Taker ${kick % 23},Keeper ${kick % 7},${outcome}`;
});
const text = ["date,competition,taker,keeper,outcome", ...rows].join("\n");
const { data } = await readDataset([{ name: "kicks.csv", text }]);

async function savedFit(choice = {}) {
  const { fit } = await fitEvidence({ data }, choice, context);
  return openSavedFit("fit.json", saveFit(fit), context);
}

const refit = (saved, choice = {}, settings = {}) =>
  fitEvidence(
    gatherEvidence({ data: saved.record.data, saved }, settings, context),
    choice,
    context,
  );

test("a saved fit is used as it is, until another model, option or date is asked for", async () => {
  const saved = await savedFit({ model: "eb" });
  expect((await refit(saved)).fit).toBe(saved);
  expect((await refit(saved, { model: "pooled" })).fit.record.model).toBe("pooled");
  expect((await refit(saved, { optionsFor: () => ({ prior: "3,1" }) })).isSaved).toBe(false);
  const earlier = await refit(saved, {}, { asOf: "2021-01-01" });
  expect([earlier.fit.record.model, earlier.data.kicks.taker.length]).toEqual(["eb", 200]);
});

test("a fit that was saved before crossed allowed for incomplete feeds is fitted afresh", async () => {
  const saved = await savedFit();
  expect((await refit(saved)).isSaved).toBe(true);
  const { incompleteFeeds, ...diagnostics } = saved.record.diagnostics;
  const { fit, isSaved } = await refit(context.runner.restore({ ...saved.record, diagnostics }));
  expect([isSaved, fit.record.diagnostics.incompleteFeeds]).toEqual([false, incompleteFeeds]);
});

test("a damaged saved fit is refused by name", () => {
  expect(() => openSavedFit("fit.json", "{", context)).toThrow(/^fit\.json: .*damaged/);
});
