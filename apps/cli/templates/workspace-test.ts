import { checkPlugin } from "@spotkick/core/testing";
import { expect, test } from "vitest";
import plugin from "../src/index.ts";

test("the plugin passes the conformance suite", async () => {
  const results = await checkPlugin(plugin);
  expect(results.filter(({ passed }) => !passed)).toEqual([]);
});
