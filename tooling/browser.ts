// Finds a browser for the tests that need one.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/**
 * Options for playwright-core's `chromium.launch`, or undefined where there is no browser and the
 * test should be skipped. CI must not skip in silence, so there it is an error.
 */
export function chromiumOptions() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.SPOTKICK_CHROMIUM || onPath.find((path) => existsSync(path));
  if (executablePath) return { executablePath, args: ["--disable-gpu", "--disable-quic"] };
  if (!process.env.CI) return undefined;
  throw new Error("CI needs Chromium. Put it on PATH, or name it in SPOTKICK_CHROMIUM.");
}

/** Whether the tests are to run in the Firefox that SPOTKICK_FIREFOX names, in place of Chromium. */
export const inFirefox = Boolean(process.env.SPOTKICK_FIREFOX);

interface Launcher<Browser> {
  launch(options: object): Promise<Browser>;
}

/** Takes playwright-core. Browser tests are slow, so only CI gets one. An ordinary Firefox is driven over WebDriver BiDi. */
export function launchBrowser<Browser>(
  playwright: Record<"chromium" | "firefox", Launcher<Browser>>,
  more: object = {},
): Promise<Browser> | undefined {
  if (!process.env.CI) return undefined;
  const executablePath = process.env.SPOTKICK_FIREFOX;
  if (inFirefox)
    return playwright.firefox.launch({ channel: "moz-firefox", executablePath, ...more });
  const options = chromiumOptions();
  return options && playwright.chromium.launch({ ...options, ...more });
}
