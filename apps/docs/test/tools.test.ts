import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { DOCS, newFolder } from "./pages.ts";
import {
  browser,
  button,
  cli,
  DESKTOP,
  expectSameOutput,
  isInSight,
  open,
  PHONE,
  page,
  saved,
} from "./site.ts";

const folder = newFolder();
const json = async (command) => JSON.parse(await cli(`spotkick ${command} --format json`, folder));

function drop(name, content) {
  if (content) writeFileSync(join(folder, name), content);
  return page.getByLabel("Your files").setInputFiles(join(folder, name));
}

const cell = (name) => page.getByRole("cell", { name, exact: true });
const list = (name, within = page) => within.getByRole("combobox", { name });
const totals = (...rows) => `player,taken,scored\n${rows.join("\n")}\nTaker 2,9,5\n`;

describe.skipIf(!browser)("the tools of the built site", () => {
  test("rank as the CLI does, for Excel, and keep the work until it is cleared", async () => {
    await open("try/rank.md");
    await drop("league.csv");
    const csv = await saved("Save all rows as CSV");
    expect(csv[0]).toBe("\ufeff");
    expectSameOutput(csv.slice(1), await cli("spotkick rank league.csv --format csv"));
    expect(await list("Model").locator("option[value=hb]").textContent()).toMatch(/^hb: \w+ \w+/);
    await list("Rank").selectOption("keepers");
    await page.getByRole("link", { name: "Read your files" }).last().click();
    await page.waitForURL(/read-your-files/);
    await page.goBack();
    await page.locator(".ranking").waitFor();
    await page.reload();
    const keepers = await cli("spotkick rank league.csv --keepers --format csv");
    expectSameOutput((await saved("Save all rows as CSV")).slice(1), keepers);
    await button("Clear my work").click();
    await button("Use a sample of real kicks").waitFor();
    const left = () =>
      page.evaluate(async () => {
        const done = (request) =>
          new Promise((resolve) =>
            request.addEventListener("success", () => resolve(request.result)),
          );
        const database = await done(indexedDB.open("spotkick"));
        const files = await done(database.transaction("files").objectStore("files").count());
        return files + Object.keys(localStorage).filter((key) => key.startsWith("spotkick")).length;
      });
    await expect.poll(left).toBe(0);
  });

  test("ask the reader's questions with controls, and keep each answer to its file", async () => {
    await open("try/rank.md", PHONE);
    await drop("excel.csv", Buffer.from(totals("Müller,4,3"), "latin1"));
    await expect.poll(() => isInSight(page.getByRole("alert"))).toBe(true);
    await list("Which encoding has it?").selectOption({ index: 1 });
    await cell("Müller").waitFor();
    await drop("excel.csv");
    await drop("plain.csv", "player,taken,scored\nGündoğan <img src=x>,8,7\n");
    await cell("Gündoğan <img src=x>").waitFor();
    expect([await cell("Müller").count(), await page.locator(".vp-doc img").count()]).toEqual([
      1, 0,
    ]);
    const { width, x } = await page.locator(".ranking td:visible").last().boundingBox();
    expect(x + width).toBeLessThanOrEqual(360);

    await button("Clear my work").click();
    await drop("words.csv", "taker,outcome\nAa,zip\nBb,zap\nAa,zip\nCc,zip\n");
    await page.locator(".preview", { hasText: "zap" }).waitFor();
    await list('What does "zip" mean?').selectOption("goal");
    await list('What does "zap" mean?').selectOption("saved");
    await page.getByText("Read 4 kicks by 3 takers (3 scored").waitFor();

    await button("Clear my work").click();
    await drop(
      "book.xlsx",
      readFileSync(join(DOCS, "../../packages/data/test/fixtures/two-tables.xlsx")),
    );
    await page.locator(".preview", { hasText: "Sheet Totals" }).waitFor();
    await list("Which sheet is meant?").selectOption("Totals");
    await page.getByRole("alert").filter({ hasText: "scored (4) is more than taken" }).waitFor();
    await button("Take back: Sheet: Totals").click();
    await button("Sheet: Kicks").click();
    await page.locator(".ranking").waitFor();

    await button("Clear my work").click();
    await drop("club-log.csv");
    await page.getByRole("button", { name: "the day, as in" }).click();
    await page.getByText("Read 5 kicks by 3 takers").waitFor();
    await drop("wrong.csv", totals("Taker 1,3,4"));
    await page.getByRole("alert").filter({ hasText: "wrong.csv" }).waitFor();
  });

  test("use a saved fit as the CLI does, with its own model", async () => {
    await cli("spotkick fit league.csv --model eb --out fit.json", folder);
    await open("try/rank.md");
    await drop("fit.json");
    const csv = await saved("Save all rows as CSV");
    expectSameOutput(csv.slice(1), await cli("spotkick rank fit.json --format csv", folder));
  });

  test("say when a newer copy replaces a file, and keep the names that were accepted", async () => {
    const kicks = "taker,team,outcome\nHarry Kane,A,goal\nH. Kane,A,saved\nSon,A,goal\n";
    await open("try/rank.md");
    await drop("week.csv", kicks);
    await page.getByText("Names that may be one player").click();
    await button("Accept").click();
    await page.getByText("Read 3 kicks by 2 takers").waitFor();
    await drop("week.csv", `${kicks}Son,A,goal\n`);
    await page.getByText("has replaced the earlier file").waitFor();
    await page.getByText("Read 4 kicks by 2 takers").waitFor();
  });

  test("find the keeper in a pasted list, and pass on the card's warnings", async () => {
    await open("try/plan.md");
    await button("Use a sample of real kicks").click();
    const lists = [
      "K. Navas\n11 G. Bale (C)\nSubs:\nK. Benzema",
      "player,number\nL. Messi,10\nL. Suárez,10",
    ];
    for (const [side, text] of lists.entries()) {
      const squad = page.locator(".squad").nth(side);
      await squad.getByText("Paste a list").click();
      await squad.locator("textarea").fill(text);
      await button("Use this list", squad).click();
    }
    await page.locator(".plan", { hasText: "both have number 10" }).waitFor();
    expect(await cell("K. Navas (GK)").count()).toBe(1);
    expect(await list("Where K. Benzema is").inputValue()).toBe("bench");
  });

  test("rank a file whose sides are in doubt, and scout it once they are settled", async () => {
    await open("try/rank.md");
    const rows = Array.from(
      { length: 200 },
      (_, i) => `Taker ${i % 20},${i % 3 ? "goal" : "saved"},right,right`,
    );
    await drop("swapped.csv", `taker,outcome,foot,shot_side\n${rows.join("\n")}\n`);
    await page.locator(".ranking").waitFor();
    expect(await button("Taker 1").count()).toBe(0);
    expect(await page.getByRole("button", { name: "swap them" }).count()).toBe(1);
    await button("Left and right are the taker's").click();
    await button("Taker 1").waitFor();
  });

  test("find a player and scout him", async () => {
    await open("try/rank.md", PHONE);
    await button("Use a sample of real kicks").click();
    await page.getByRole("searchbox", { name: "Find a player" }).fill("kane");
    await button("H. Kane").click();
    const [{ left }] = (await json('scout --taker "H. Kane"')).takers;
    expect(await page.locator("dialog .goal").textContent()).toContain(
      `${Math.round(100 * left.mean)}%`,
    );
  });

  test.for([PHONE, DESKTOP])(
    "plan as the CLI does, and save a sheet and a card (%#)",
    async (screen) => {
      await open("try/plan.md", screen);
      await button("Use a sample of real kicks").click();
      const [us, them] = ["Our squad", "Their squad"].map((name) =>
        page.getByRole("region", { name }),
      );
      await us.getByText("Paste a list").click();
      await us
        .locator("textarea")
        .fill("Harry Kane\nCristiano Ronaldo\nJan Vennegoor of Hesselink");
      await button("Use this list", us).click();
      await us
        .getByRole("button", { name: /^H\. Kane \S/ })
        .and(us.locator(".doubt button"))
        .click();
      await them.getByRole("searchbox").fill("griezmann");
      await them.getByRole("button", { name: /^A\. Griezmann/ }).click();

      writeFileSync(join(folder, "them.csv"), "player\nA. Griezmann\n");
      async function expectChance(status) {
        const rows = `H. Kane,${status}\nCristiano Ronaldo,on\nJan Vennegoor of Hesselink,on`;
        writeFileSync(join(folder, "us.csv"), `player,status\n${rows}\n`);
        const { win } = await json(
          "plan bundled:wyscout --squad us.csv --opponent them.csv --players 11,11",
        );
        const shown = async () => Number(await page.locator("output").getAttribute("data-value"));
        await expect.poll(shown, { timeout: 20_000 }).toBeCloseTo(win.mean, 7);
        return win.mean;
      }
      await expectChance("on");
      await list("Where H. Kane is").selectOption("bench");
      await page.reload();
      const win = await expectChance("bench");
      expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(
        true,
      );

      expect(await saved("Save the card")).toMatch(/keeper-card.*Griezmann/s);
      writeFileSync(join(folder, "sheet.html"), await saved("Save the sheet"));
      await page.goto(pathToFileURL(join(folder, "sheet.html")).href);
      expect(Number(await page.locator("#win").getAttribute("value"))).toBeCloseTo(win, 5);
    },
  );

  test("fit a typed model, put it on the leaderboard, name a mistake's line, and stop", async () => {
    await open("try/model.md");
    await drop("league.csv");
    const fit = async (text) => {
      await page.getByLabel("Your model").fill(text);
      await button("Fit and compare").click();
    };
    await fit("goal ~ bernoulli(logistic(a))\na ~ nromal(0, 1)");
    expect(await page.getByRole("alert").textContent()).toMatch(/line 2, column \d/);

    const formula = "goal ~ (1|keeper)";
    await page.getByLabel("A formula").check();
    await page.getByText("Against pooled").click();
    await page.locator("input[value=crossed]").uncheck();
    await fit(formula);
    const { models } = await json(`compare league.csv --models pooled --formula "${formula}"`);
    const { looic } = models.find(({ model }) => model === formula);
    await page.locator(".leaderboard").waitFor();
    await page.reload();
    expect(await page.locator(".leaderboard").textContent()).toContain(looic.toFixed(1));
    expect(await page.locator(".parameters").textContent()).toContain("sd_keeper");

    await page.getByText("Against pooled").click();
    await page.locator("input[value=outcomes]").check();
    await page.locator("input[value=bbbr]").check();
    await fit("goal ~ (1|taker) + (1|keeper)");
    await page.locator("progress[value]").waitFor();
    await button("Stop").click();
    await button("Try again").click();
    await page.locator("progress[value]").waitFor();
  });
});
