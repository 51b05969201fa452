import { availableParallelism } from "node:os";
import { describe, expect, test } from "vitest";
import { inFirefox } from "../../../tooling/browser.ts";
import {
  browser,
  button,
  choose,
  drop,
  eventually,
  fitsScreen,
  go,
  list,
  open,
  openExample,
  PHONE,
  page,
  saved,
  seen,
} from "./app.ts";
import { cli, file, json } from "./cli.ts";

/** The cells of a table, with numbers cut short of the last bits of each engine's exp and log. */
const cellsOf = (csv) =>
  csv
    .replace(/\d+\.\d+(e-\d+)?/g, (number) => Number(number).toFixed(5))
    .trim()
    .split(/\r?\n/);

describe.skipIf(!browser)("ranking", () => {
  test("is the command line's, for takers, for keepers and from a saved fit", async () => {
    await open();
    await drop(file("league.csv"));
    await go("Rank");
    const csv = await saved("Save all rows for Excel");
    expect(csv[0]).toBe("\ufeff");
    expect(cellsOf(csv)).toEqual(cellsOf(cli("rank", "league.csv", "--format", "csv")));
    expect(await page.locator(".ranking thead").textContent()).not.toMatch(/own record/i);
    await page.getByRole("radio", { name: "Keepers" }).check();
    const keepers = cli("rank", "league.csv", "--keepers", "--format", "csv");
    expect(cellsOf(await saved("Save all rows for Excel"))).toEqual(cellsOf(keepers));

    cli("fit", "league.csv", "--model", "eb", "--out", "fit.json");
    await open();
    await drop(file("fit.json"));
    await go("Rank");
    expect(cellsOf(await saved("Save all rows for Excel"))).toEqual(
      cellsOf(cli("rank", "fit.json", "--format", "csv")),
    );
  });

  test("can be of our squad alone, once its names are settled, or by wrong-way dives", async () => {
    const sides = ["left", "right"];
    const rows = Array.from({ length: 240 }, (_, i) => {
      const isFooled = i % 8 === 5 || i % 3 === 0;
      return `Player ${"ABCDEFGH"[i % 8]}son,${isFooled || i % 5 < 3 ? "goal" : "saved"},${sides[(i >> 3) % 2]},${sides[((i >> 3) + isFooled) % 2]}`;
    });
    await open();
    await drop(
      file("duels.csv", `taker,outcome,shot_side,dive\n${rows.join("\n")}\n`),
      file("us.txt", "P. Ason\nPlayer Fson\nNobody\n"),
    );
    await choose("Ours");
    await seen("3 players");
    await go("Rank");
    await page.getByRole("radio", { name: "Wrong-way dives" }).check();
    await page.getByRole("radio", { name: "Our squad" }).check();
    await choose(/^Player Ason/);
    await seen("Player Fson is probably the best of these");
    await seen("No kicks in the data: Nobody.");
    await page.getByRole("radio", { name: "Everyone" }).check();
    const wrongWay = cli("rank", "duels.csv", "--skill", "wrong-way", "--format", "csv");
    expect(cellsOf(await saved("Save all rows for Excel"))).toEqual(cellsOf(wrongWay));
  });

  test("leads to a player's page, and a search ends with the files that it was for", async () => {
    await openExample("Rank", PHONE);
    await page.getByRole("searchbox").fill("kane");
    await button("H. Kane").click();
    const [{ left }] = json("scout", "--taker", "H. Kane").takers;
    expect(await page.locator("svg.goal").first().textContent()).toContain(
      `${Math.round(100 * left.mean)}%`,
    );
    expect(await fitsScreen()).toBe(true);
    expect(await saved("Save this report")).toContain("H. Kane");
    await page.goBack();
    expect(await page.getByRole("searchbox").inputValue()).toBe("kane");
    await go("Files");
    await drop(file("league.csv"));
    await seen("Read 900 kicks");
    await go("Rank");
    await eventually(() => page.locator(".ranking tbody tr").count()).toBe(25);
  });

  test("goes ahead while left and right are in doubt, which scouting asks about", async () => {
    const rows = Array.from(
      { length: 200 },
      (_, i) => `Taker ${i % 20},${i % 3 ? "goal" : "saved"},right,${i % 7 ? "right" : "left"}`,
    );
    await open();
    await drop(file("swapped.csv", `taker,outcome,foot,shot_side\n${rows.join("\n")}\n`));
    await go("Rank");
    await button("Taker 1").click();
    await choose("Left and right are as the taker sees them");
    await page.locator("svg.goal").first().waitFor();
    expect(await page.locator(".question").count()).toBe(0);
  });
});

describe.skipIf(!browser)("a written model", () => {
  const fit = async (text) => {
    await page.getByLabel("Your model").fill(text);
    await button("Fit and compare").click();
  };

  test("gets the command line's score, and its error and leaderboard end with its text", async () => {
    await open();
    await drop(file("league.csv"));
    await go("Models");
    await page.getByRole("radio", { name: "Equations" }).check();
    await fit("goal ~ bernoulli(logistic(a))\na ~ nromal(0, 1)");
    expect(await page.getByRole("alert").textContent()).toMatch(/line 2, column \d/);
    await page.getByRole("radio", { name: "A formula" }).check();
    await eventually(() => page.getByRole("alert").count()).toBe(0);

    const formula = "goal ~ (1|keeper)";
    await page.getByText("Compare it with").click();
    await page.locator("input[value=crossed]").uncheck();
    await fit(formula);
    const { models } = json("compare", "league.csv", "--models", "pooled", "--formula", formula);
    const { logLoss } = models.find(({ model }) => model === formula);
    expect(await page.locator(".leaderboard").textContent()).toContain(logLoss.toFixed(4));
    expect(await page.locator(".parameters").textContent()).toContain("sd_keeper");
    await page.getByLabel("Your model").fill("goal ~ 1");
    await eventually(() => page.locator(".leaderboard, .parameters").count()).toBe(0);
  });

  test("shares a long job among the cores, and can be stopped and tried again", async () => {
    await open();
    // A comparison always uses the other cores from 10,000 kicks. Below that, it depends on the machine's speed.
    const kicks = Array.from(
      { length: 10_000 },
      (_, kick) => `${2010 + (kick % 9)},Taker ${kick % 101},${kick % 4 ? "goal" : "saved"}`,
    );
    await drop(file("many.csv", ["season,taker,outcome", ...kicks].join("\n")));
    await go("Models");
    await page.getByText("Compare it with").click();
    for (const id of ["eb", "bbbr", "hb"]) await page.locator(`input[value=${id}]`).check();
    await page.getByRole("radio", { name: "Equations" }).check();
    await button("Fit and compare").click();
    await page.locator(".working", { hasText: "Comparing" }).getByRole("button").click();
    await button("Try again").click();
    await page.locator(".leaderboard").waitFor({ timeout: 90_000 });
    // Playwright does not see Firefox's workers.
    if (!inFirefox && availableParallelism() > 1) expect(page.workers().length).toBeGreaterThan(2);
  });
});

test.skipIf(!browser)(
  "a shootout's score can be typed, and its kicks are shown and kept",
  async () => {
    const kicks = async (team) =>
      (await page.locator(`[data-team=${team}] button`).allTextContents())
        .join("")
        .replace(/\s/g, "");
    async function type(score) {
      for (const [at, label] of ["A's goals", "A's kicks", "B's goals", "B's kicks"].entries()) {
        await page.getByRole("spinbutton", { name: label }).press("ControlOrMeta+a");
        await page.keyboard.type(String(score[at]));
      }
      await button("Go to this score").click();
    }
    await open(PHONE);
    await go("Shootouts");
    await page.getByText("Type a score").click();
    await type([1, 1, 3, 3]);
    await seen("A cannot have scored 1 of 1");
    await type([2, 3, 1, 2]);
    await eventually(() => Promise.all([kicks("A"), kicks("B")])).toEqual(["✓✓✕", "✓✕"]);
    await button("Goal").click();
    await list("Pressure").selectOption("sartor");
    await page.reload();
    const { winA, lower, upper } = json(
      "shootout",
      "--a",
      "0.75",
      "--b",
      "0.75",
      "--pressure",
      "sartor",
      "--kicks",
      "111001",
    );
    const percent = (share) => `${(100 * share).toFixed(1)}%`;
    await eventually(() => page.locator("output").textContent()).toBe(percent(winA));
    expect(await page.locator(".interval").textContent()).toBe(
      `${percent(lower)} to ${percent(upper)}`,
    );
    expect(await fitsScreen()).toBe(true);
  },
);
