// The match sheet in a real browser, opened from a file.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import * as playwright from "playwright-core";
import { afterAll, afterEach, describe, expect, it } from "vitest";
import { inFirefox, launchBrowser } from "../../../tooling/browser.ts";
import { file, json, scratch, spotkick } from "./spotkick.ts";

const browser = await launchBrowser(playwright);
afterAll(() => browser?.close());

const LONG = [
  "Pierre-Emerick Aubameyang",
  "Jan Vennegoor of Hesselink",
  "Sokratis Papastathopoulos",
  "Trent Alexander-Arnold",
  "Sergej Milinković-Savić",
  "Kevin-Prince Boateng",
  "Eric Maxim Choupo-Moting",
  "Alex Oxlade-Chamberlain",
  "Jakub Błaszczykowski",
  "Dominic Calvert-Lewin",
];
const CLUBS = ["Borussia Verein für Leibesübungen Nord", "Borussia Verein für Leibesübungen Süd"];
const NAMED = ["--name", CLUBS[0], "--opponent-name", CLUBS[1]];
const [KEEPER, SUB, RESERVE] = ["10", "11", "12"];

/** Real names with made-up rates. `statuses` changes some, by row. */
function squad(name, best, statuses = {}) {
  const rows = [
    ...LONG.map((player, i) => [player, "outfield", "on", best - i / 50, ""]),
    ["Marc-André ter Stegen", "keeper", "on", 0.5, 0.77],
    ["Georginio Gregion Wijnaldum", "outfield", "bench", 0.93, ""],
    ["Kepa Arrizabalaga Revuelta", "keeper", "bench", 0.45, 0.68],
  ].map((row, i) => row.with(2, statuses[i] ?? row[2]));
  return file(name, `player,role,status,rate,concedes\n${rows.join("\n")}\n`);
}
const squads = (ours, theirs) => [
  ...["--squad", squad("us.csv", 0.88, ours)],
  ...["--opponent", squad("them.csv", 0.86, theirs)],
];

describe.skipIf(!browser)("the match sheet", () => {
  const trouble = [];
  let context: playwright.BrowserContext;
  afterEach(async () => {
    await context?.close();
    expect(trouble.splice(0)).toEqual([]);
  });

  async function visit(name) {
    const page = await context.newPage();
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("request", (sent) => /^(file|blob):/.test(sent.url()) || trouble.push(sent.url()));
    await page.goto(pathToFileURL(join(scratch, name)).href);
    const press = async (...ids) => {
      for (const id of ids) {
        // Playwright would wait out the guard against double taps too, in longer steps.
        await page.waitForFunction(() => !document.querySelector("[aria-disabled]"));
        await page.click(`#${id}`);
      }
    };
    return {
      page,
      press,
      shown: async (id) => Number(await page.locator(`#${id}`).getAttribute("value")),
      text: (selector) => page.locator(selector).innerText(),
      play: (kicks) => press(...[...kicks].map((kick) => (kick === "1" ? "goal" : "miss"))),
      async change(form, side, fields) {
        await press("happened", form, `side-${side}`);
        for (const [id, value] of Object.entries(fields)) await page.selectOption(`#${id}`, value);
        await press("confirm");
      },
    };
  }

  async function open(name, args, screen = {}) {
    const plan = json("plan", ...args, "--out", name);
    context = await browser.newContext({ viewport: { width: 360, height: 640 }, ...screen });
    return { plan, ...(await visit(name)) };
  }

  const ratesOf = (plan) => ["us", "them"].map((side) => plan.takers[side].map(({ mean }) => mean));

  async function expectOdds({ shown }, kicks, [a, b], pressure = "none") {
    const flags = ["--a", `${a}`, "--b", `${b}`, "--pressure", pressure, "--kicks", kicks];
    const { winA, next } = json("shootout", ...flags);
    expect([await shown("win"), await shown("if-goal"), await shown("if-miss")]).toEqual(
      [winA, next.ifScored, next.ifMissed].map((win) => expect.closeTo(win, 12)),
    );
  }

  it("plays into sudden death with the CLI's numbers, and keeps names as text", async () => {
    const hostile = "</script><img src=x onerror=alert(1)>";
    const sheet = await open("own.html", [...squads(), "--pressure", "sartor", "--name", hostile]);
    const { page, press, play, text, change } = sheet;
    const [a, b] = ratesOf(sheet.plan);
    await press("tab-Live", "first-us");
    await play("11011010");
    await press("undo");
    expect(await text("#last span")).toBe(`Took back: ${sheet.plan.takers.them[3].player} missed`);
    await play("111");
    await page.reload();
    await expectOdds(sheet, "1101101111", [a, b], "sartor");
    expect(await text(".turn")).toContain("Sudden death");
    expect(await page.locator(".chart circle").count()).toBe(10);
    expect(await page.locator("#line-up-us .kicked").count()).toBe(5);

    await press("change-taker", "taker-7");
    await change("lose", "us", { out: "6", "left-out": "5" });
    const left = [[...a.slice(0, 5), a[7], a[5], ...a.slice(8)], b.toSpliced(5, 1)];
    await expectOdds(sheet, "1101101111", left, "sartor");
    expect(await text("#line-up-us")).toContain(`Out: ${LONG[6]}`);
    expect(await text("#line-up-them")).toContain(`Left out: ${LONG[5]}`);
    await play("10");
    expect(await text(".result")).toBe("We win 5–4");
    expect(await text(".board")).toContain(hostile);
    expect(await page.locator("img").count()).toBe(0);
  });

  it("takes substitutions for either side, as a new plan would", async () => {
    const desktop = { viewport: { width: 1280, height: 800 }, colorScheme: "dark" };
    const sheet = await open("changes.html", squads(), desktop);
    const { page, press, change, text } = sheet;
    await press("tab-Live");
    await change("substitute", "us", { off: "3", on: SUB });
    await change("substitute", "them", { off: KEEPER, on: RESERVE });
    const theirs = { [KEEPER]: "out", [RESERVE]: "on" };
    const fresh = json("plan", ...squads({ 3: "out", [SUB]: "on" }, theirs));
    expect(await sheet.shown("win")).toBeCloseTo(fresh.win.mean, 12);
    await press("tab-Plan");
    expect(await text("#section-2 .beside > :first-child tbody tr:visible >> nth=0")).toContain(
      fresh.order[0],
    );
    expect(await text("#section-1")).toContain(`${fresh.changes[0].on} on`);

    await press("tab-Live", "first-us", "tab-Plan");
    expect(await text("main")).not.toMatch(/win the toss|We go first/);
    await press("tab-Live");
    await sheet.play("11");
    await press("tab-Plan");
    expect(await text("main")).not.toMatch(/before the (toss|whistle)/i);
    await press("tab-Live");
    await change("substitute", "us", { on: RESERVE });
    const hurt = json("plan", ...squads({ 3: "out", [SUB]: "on", ...theirs }, theirs));
    await expectOdds(sheet, "11", ratesOf(hurt));
    expect(await page.locator(".line-up li").count()).toBe(22);

    await press("happened", "substitute", "side-them");
    await page.selectOption("#on", "unlisted");
    await page.fill("#name", "<img src=x> 23");
    await press("confirm");
    expect(await text("#line-up-them")).toContain("<img src=x> 23 (GK)");
    await page
      .locator("#section-4", { hasText: "Their keeper is <img src=x> 23" })
      .waitFor({ state: "attached" });
    expect(await page.locator("img").count()).toBe(0);
  });

  it("takes a red card before the toss, which brings our left-out player back", async () => {
    const sheet = await open("red.html", [...squads({}, { 9: "out" }), "--players", "11,10"]);
    const { page, press, text } = sheet;
    await press("tab-Live");
    expect(await text("#line-up-us")).toContain(`Left out: ${LONG[9]}`);
    await sheet.change("lose", "us", { out: "0" });
    await press("first-us", "goal", "again", "clear-kicks");
    const fresh = json("plan", ...squads({ 0: "out" }, { 9: "out" }));
    expect(await sheet.shown("win")).toBeCloseTo(fresh.win.mean, 12);
    expect(await page.locator(".line-up li").count()).toBe(20);
    await press("tab-Plan");
    expect(await text("#section-2 .beside > :first-child table:visible")).not.toContain(LONG[0]);
    await press("tab-Live");
    await sheet.change("lose", "us", { out: KEEPER });
    await page
      .locator("#section-1", { hasText: /Revuelta on\s*Bring on.*a real keeper/ })
      .waitFor({ state: "attached" });
  });

  it("offers what Law 10 allows, and keeps the coach's order", async () => {
    const { page, press, change, text, play } = await open("law.html", squads());
    const background = (id) => page.$eval(id, (one) => getComputedStyle(one).backgroundColor);
    await press("tab-Live");
    await change("lose", "them", { out: KEEPER });
    await change("substitute", "them", { off: "8", on: "unlisted", position: "goal" });
    expect(await text("#line-up-them")).toContain("Substitute (GK)");
    await press("reorder");
    await page.selectOption("#player", "4");
    await page.selectOption("#place", "2");
    await press("confirm", "first-us", "change-taker", "taker-6");
    await change("gloves", "us", { "in-goal": "3" });
    await page
      .locator("#section-2 tbody >> nth=0", {
        hasText: new RegExp(`1${LONG[6]}.*3${LONG[4]}`, "s"),
      })
      .waitFor({ state: "attached" });
    const good = await background("#goal");
    await play("1");
    expect(await background("#miss")).toBe(good);
    await press("happened");
    expect(await text("#substitute")).toBe("A keeper is hurt, and is replaced");
    await press("substitute");
    expect(await text("#live")).toContain("Only another of the takers may take over");
  });

  it("keeps one shootout across tabs, one for each sheet, and one kick for a double tap", async () => {
    const first = await open("one.html", squads());
    const second = await visit("one.html");
    await first.page.bringToFront();
    await first.press("tab-Live", "first-us");
    await first.play("111");
    await first.page.locator("#goal:not([aria-disabled])").waitFor();
    await first.page.evaluate(async () => {
      document.querySelector("#goal").click();
      await new Promise((resolve) => setTimeout(resolve, 80));
      document.querySelector("#goal").click();
    });
    await second.page.bringToFront();
    await second.press("tab-Plan");
    await second.page.reload();
    await first.page.reload();
    for (const { page } of [first, second])
      expect(await page.locator(".marks .scored").count()).toBe(4);
    spotkick("plan", ...squads(), "--out", "two.html");
    expect(await (await visit("two.html")).page.locator("#first-us").count()).toBe(1);
  });

  it.each([
    [320, 568, "light"],
    [360, 640, "dark"],
  ])("shows long names whole at %i by %i, %s", async (width, height, colorScheme) => {
    const { page, press } = await open("long.html", [...squads(), ...NAMED], {
      viewport: { width, height },
      colorScheme,
    });
    const clipped = () =>
      page.$$eval("html, figure, td, .board b, .line-up, #up b", (all) =>
        all
          .filter((one) => one.scrollWidth > one.clientWidth + 1)
          .map((one) => one.textContent.slice(0, 40)),
      );
    const bottomOf = (selector) =>
      page.$eval(selector, (one) => one.getBoundingClientRect().bottom);
    expect(await clipped()).toEqual([]);
    expect(await bottomOf("#section-2 tbody tr:nth-child(5)")).toBeLessThan(height);
    await press("tab-Live", "first-them");
    expect(await clipped()).toEqual([]);
    expect(await page.locator(".board b").allInnerTexts()).toEqual(CLUBS);
    expect(await bottomOf("#happened")).toBeLessThan(height);
  });

  it("starts from a model's chance, shows the keeper's card, and prints on two pages", async () => {
    const lists = [
      "--squad",
      file("a.csv", `player\n${LONG.join("\n")}\n`),
      "--opponent",
      file("b.csv", "player,role\nH. Kane,\nE. Hazard,\n<img src=x>,\nH. Lloris,keeper\n"),
    ];
    const { plan, page, press, shown, text, change } = await open("model.html", [
      "bundled:wyscout",
      ...lists,
      ...LONG.flatMap((name) => ["--new", name]),
      ...NAMED,
      "--pressure",
      "must-score",
      "--first",
      "them",
    ]);
    expect(await text("main")).not.toMatch(/toss|Training/);
    await press("tab-Live", "first-them");
    expect(await shown("win")).toBeCloseTo(plan.win.mean, 6);
    expect(await page.locator(".card-line svg").getAttribute("aria-label")).toContain(
      plan.takers.them[0].player,
    );
    await press("change-taker", "taker-2");
    expect(await page.locator(".card-line svg").getAttribute("aria-label")).toContain("<img");
    expect(await page.locator("img").count()).toBe(0);
    await change("lose", "them", { out: "3", "in-goal": "1" });
    expect(await text("#line-up-them")).toContain("E. Hazard (GK)");
    await press("tab-Card");
    await page.locator("#section-5", { hasText: "no diving habit of E. Hazard" }).waitFor();
    expect(await text("#section-5")).toMatch(/Kane/);
    expect(await text("#section-5")).not.toMatch(/Lloris/);
    // Playwright prints only from Chromium.
    if (inFirefox) return;
    const pdf = await page.pdf({ preferCSSPageSize: true });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
    await page.emulateMedia({ media: "print" });
    expect(
      await page.$$eval("td", (all) => all.some((td) => td.scrollWidth > td.clientWidth)),
    ).toBe(false);
  });

  it("gives an unlisted opponent a line, and prints a plan with training on one page beside the card", async () => {
    const drills = LONG.flatMap((name, row) =>
      Array(20).fill(`${name},${row % 3 ? "goal" : "saved"}`),
    );
    const lists = [
      ...[
        "--squad",
        file(
          "a.csv",
          `player,status\n${LONG.map((name, row) => `${name},${row > 7 ? "bench" : "on"}`).join("\n")}`,
        ),
      ],
      ...["--opponent", file("b.csv", "player\nH. Kane\nE. Hazard\n")],
      ...["--training", file("drills.csv", `taker,outcome\n${drills.join("\n")}`)],
    ];
    const narrow = { viewport: { width: 320, height: 568 } };
    const { page, press, change } = await open(
      "trained.html",
      ["bundled:wyscout", ...lists, "--players", "11,11"],
      narrow,
    );
    const brokenWords = await page.$$eval("#section-2 td:nth-child(2)", (cells) =>
      cells.flatMap(({ firstChild }) =>
        [...firstChild.data.matchAll(/[^\s-]+/g)].flatMap(({ 0: word, index }) => {
          const range = new Range();
          range.setStart(firstChild, index);
          range.setEnd(firstChild, index + word.length);
          return range.getClientRects().length > 1 ? word : [];
        }),
      ),
    );
    expect(brokenWords).toEqual([]);
    if (!inFirefox) {
      const pdf = await page.pdf({ preferCSSPageSize: true });
      expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
    }
    await press("tab-Live");
    await change("substitute", "them", { off: "1", on: "unlisted" });
    await press("tab-Card");
    await page.locator("#section-5 .keeper-card", { hasText: "Substitute" }).waitFor();
  });

  it("says what is missing where scripts or storage are blocked", async () => {
    const { page } = await open("blocked.html", squads());
    expect(await page.locator("#no-script").count()).toBe(0);
    // A sandboxed frame is how mail previews block them.
    const frames = ["", "allow-scripts"].map(
      (allowed) => `<iframe sandbox="${allowed}" src="blocked.html" height="600"></iframe>`,
    );
    file("preview.html", frames.join(""));
    const preview = (await visit("preview.html")).page;
    const [still, forgetful] = [0, 1].map((index) =>
      preview.locator("iframe").nth(index).contentFrame(),
    );
    expect(await still.locator("#no-script").innerText()).toContain("kick by kick, is missing");
    expect(await still.locator("#section-2").textContent()).toContain(LONG[0]);
    // A busy browser can lose a click that is aimed at a frame in another process.
    for (const id of ["#tab-Live", "#first-us"]) await forgetful.locator(id).dispatchEvent("click");
    expect(await forgetful.locator("#live").innerText()).toMatch(/blocks storage.*Our kick/s);
  });
});

it("gives the best change by default, and each substitute once in the details", () => {
  const { stdout } = spotkick("plan", ...squads());
  expect(stdout).toMatch(/Best change: Kepa.* \(your figure\) in goal for Marc-André/);
  const verbose = spotkick("plan", ...squads(), "--verbose").stdout;
  expect(verbose.match(/^Georginio.*/gm)).toHaveLength(1);
  expect(verbose).not.toMatch(/We then win/);
});
