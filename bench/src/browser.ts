import { existsSync, readFileSync } from "node:fs";
import { type Browser, chromium } from "playwright-core";
import { chromiumOptions } from "../../tooling/chromium.ts";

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

/** The peak resident memory of the largest page. Only Linux tells. */
export async function peakMegabytes(browser: Browser): Promise<number> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send(
    "SystemInfo.getProcessInfo",
  );
  const peaks = processInfo
    .filter(({ type, id }) => type === "renderer" && existsSync(`/proc/${id}/status`))
    .map(
      ({ id }) =>
        Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]) / 1024,
    );
  return peaks.length > 0 ? Math.max(...peaks) : Number.NaN;
}
