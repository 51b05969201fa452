import { type Browser, chromium } from "playwright-core";
import { chromiumOptions } from "../../tooling/browser.ts";
import { peakMegabytesOf } from "./memory.ts";

/** Runs work in a fresh Chromium, or gives undefined where there is none. */
export async function inChromium<T>(
  work: (browser: Browser) => Promise<T>,
): Promise<T | undefined> {
  const options = chromiumOptions();
  if (!options) return undefined;
  const browser = await chromium.launch(options);
  try {
    return await work(browser);
  } finally {
    await browser.close();
  }
}

/** The peak resident memory of the largest page.  */
export async function peakMegabytes(browser: Browser): Promise<number> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send(
    "SystemInfo.getProcessInfo",
  );
  return Math.max(
    ...processInfo.filter(({ type }) => type === "renderer").map(({ id }) => peakMegabytesOf(id)),
  );
}
