import { describe, expect, test } from "vitest";
import { runsInBrowser } from "../.vitepress/theme/example/imports.ts";
import { examplesIn, PAGES, runExample } from "./pages.ts";
import { browser, button, expectSameOutput, isInSight, open, PHONE, page } from "./site.ts";

const SVG = /<svg .*<\/svg>/g;

describe.skipIf(!browser)("the built site", () => {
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

  test("an example can be edited, says on which line it fails, stops, and resets", async () => {
    await open("guide/quick-start.md", PHONE);
    const example = page.locator(".example").first();
    const type = (code) => example.getByRole("textbox").fill(code);
    await button("Edit", example).click();
    await type("console.log({ answer: 6 * 7 });\nnone();");
    expect(await run(example)).toBe("{ answer: 42 }\nLine 2: ReferenceError: none is not defined");
    expect(await page.evaluate(() => document.activeElement.textContent.trim())).toBe("Run");
    await type('import "@spotkick/core";\n\nconst = 1;');
    expect(await run(example)).toMatch(/^Line 3: SyntaxError/);
    await type('for (let i = 0; i < 60; i++) console.log(i);\nthrow new Error("At the end");');
    await run(example);
    await expect.poll(() => isInSight(example.locator(".failure"))).toBe(true);
    await type("for (;;);");
    await button("Run", example).click();
    await button("Stop", example).click();
    expect(await example.locator(".failure").textContent()).toBe("Stopped.");
    await button("Reset", example).click();
    expect(await example.locator(".output").count()).toBe(0);
  });

  test("an edited example outlives Back and a reload", async () => {
    await open("guide/quick-start.md");
    const example = page.locator(".example").first();
    await button("Edit", example).click();
    await example.getByRole("textbox").fill("console.log(6 * 7);");
    await page.getByRole("link", { name: "Read your files" }).last().click();
    await page.waitForURL(/read-your-files/);
    await page.goBack();
    await page.reload();
    expect(await example.getByRole("textbox").inputValue()).toBe("console.log(6 * 7);");
  });

  test("the home page leads to the app, which works where the site is served", async () => {
    await open("index.md");
    await page.locator(".VPHero .brand").click();
    await button("Try an example").click();
    await page.getByRole("link", { name: "Rank takers" }).click();
    await page.locator(".ranking").waitFor();
  });

  test("search works, and maths is typeset", async () => {
    await open("index.md");
    await page.getByRole("button", { name: "Search" }).click();
    await page.getByRole("searchbox").fill("gamlss dispersion");
    await page.locator('.VPLocalSearchBox a[href*="translation"]').first().click();
    await page.locator("mjx-container svg").first().waitFor();
  });

  test("no page is wider than a phone", async () => {
    for (const path of [...PAGES, "api/core.md"]) {
      await open(path, PHONE);
      expect(
        await page.evaluate(() => document.documentElement.scrollWidth),
        path,
      ).toBeLessThanOrEqual(360);
    }
  });
});
