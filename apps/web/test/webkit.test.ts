// Playwright cannot drive a system's own WebKit, so this speaks WebDriver to the WebKitWebDriver that SPOTKICK_WEBKIT names.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { file, json, writeApp } from "./cli.ts";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function openWebKit() {
  const port = await freePort();
  const driver = spawn(process.env.SPOTKICK_WEBKIT, [`--port=${port}`], { stdio: "ignore" });
  async function send(path, body, method = "POST") {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  onTestFinished(() => driver.kill());
  const { sessionId } = await vi.waitFor(() => send("", { capabilities: {} }), 30_000);
  onTestFinished(() => send(`/${sessionId}`, undefined, "DELETE"));
  return (path, body = {}) => send(`/${sessionId}/${path}`, body);
}

test.runIf(process.env.SPOTKICK_WEBKIT)(
  "in WebKit, two files give the command line's plan, which outlives a reload",
  async () => {
    const send = await openWebKit();
    const run = (script, ...args) => send("execute/sync", { script, args });
    const eventually = (script) => expect.poll(() => run(script), { timeout: 60_000 });
    const click = (selector) =>
      vi.waitFor(() => run("document.querySelector(arguments[0]).click()", selector), 60_000);

    await send("url", { url: writeApp() });
    await run(
      `const dataTransfer = new DataTransfer();
    for (const [name, text] of arguments[0]) dataTransfer.items.add(new File([text], name));
    dispatchEvent(Object.defineProperty(new Event("drop"), "dataTransfer", { value: dataTransfer }));`,
      ["league.csv", "our-squad.csv"].map((name) => [name, readFileSync(file(name), "utf8")]),
    );
    await click(".question button");
    await click('.offers [href="#plan"]');
    const { win } = json("plan", "league.csv", "--squad", "our-squad.csv", "--players", "11,11");
    const chance = 'return Number(document.querySelector("output")?.dataset.value)';
    await eventually(chance).toBeCloseTo(win.mean, 7);
    await send("refresh");
    await eventually(chance).toBeCloseTo(win.mean, 7);

    await click('nav [href="#models"]');
    await click("main .primary");
    await eventually(
      'return document.querySelector(".leaderboard, .problem")?.className',
    ).toContain("leaderboard");
  },
);
