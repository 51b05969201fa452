// The built site in a real browser. Each test starts as a new visitor, and may send nothing anywhere.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import * as playwright from "playwright-core";
import sirv from "sirv";
import { afterAll, afterEach, expect } from "vitest";
import { launchBrowser } from "../../../tooling/browser.ts";
import { DOCS } from "./pages.ts";

export const PHONE = { viewport: { width: 360, height: 640 }, colorScheme: "dark" };
export const DESKTOP = { viewport: { width: 1280, height: 800 }, colorScheme: "light" };

export const browser = await launchBrowser(playwright);
export let page: playwright.Page;

// The site is served from the folder that it was built for, and nothing is found outside that.
const SITE = join(DOCS, ".vitepress/dist");
const base =
  browser && /href="([^"]*)logo\.svg"/.exec(readFileSync(join(SITE, "index.html"), "utf8"))[1];
const serve = sirv(SITE, { dev: true });
const server = createServer((request, response) => {
  if (!request.url.startsWith(base)) return response.writeHead(404).end();
  request.url = request.url.slice(base.length - 1);
  serve(request, response);
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
const origin = `http://127.0.0.1:${server.address().port}`;
const faults = [];

async function newVisitor(screen) {
  const context = await browser.newContext(screen);
  context.on("request", (request) => {
    const url = new URL(request.url());
    const isLocal = url.origin === origin || ["data:", "file:", "blob:"].includes(url.protocol);
    if (!isLocal || request.method() !== "GET" || url.search)
      faults.push(`${request.method()} ${url}`);
  });
  page = await context.newPage();
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => dialog.accept());
}

export async function open(path, screen = DESKTOP) {
  if (!page) await newVisitor(screen);
  await page.goto(`${origin}${base}${path.replace(/\.md$/, ".html")}`);
}

afterEach(async () => {
  await page?.context().close();
  page = undefined;
  expect(faults.splice(0)).toEqual([]);
});
afterAll(async () => {
  await browser?.close();
  server.close();
});

export const button = (name, within = page) => within.getByRole("button", { name, exact: true });

export const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { top, right, bottom } = element.getBoundingClientRect();
    return top >= 0 && right <= innerWidth && bottom <= innerHeight + 1;
  });

const NUMBER = /-?\d+(?:\.\d+)?(?:e[-+]?\d+)?/g;

/** The same words, and the same numbers but for the last bits of each engine's exp and log. */
export function expectSameOutput(browser, node) {
  const words = (text) => text.replace(NUMBER, "#").replace(/\s+/g, " ").trim();
  expect(words(browser)).toBe(words(node));
  const expected = (node.match(NUMBER) ?? []).map(Number);
  (browser.match(NUMBER) ?? []).forEach((found, index) => {
    const wanted = expected[index];
    expect(Math.abs(found - wanted)).toBeLessThanOrEqual(1e-6 * Math.max(1, Math.abs(wanted)));
  });
}
