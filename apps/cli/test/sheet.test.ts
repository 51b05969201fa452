// The match sheet in a real browser, at phone size and with the network off.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, describe, expect, it } from "vitest";
import { chromiumOptions } from "../../../tooling/chromium.ts";
import { file, json, scratch } from "./spotkick.ts";

const options = chromiumOptions();
const browser = options && (await chromium.launch(options));
afterAll(() => browser?.close());

describe.skipIf(!browser)("the match sheet", () => {
  async function open(name, ...args) {
    const plan = json("plan", ...args, "--out", name);
    const phone = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
    const page = await (await browser.newContext({ ...phone, offline: true })).newPage();
    const trouble = [];
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on(
      "request",
      (request) => request.url().startsWith("file:") || trouble.push(request.url()),
    );
    await page.goto(pathToFileURL(join(scratch, name)).href);
    const shown = async (id) => Number(await page.locator(`#${id}`).getAttribute("value"));
    const play = async (kicks) => {
      for (const kick of kicks) await page.tap(kick === "1" ? "#goal" : "#miss");
    };
    return { plan, page, trouble, shown, play };
  }

  const pagesOf = async (page) =>
    (await page.pdf({ preferCSSPageSize: true })).toString("latin1").match(/\/Type \/Page\b/g)
      .length;

  it("plays into sudden death with the CLI's numbers", async () => {
    const hostile = "</script><img src=x onerror=alert(1)>";
    const ours = [0.9, 0.85, 0.8, 0.78, 0.74, 0.7, 0.66, 0.6];
    const theirs = [0.88, 0.8, 0.79, 0.75, 0.72, 0.71, 0.65, 0.5];
    const squad = (name, rates) =>
      file(
        name,
        `player,rate\n${rates.map((rate, i) => `${i ? `Taker ${i}` : hostile},${rate}\n`).join("")}`,
      );
    const files = ["--squad", squad("us.csv", ours), "--opponent", squad("them.csv", theirs)];
    const { plan, page, trouble, shown, play } = await open(
      "own.html",
      ...files,
      "--pressure",
      "sartor",
    );
    const [a, b] = ["us", "them"].map((side) => plan.takers[side].map(({ mean }) => mean));

    async function expectOdds(kicks, a, b) {
      const { winA, next } = json(
        "shootout",
        "--a",
        `${a}`,
        "--b",
        `${b}`,
        "--pressure",
        "sartor",
        "--kicks",
        kicks,
      );
      const odds = [await shown("win"), await shown("if-goal"), await shown("if-miss")];
      expect(odds).toEqual(
        [winA, next.ifScored, next.ifMissed].map((win) => expect.closeTo(win, 12)),
      );
    }

    await page.tap("#tab-Live");
    await page.tap("#first-us");
    await play("1101101");
    await page.tap("#miss");
    await page.tap("#undo");
    await expectOdds("1101101", a, b);
    await play("111");
    await page.reload();
    await expectOdds("1101101111", a, b);
    expect(await page.locator("#live").innerText()).toContain("Sudden death");
    expect(await page.locator(".chart circle").count()).toBe(10);

    await page.selectOption("#taker", "7");
    const changed = [...a.slice(0, 5), a[7], a[5], a[6]];
    await expectOdds("1101101111", changed, b);

    await page.tap("#lose");
    await page.locator("select").first().selectOption("6");
    await page.locator("select").last().selectOption("5");
    await page.getByText("Take both out").tap();
    await expectOdds("1101101111", changed.slice(0, 7), b.toSpliced(5, 1));

    const size = await page.evaluate(() => [
      document.body.scrollWidth,
      document.querySelector("#undo").getBoundingClientRect().bottom,
    ]);
    expect([size[0] <= 375, size[1] <= 667]).toEqual([true, true]);
    await play("10");
    expect(await page.locator(".result").innerText()).toBe("We win 5–4");
    expect(await page.locator("main").textContent()).toContain(hostile);
    expect([await page.locator("img").count(), trouble]).toEqual([0, []]);
  });

  it("starts from the plan's chance on a model's draws, and prints as one page", async () => {
    const { plan, page, shown } = await open(
      "model.html",
      "--pressure",
      "must-score",
      "--first",
      "them",
    );
    expect(await pagesOf(page)).toBe(1);
    await page.tap("#tab-Live");
    await page.tap("#first-them");
    expect(await shown("win")).toBeCloseTo(plan.win.mean, 6);
    expect(await pagesOf(page)).toBe(1);
  });
});
