import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sum } from "@spotkick/core/math";
import { describe, expect, it } from "vitest";
import { advice, read, readAsUser, refusal, source } from "./reading.ts";

const folder = process.env.SPOTKICK_REAL_DATA;
const real = (name) => source(readFileSync(join(folder, "data", name)), name);

describe.skipIf(!folder)("real files", () => {
  it.each([
    ["exports/fbref-two-headers.csv", { taken: 3549, scored: 2756, players: 826 }],
    ["exports/fbref-repeated-headers.csv", { taken: 551, scored: 441 }],
    ["exports/fbref-html.xls", { taken: 84, scored: 70 }],
    ["exports/fbref-keepers.csv", { taken: 697, scored: 553, saved: 104, missed: 40 }],
    ["exports/understat-shots.csv", { taken: 110, scored: 85, saved: 18, players: 47 }],
    ["exports/euro2024-kicks.csv", { taken: 2913, scored: 2351 }],
    ["exports/bundesliga-german-labels.csv", { taken: 4599, scored: 3432, saved: 856 }],
    ["exports/world-cup-shootout-kicks.csv", { taken: 396, scored: 280, players: 350 }],
    ["real/bundesliga-kicks.csv", { taken: 4599, scored: 3432, players: 923 }],
    ["real/baseball-careers.csv", { players: 20_995 }],
  ])("%s", async (name, expected) => {
    const keepers = name.includes("keepers");
    const { data } = await read(real(name), { keepers });
    const totals = keepers ? data.keepers : data.takers;
    const found = (key) => (key === "players" ? totals.id.length : sum(totals[key]));
    expect(Object.keys(expected).map(found)).toEqual(Object.values(expected));
    expect(data.kicks?.kick).toBeUndefined();
  });

  it.each([
    [
      "whoscored",
      { taken: 11, saved: 2, withKeeper: 11, left: 7, right: 3, diveLeft: 5, diveRight: 6 },
    ],
    // Counted by the link from each keeper's event to its shot, which is qualifier 233.
    ["whoscored-table.csv", { taken: 12, withKeeper: 12, left: 4, diveLeft: 5, diveRight: 7 }],
    [
      "wyscout-events.json",
      { taken: 68, scored: 48, saved: 15, withKeeper: 68, left: 32, right: 20 },
    ],
    ["fotmob-shots.csv", { taken: 32, scored: 25, left: 16, right: 10 }],
  ])("feeds/%s", async (name, counts) => {
    const files = name.includes(".")
      ? [name]
      : readdirSync(join(folder, "data/feeds", name)).map((file) => `${name}/${file}`);
    expect(await readAsUser(files.map((file) => real(`feeds/${file}`)))).toMatchObject({
      asked: false,
      counts,
    });
  });

  it("refuses rates per 90 minutes, for their encoding and then as counts", async () => {
    const file = real("exports/per-90-rates.csv");
    expect(await refusal(read(file))).toContain("not UTF-8");
    expect(await refusal(read(file, { encoding: "windows-1252" }))).toContain("not a whole number");
  });

  it("counts the cups' shootouts once beside all the European kicks, and asks about Wyscout's", async () => {
    const europe = real("real/europe-kicks.csv");
    expect((await read([europe, real("real/europe-cup-shootouts.csv")])).rows).toHaveLength(47_000);
    expect(await advice(read([europe, real("open/wyscout-kicks.csv")]))).toEqual(["combine=merge"]);
  });

  it("counts the Bundesliga's kicks once from two sources", async () => {
    const files = ["real/bundesliga-kicks.csv", "exports/bundesliga-german-labels.csv"];
    expect((await read(files.map(real))).rows).toHaveLength(4599);
  });
});
