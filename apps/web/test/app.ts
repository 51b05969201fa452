// The app's one file in a real browser. Each test starts as a new visitor, and may ask the network for nothing.
import { mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import * as playwright from "playwright-core";
import { afterAll, afterEach, expect } from "vitest";
import { inFirefox, launchBrowser } from "../../../tooling/browser.ts";
import { file, writeApp } from "./cli.ts";

export const PHONE = { viewport: { width: 320, height: 640 }, colorScheme: "dark" };
export const DESKTOP = { viewport: { width: 1280, height: 800 }, colorScheme: "light" };

const downloadsPath = file("downloads");
mkdirSync(downloadsPath);
export const browser = await launchBrowser(playwright, { downloadsPath });
export let page: playwright.Page;

const address = browser && writeApp();
const faults = [];

export async function open(screen = DESKTOP) {
  await page?.context().close();
  const context = await browser.newContext({ ...screen, offline: !inFirefox });
  context.on(
    "request",
    (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()),
  );
  page = await context.newPage();
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  await page.goto(address);
}

afterEach(async () => {
  await page?.context().close();
  page = undefined;
  expect(faults.splice(0)).toEqual([]);
});
afterAll(() => browser?.close());

export const button = (name, within = page) => within.getByRole("button", { name, exact: true });
export const list = (name, within = page) => within.getByRole("combobox", { name });
export const squad = (whose) => page.getByRole("region", { name: `${whose} squad` });
export const seen = (text) => page.getByText(text).first().waitFor();
export const go = (screen) =>
  page.getByRole("navigation").getByRole("link", { name: screen }).click();
export const drop = (...paths) => page.getByLabel("Your files").setInputFiles(paths);
export const eventually = (read) => expect.poll(read, { timeout: 30_000 });

/** Presses a button that ignores a double tap. A test is quicker than a finger, so it uses the keyboard. */
export async function choose(name, within = page) {
  const answer = within.getByRole("button", { name, exact: typeof name === "string" });
  await answer.click({ trial: true });
  await answer.press("Enter");
}

export async function openExample(screen, size = DESKTOP) {
  await open(size);
  await button("Try an example").click();
  await go(screen);
}

export async function paste(whose, text) {
  await squad(whose).getByLabel("Paste a list").fill(text);
  await button("Use this list", squad(whose)).click();
  await squad(whose).locator(".members").waitFor();
}

export const names = async (whose) =>
  (await squad(whose).locator(".members .name b").allTextContents()).map((name) => name.trim());

export const chance = async () => Number(await page.locator("output").getAttribute("data-value"));

/** The bytes that an action saves. Playwright hears of no download in Firefox, so this watches the folder. */
export async function savedBy(act) {
  const before = readdirSync(downloadsPath);
  const fresh = () =>
    readdirSync(downloadsPath)
      .filter((name) => !before.includes(name))
      .map((name) => join(downloadsPath, name));
  const isWhole = (path) => !/\.(part|crdownload)$/.test(path) && statSync(path).size > 0;
  await act();
  await eventually(() => fresh().map(isWhole)).toEqual([true]);
  return readFileSync(fresh()[0]);
}

export const saved = async (label) => String(await savedBy(() => button(label).click()));

export const fitsScreen = () =>
  page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);
