// How long the app and the match sheet keep a user waiting.
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { inChromium } from "../browser.ts";
import { kicksFile } from "../leagues.ts";
import { scratch } from "../measure.ts";
import { read, squadFrom } from "../scaling/workloads.ts";
import type { Budget } from "./budgets.ts";

const APP = join(import.meta.dirname, "../../apps/cli/dist/app.html");
const SHEET = join(scratch, "sheet from the app.html");
/** Longer than the sheet's guard against double taps. */
const BETWEEN_TAPS_MS = 400;

declare let longestGap: number;

/** The longest time in which the page could not run a timer, while the user did this. */
async function longestFreeze(page: Page, use: () => Promise<unknown>): Promise<number> {
  await page.evaluate("longestGap = 0");
  await use();
  await page.locator(".working").first().waitFor({ state: "detached" });
  await page.waitForTimeout(100);
  return page.evaluate(() => longestGap);
}

/** The time from the start of loading until the opening screen is drawn, and until the example has been read. */
async function opening(page: Page): Promise<Budget[]> {
  const since = async (selector: string) => {
    const shown = await page.waitForFunction(
      (wanted) => document.querySelector(wanted) && performance.now(),
      selector,
    );
    return (await shown.jsonValue())!;
  };
  await page.goto(pathToFileURL(APP).href);
  const drawn = await since(".drop");
  await page.locator(".welcome .primary").dispatchEvent("click");
  const read = await since(".offers");
  return [
    { job: "the app's file", measured: statSync(APP).size / 1e6, limit: 3, unit: "MB" },
    { job: "opening the app", measured: drawn, limit: 1000, unit: "ms" },
    { job: "opening the app and reading its example", measured: read, limit: 1000, unit: "ms" },
  ];
}

async function freezes(page: Page, kicks: string): Promise<Budget[]> {
  const data = await read(readFileSync(kicks));
  const rows = (side: number, status: string) =>
    squadFrom(data, side).map(({ player, role }) => `${player}\t${role}\t${status}`);
  const lists = [0, 1].map((side) =>
    ["player\trole\tstatus", ...rows(side, "on"), ...rows(side + 2, "bench")].join("\n"),
  );
  const visit = (name: string) => page.locator(`nav a[href="#${name}"]`).click();
  const press = (label: string) => page.locator(`button:has-text("${label}")`).click();
  const steps = {
    "reading, ranking and searching": async () => {
      await page.setInputFiles(".drop input", kicks);
      await page.waitForSelector(".rows select");
      await visit("rank");
      await page.waitForSelector(".ranking");
      await page.locator("[type=search]").pressSequentially("ker", { delay: 50 });
      await press("Save all rows");
    },
    "scouting a team": async () => {
      await visit("scout");
      await page.locator(".team input").pressSequentially("e");
      await page.locator(".team button").first().click();
      await page.waitForSelector(".report");
    },
    "planning and saving the sheet": async () => {
      await visit("plan");
      await page.waitForSelector(".squad");
      for (const side of [0, 1]) {
        const squad = page.locator(".squad").nth(side);
        await squad.locator("textarea").fill(lists[side]!);
        await squad.locator("details .primary").click();
      }
      await page.waitForSelector("output");
      await page.getByText("More settings", { exact: true }).click();
      await page.locator("select:has([value=sartor])").selectOption("sartor");
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        press("Save the sheet"),
      ]);
      await download.saveAs(SHEET);
    },
    "fitting and comparing a typed model": async () => {
      await visit("models");
      await press("Fit and compare");
      await page.waitForSelector(".leaderboard");
    },
    "saving the work": () => Promise.all([page.waitForEvent("download"), press("Save my work")]),
  };
  await page.evaluate(() => {
    let last = performance.now();
    Object.assign(window, { longestGap: 0 });
    setInterval(() => {
      longestGap = Math.max(longestGap, performance.now() - last);
      last = performance.now();
    }, 4);
  });
  const budgets: Budget[] = [];
  for (const [step, use] of Object.entries(steps)) {
    const measured = await longestFreeze(page, use);
    budgets.push({ job: `the app's longest freeze, ${step}`, measured, limit: 100, unit: "ms" });
  }
  return budgets;
}

/** The slowest tap, from the click to the finished layout, through two changes and into sudden death. */
async function slowestTap(page: Page): Promise<Budget> {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto(pathToFileURL(SHEET).href);
  let measured = 0;
  async function tap(...ids: string[]): Promise<void> {
    for (const id of ids) {
      await page.waitForTimeout(BETWEEN_TAPS_MS);
      const time = await page.locator(`#${id}`).evaluate((control: HTMLElement) => {
        const started = performance.now();
        control.click();
        document.body.getBoundingClientRect();
        return performance.now() - started;
      });
      measured = Math.max(measured, time);
    }
  }
  await tap("tab-Live", "happened", "substitute");
  for (const id of ["#off", "#on"]) await page.selectOption(id, { index: 1 });
  await tap("confirm", "happened", "lose");
  await page.selectOption("#out", { index: 2 });
  await tap(
    "confirm",
    "first-us",
    "change-taker",
    "taker-3",
    ...Array(12).fill("goal"),
    "undo",
    "tab-Plan",
  );
  if ((await page.locator(".chart circle").count()) !== 11)
    throw new Error("The sheet lost a tap.");
  return { job: "a tap on the sheet", measured, limit: 50, unit: "ms" };
}

export async function screens(): Promise<Budget[]> {
  const folder = process.env.SPOTKICK_REAL_DATA;
  const kicks = folder ? join(folder, "data/real/bundesliga-kicks.csv") : kicksFile(4600);
  const budgets = await inChromium(async (browser) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    page.setDefaultTimeout(300_000);
    return [...(await opening(page)), ...(await freezes(page, kicks)), await slowestTap(page)];
  });
  return budgets ?? [];
}
