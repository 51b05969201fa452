import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseHTML } from "linkedom";
import { describe, expect, test } from "vitest";
import { file, json, REAL_DATA, refusal, scratch, spotkick } from "./spotkick.ts";

const page = (name) => parseHTML(readFileSync(join(scratch, name), "utf8")).document;
const NASTY = "<img src=x>&<script>";
const habit = (taker, side) =>
  Array.from({ length: 30 }, (_, kick) => `${taker},${kick % 5 ? "goal" : "saved"},right,${side}`);
const club = file(
  "club.csv",
  [
    "taker,outcome,foot,shot_side",
    ...habit(NASTY, "left"),
    ...habit("Ours Predictable", "right"),
  ].join("\n"),
);

describe("scout", () => {
  test("with no file uses the Wyscout kicks, and shrinks a short record", () => {
    const { takers, keepers, league, game } = json("scout", "--taker", "w. rooney");
    expect(keepers).toEqual([]);
    expect(takers[0]).toMatchObject({
      player: "W. Rooney",
      foot: "right",
      kicks: 7,
      counts: { left: 5 },
      dive: "either",
    });
    expect(takers[0].left.mean).toBeGreaterThan(league.right.left);
    expect(takers[0].left.mean).toBeLessThan(0.55);
    expect(game.value).toBeCloseTo(0.7748, 4);
    expect(refusal("scout", "--taker", "Rooney")).toMatch(/Did you mean "W. Rooney"/);
  });

  test("writes a page for each player of a team, with a keeper's goals saved", () => {
    const { takers, keepers } = json("scout", "--team", "England", "--out", "england.html");
    const [{ player, goalsSaved }] = keepers;
    expect({ player, ...goalsSaved }).toMatchObject({
      player: "J. Pickford",
      faced: 11,
      conceded: 7,
    });
    // The file's kicks are scored 72% of the time.
    expect(Math.abs(goalsSaved.saved - (11 * 0.72 - 7))).toBeLessThan(0.3);
    const goals = [...page("england.html").querySelectorAll(".goal")];
    expect(goals.map((goal) => goal.querySelectorAll(".kick").length)).toEqual([
      ...takers.map(({ kicks }) => kicks),
      11,
    ]);
  });

  test("keeps names as text", () => {
    spotkick("scout", club, "--out", "club.html");
    expect(page("club.html").querySelector("img, script")).toBeNull();
    expect(page("club.html").querySelector("h2").textContent).toContain(NASTY);
  });

  test("asks about a mirrored file, and its advice works", () => {
    const clean = spotkick("import", "bundled:wyscout").stdout;
    const swapped = clean.replace(/(left|right)(?=,(?:low|mid|high))/g, (side) =>
      side === "left" ? "right" : "left",
    );
    expect(refusal("scout", file("swapped.csv", swapped))).toMatch(/^Try: --mirror$/m);
    const shares = (...args) => json("scout", ...args, "--taker", "H. Kane").takers[0].left;
    expect(shares("swapped.csv", "--mirror")).toEqual(shares());
    expect(spotkick("rank", "swapped.csv").status).toBe(0);
  });

  test("refuses data that has no sides", () => {
    expect(refusal("scout", file("plain.csv", "taker,outcome\nA,goal\nB,saved"))).toMatch(
      /shot_side/,
    );
    expect(refusal("scout", "bundled:tier1")).toMatch(/one row per kick/);
  });
});

describe("plan", () => {
  const squads = [
    ...["--squad", file("ours.csv", "player\nOurs Predictable\nOurs Unknown")],
    ...[
      "--opponent",
      file(
        "theirs.csv",
        `Shirt,player,foot,status\n9,${NASTY},,on\n4,Theirs Lefty,L,on\n14,Theirs Substitute,,bench\n15,Theirs Injured,,out`,
      ),
    ],
  ];

  test("has a card of all who may kick, which JSON holds as the taker sees it and the table as the keeper does", () => {
    const { card, aims } = json("plan", "bundled:wyscout", club, ...squads);
    expect(card.map(({ number, foot, dive }) => [number, foot, dive])).toEqual([
      [9, "right", "left"],
      [4, "left", "either"],
      [14, null, "either"],
    ]);
    expect(aims.map(({ predictable }) => predictable)).toEqual([true, false]);
    const { stdout } = spotkick("plan", "bundled:wyscout", club, ...squads, "--verbose");
    expect(stdout).toMatch(/right +30 +your right/);
    expect(stdout).toMatch(
      /Ours Predictable has become predictable: 30 of his 30 match kicks went to the taker's right/,
    );
  });

  test("prints the card in the sheet from the keeper's view, with names as text", () => {
    spotkick("plan", "bundled:wyscout", club, ...squads, "--out", "sheet.html");
    const sheet = page("sheet.html");
    const [onPitch, bench] = sheet.querySelectorAll("main .keeper-card");
    expect(onPitch.getAttribute("width")).toBe("80mm");
    expect(
      [...onPitch.querySelectorAll("[class^=dive-]")].map(({ textContent }) => textContent),
    ).toEqual(["EITHER", "RIGHT"]);
    expect(bench.textContent).toContain("Substitute");
    expect(sheet.querySelector("img")).toBeNull();
  });

  test("has no card where the data has no sides", () => {
    expect(json("plan").card).toBeNull();
  });
});

test("backtest scores the sides alone where no shootout can be forecast", () => {
  const rows = ["2019", "2020"].flatMap((season) =>
    habit("A", "left").map((row) => `${row},${season}`),
  );
  const { winners, sides } = json(
    "backtest",
    file("two.csv", ["taker,outcome,foot,shot_side,season", ...rows].join("\n")),
  );
  expect(winners).toBeUndefined();
  expect(sides).toMatchObject({
    n: 30,
    accuracy: 1,
    league: expect.closeTo(-Math.log(31 / 33), 9),
  });
});

test("backtest uses the training of earlier seasons only", () => {
  const dated = (name, rows) =>
    file(name, ["taker,outcome,foot,shot_side,season", ...rows].join("\n"));
  const kicks = (taker, side, season) => habit(taker, side).map((row) => `${row},${season}`);
  const matches = dated("matches.csv", [
    ...kicks("Ann", "left", 2019),
    ...kicks("Bea", "right", 2020),
  ]);
  const loss = (...flags) => json("backtest", matches, ...flags).sides.logLoss;
  expect(loss("--training", dated("early.csv", kicks("Bea", "right", 2019)))).toBeLessThan(
    loss() - 0.3,
  );
  expect(loss("--training", dated("late.csv", kicks("Bea", "right", 2020)))).toBe(loss());
  // In a league of calendar years, June 2020 may be after the kicks of season 2020.
  const june = habit("Bea", "right").map((row) => `${row},2020-06-20`);
  expect(
    loss("--training", file("june.csv", ["taker,outcome,foot,shot_side,date", ...june].join("\n"))),
  ).toBe(loss());
  expect(refusal("backtest", matches, "--training", club)).toMatch(
    /date or season of each training kick/,
  );
});

test.runIf(REAL_DATA)(
  "on the USL's kicks the scouting forecasts better than the foot alone",
  () => {
    const { sides } = json(
      "backtest",
      join(REAL_DATA, "data/real/usl-kicks.csv"),
      "--from",
      "2020",
    );
    expect(sides).toMatchObject({
      n: 643,
      foot: expect.closeTo(0.9353, 3),
      league: expect.closeTo(0.9424, 3),
    });
    expect(sides.logLoss).toBeLessThan(0.932);
  },
);
