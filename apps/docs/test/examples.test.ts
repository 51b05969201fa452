import { expect, test } from "vitest";
import { examplesIn, newFolder, PAGES, runExample } from "./pages.ts";

const pages = ["../../README.md", ...PAGES].filter((page) => examplesIn(page).length > 0);

test.concurrent.for(pages)("the examples of %s run as written", async (page) => {
  const folder = newFolder();
  for (const example of examplesIn(page)) await runExample(example, folder);
});

test("examples are found, and a broken one fails", async () => {
  expect(pages).toEqual(expect.arrayContaining(["../../README.md", "guide/quick-start.md"]));
  await expect(runExample({ language: "sh", source: "spotkick rank none.csv" })).rejects.toThrow(
    "none.csv",
  );
  await expect(runExample({ language: "js", source: "none();" })).rejects.toThrow("none");
});
