import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { type Browser, chromium, type Page } from "playwright-core";
import sirv from "sirv";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { chromiumOptions } from "../../../tooling/browser.ts";
import { runsInBrowser } from "../.vitepress/theme/example/imports.ts";
import { DOCS, examplesIn, newFolder, PAGES, runExample } from "./pages.ts";

const options = chromiumOptions();
const NUMBER = /-?\d+(?:\.\d+)?(?:e[-+]?\d+)?/g;
const SVG = /<svg .*<\/svg>/g;

/** The same words, and the same numbers but for the last bits of each engine's exp and log. */
function expectSameOutput(browser, node) {
  const words = (text) => text.replace(NUMBER, "#").replace(/\s+/g, " ").trim();
  expect(words(browser)).toBe(words(node));
  const expected = (node.match(NUMBER) ?? []).map(Number);
  (browser.match(NUMBER) ?? []).forEach((found, index) => {
    const wanted = expected[index];
    expect(Math.abs(found - wanted)).toBeLessThanOrEqual(1e-6 * Math.max(1, Math.abs(wanted)));
  });
}

const cli = (source) => runExample({ language: "sh", source });

describe.skipIf(!options)("the built site in Chromium", () => {
  const server = createServer(sirv(join(DOCS, ".vitepress/dist")));
  const faults = [];
  let browser: Browser;
  let page: Page;
  let origin = "";
  const open = (path) => page.goto(`${origin}/${path.replace(/\.md$/, ".html")}`);
  const button = (name, within = page) => within.getByRole("button", { name, exact: true });

  beforeAll(async () => {
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    origin = `http://127.0.0.1:${server.address().port}`;
    browser = await chromium.launch(options);
    page = await browser.newPage();
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.context().on("request", (request) => {
      const url = new URL(request.url());
      const isLocal = url.origin === origin || url.protocol === "data:";
      if (!isLocal || request.method() !== "GET" || url.search)
        faults.push(`${request.method()} ${url}`);
    });
  });
  afterEach(() => expect(faults.splice(0)).toEqual([]));
  afterAll(async () => {
    await browser?.close();
    server.close();
  });

  async function run(example) {
    await button("Run", example).click();
    await example.and(page.locator('[data-state="done"], [data-state="failed"]')).waitFor();
    return (await example.locator(".output pre").allTextContents()).join("\n");
  }

  const runnable = (path) =>
    examplesIn(path).filter(({ language, source }) => language === "js" && runsInBrowser(source));

  test.for(PAGES.filter((path) => runnable(path).length > 0))(
    "the examples of %s print what Node prints",
    async (path) => {
      await open(path);
      for (const [index, source] of runnable(path).entries()) {
        const example = page.locator(".example").nth(index);
        const [printed, inNode] = await Promise.all([run(example), runExample(source)]);
        expectSameOutput(printed, inNode.replace(SVG, ""));
        const plots = await example.locator(".output .spotkick-plot").count();
        expect(plots).toBe(inNode.match(SVG)?.length ?? 0);
      }
    },
  );

  test("an example can be edited, can fail, and can be stopped", async () => {
    await open("guide/quick-start.md");
    const example = page.locator(".example").first();
    await button("Edit", example).click();
    await example.getByRole("textbox").fill("console.log({ answer: 6 * 7 }); none();");
    expect(await run(example)).toBe("{ answer: 42 }\nReferenceError: none is not defined");
    await example.getByRole("textbox").fill("for (;;);");
    await button("Run", example).click();
    await button("Stop", example).click();
    expect(await example.locator(".failure").textContent()).toBe("Stopped.");
  });

  test("the file page ranks a file as the CLI does, and uploads nothing", async () => {
    await open("try/rank.md");
    const saved = async () => {
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        button("Save all rows as CSV").click(),
      ]);
      return (await (await download.createReadStream()).toArray()).join("");
    };
    await page.getByLabel("Your files").setInputFiles(join(DOCS, "public/examples/league.csv"));
    expectSameOutput(await saved(), await cli("spotkick rank league.csv --format csv"));
    await page.getByRole("combobox", { name: "Rank" }).selectOption("keepers");
    expectSameOutput(await saved(), await cli("spotkick rank league.csv --keepers --format csv"));
  });

  test("the file page shows names as text, and says what is wrong with a file", async () => {
    await open("try/rank.md");
    const choose = (text) => {
      const path = join(newFolder(), "mine.csv");
      writeFileSync(path, `player,taken,scored\n${text}\nTaker 2,9,5\n`);
      return page.getByLabel("Your files").setInputFiles(path);
    };
    await choose("<img src=x>,4,3");
    await page.getByRole("cell", { name: "<img src=x>" }).waitFor();
    expect(await page.locator(".vp-doc img").count()).toBe(0);
    await choose("Taker 1,3,4");
    expect(await page.getByRole("alert").textContent()).toMatch(/mine\.csv.*2/);
  });

  test("the shootout page agrees with the command that it shows", async () => {
    await open("try/shootout.md");
    await page.getByRole("slider", { name: "A scores" }).fill("0.6");
    await page.getByRole("combobox", { name: "Rule" }).selectOption("abba");
    await page.getByRole("combobox", { name: "Pressure" }).selectOption("must-score");
    await button("Goal").click();
    await button("Miss").click();
    const command = await page.locator("code", { hasText: "--kicks 10" }).textContent();
    expect(command).toContain("--a 0.6 --b 0.74 --rule abba --pressure must-score");
    const { winA } = JSON.parse(await cli(`${command} --format json`));
    expect(await page.locator("output").textContent()).toBe(`${(100 * winA).toFixed(1)}%`);
  });

  test("search works, and maths is typeset", async () => {
    await open("index.md");
    await page.getByRole("button", { name: "Search" }).click();
    await page.getByRole("searchbox").fill("gamlss dispersion");
    await page.locator('.VPLocalSearchBox a[href*="translation"]').first().click();
    await page.locator("mjx-container svg").first().waitFor();
  });

  test("no page is wider than a phone", async () => {
    await page.setViewportSize({ width: 360, height: 740 });
    for (const path of [...PAGES, "api/core.md"]) {
      await open(path);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(360);
    }
  });
});
