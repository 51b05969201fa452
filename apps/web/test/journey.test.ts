import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import {
  browser,
  button,
  chance,
  choose,
  drop,
  eventually,
  fitsScreen,
  go,
  list,
  names,
  open,
  PHONE,
  page,
  saved,
  savedBy,
  seen,
  squad,
} from "./app.ts";
import { cli, file, json, writeApp } from "./cli.ts";

const PLAN = ["plan", "league.csv", "--squad", "our-squad.csv", "--players", "11,11"];

const TEAM = "Team 2";

async function chanceOnSheet(html) {
  await page.goto(pathToFileURL(file("sheet.html", html)).href);
  return Number(await page.locator("#win").getAttribute("value"));
}

test("the app is one file of under 3 MB, which replaces only an earlier copy", () => {
  writeApp();
  writeApp();
  const html = readFileSync(file("spotkick.html"));
  expect(html.length).toBeLessThan(3e6);
  expect(String(html)).toMatch(/^vue \S+ \(MIT\)|^@vue\/runtime-core \S+ \(MIT\)/m);
  file("mine.html", "<p>Mine</p>");
  expect(() => cli("app", "--out", "mine.html")).toThrow(/not an earlier copy of the app/);
  expect(() => cli("scout", "--out", "spotkick.html")).toThrow(/not an earlier report/);
});

describe.skipIf(!browser)("from files to a sheet with the command line's numbers", () => {
  test("on a phone, and again from the saved work in a browser that has forgotten it", async () => {
    await open(PHONE);
    await drop(file("league.csv"), file("our-squad.csv"), file("their-squad.csv"));
    await choose("Ours");
    await seen("Whose squad is their-squad.csv?");
    await choose("The opponent's");
    await page.getByRole("link", { name: "Plan a tie" }).click();
    await list("Their division").selectOption("Second division");
    const { win } = json(...PLAN, "--opponent", "their-squad.csv", "--divisions", "1,2");
    await eventually(chance).toBeCloseTo(win.mean, 7);
    expect(await fitsScreen()).toBe(true);
    const ours = await names("Our");
    await page.reload();
    await eventually(chance).toBeCloseTo(win.mean, 7);
    const work = await savedBy(() => button("Save my work").click());

    await open();
    await drop(file("cut.spotkick", work.subarray(0, 500)));
    await seen("cut.spotkick is cut short or damaged");
    await drop(file("cup.spotkick", work));
    await go("Plan");
    await eventually(chance).toBeCloseTo(win.mean, 7);
    expect(await names("Our")).toEqual(ours);
    expect(await chanceOnSheet(await saved("Save the sheet"))).toBeCloseTo(win.mean, 5);
  });

  test("by key presses alone, with the focus never hidden", async () => {
    const focused = () =>
      page.evaluate(() => {
        const element = document.activeElement;
        const { x, y, width, height } = element.getBoundingClientRect();
        const onTop = document.elementFromPoint(x + width / 2, y + Math.min(height / 2, 20));
        const name = element.ariaLabel ?? (element.labels?.[0] ?? element).textContent.trim();
        return { name, isHidden: element !== document.body && !element.contains(onTop) };
      });
    async function tabTo(wanted) {
      for (let presses = 0; presses < 150; presses++) {
        await page.keyboard.press("Tab");
        await expect.poll(focused).toEqual({ name: expect.any(String), isHidden: false });
        if ((await focused()).name.startsWith(wanted)) return;
      }
      throw new Error(`The keyboard does not reach "${wanted}".`);
    }
    const enter = () => page.keyboard.press("Enter");

    await open(PHONE);
    await tabTo("Your files");
    // The system's own dialog is beyond the keys that a test can press.
    await page.locator(":focus").setInputFiles([file("league.csv"), file("our-squad.csv")]);
    await seen("Whose squad is");
    await tabTo("Ours");
    await enter();
    await seen("What would you like to do?");
    await tabTo("Plan a tie");
    await enter();
    await eventually(chance).toBeCloseTo(json(...PLAN).win.mean, 7);

    await tabTo("Or start from a team");
    await page.keyboard.type("team 2");
    await tabTo(TEAM);
    await enter();
    await eventually(() => squad("Their").getByLabel("Team name").inputValue()).toBe(TEAM);
    file(
      "them.csv",
      `player,role,status\n${(
        await squad("Their")
          .locator(".members > li")
          .evaluateAll((rows) =>
            rows.map((row) => [
              row.querySelector("b").textContent.trim(),
              row.querySelector(".badge") ? "keeper" : "outfield",
              row.className,
            ]),
          )
      ).join("\n")}\n`,
    );
    const { win } = json(...PLAN, "--opponent", "them.csv");
    await eventually(chance).toBeCloseTo(win.mean, 7);
    await tabTo("Save the sheet");
    expect(await chanceOnSheet(await savedBy(enter))).toBeCloseTo(win.mean, 5);
  });
});
