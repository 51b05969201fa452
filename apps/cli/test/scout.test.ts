import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom } from "@spotkick/core";
import { drawNormal, logistic, mean } from "@spotkick/core/math";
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
      ...takers.toSorted((a, b) => b.estimate.mean - a.estimate.mean).map(({ kicks }) => kicks),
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

  test("gives any kicks a page, with links to the clips and a line for whoever has none", () => {
    const rows = [
      "Ann,Kim,goal,2021,0,https://example.org/1?a=1&b=2",
      "Ann,Kim,saved,2021,0,javascript:alert(1)",
      "Ann,Lee,missed,2022,1,",
    ];
    const log = file(
      "plain.csv",
      ["taker,keeper,outcome,season,shootout,video", ...rows].join("\n"),
    );
    const named = ["--taker", "Ann", "--taker", "Zoe Unheard", "--keeper", "Kim"];
    const { takers, keepers, goalMap } = json("scout", log, ...named, "--out", "plain.html");
    expect(takers[0]).toMatchObject({
      left: null,
      counts: null,
      dive: null,
      trend: { verdict: "unknown" },
    });
    expect(takers[0].seasons).toMatchObject([
      { season: 2021, taken: 2, scored: 1, saved: 1, missed: 0 },
      { season: 2022, taken: 1, missed: 1, inPlay: { taken: 0 }, inShootouts: { taken: 1 } },
    ]);
    expect([keepers[0].goalsSaved.faced, keepers[0].goalsPrevented, goalMap]).toEqual([
      2,
      null,
      null,
    ]);
    const document = page("plain.html");
    const all = (selector) => [...document.querySelectorAll(selector)];
    expect(all("h2").map(({ textContent }) => textContent)).toEqual(["Ann", "Kim, in goal"]);
    expect(new Set(all("td a").map((link) => link.getAttribute("href")))).toEqual(
      new Set(["https://example.org/1?a=1&b=2"]),
    );
    expect(document.body.textContent).toContain("No kicks in the data: Zoe Unheard.");
    expect(refusal("scout", "bundled:tier1")).toMatch(/one row per kick/);
  });

  test("puts the best of a shortlist first, and names them", () => {
    const faced = (keeper, saves) =>
      Array.from(
        { length: 80 },
        (_, kick) => `Taker ${kick},${keeper},${kick < saves ? "saved" : "goal"}`,
      );
    const rows = [...faced("Sieve", 8), ...faced("Wall", 40), ...faced("Plain", 18)];
    const log = file("keepers.csv", ["taker,keeper,outcome", ...rows].join("\n"));
    const { stdout } = spotkick("scout", log, "--keeper", "Sieve", "--keeper", "Wall");
    expect(stdout).toMatch(
      /^Wall is probably the best of these 2 \(99%\).*^Wall +40\/80.*^Sieve/ms,
    );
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
    expect(stdout).toMatch(/^ +9 .* your right +your right +30 match kicks/m);
    expect(stdout).toMatch(
      /Ours Predictable has become predictable: 30 of 30 match kicks went to the taker's right/,
    );
  });

  test("prints the card in the sheet from the keeper's view, with names as text", () => {
    spotkick("plan", "bundled:wyscout", club, ...squads, "--out", "sheet.html");
    const sheet = page("sheet.html");
    const [onPitch, bench] = sheet.querySelectorAll("main .keeper-card");
    expect(onPitch.getAttribute("width")).toBe("80mm");
    const [read, drawn] = onPitch.querySelectorAll("[class^=dive-]");
    expect([read.textContent, read.getAttribute("class")]).toEqual(["RIGHT", "dive-right"]);
    expect(drawn.getAttribute("class")).toMatch(/ drawn$/);
    expect(bench.textContent).toContain("Substitute");
    expect(sheet.querySelector("img")).toBeNull();
  });

  test("has no card where the data has no sides, unless the coach has a call of their own", () => {
    expect(json("plan").card).toBeNull();
    const list = file(
      "calls.csv",
      "player,Keeper goes,note\nMarco Reus,Left,<b>Waits</b>\nMax Kruse,,",
    );
    const { card } = json("plan", "--squad", "ours.csv", "--opponent", list, "--out", "calls.html");
    expect(card).toMatchObject([
      { player: "Max Kruse", drawn: true },
      { player: "Marco Reus", call: "right", drawn: false, note: "<b>Waits</b>" },
    ]);
    const drawn = page("calls.html").querySelector("main .keeper-card");
    expect(drawn.textContent).toContain("Coach's call. <b>Waits</b>");
    expect(drawn.querySelector(".dive-left:not(.drawn)").textContent).toBe("LEFT");
  });
});

describe("the wrong way", () => {
  /** Simulated at the published figures: an intercept of 0.23, and sds of 0.31 for takers and 0.15 for keepers. */
  function simulate(seed) {
    const random = createRandom("wrong way", seed);
    const effects = (count, sd) => Array.from({ length: count }, () => sd * drawNormal(random));
    const [takers, keepers] = [effects(300, 0.31), effects(100, 0.15)];
    const rows = Array.from({ length: 6000 }, (_, kick) => {
      const [taker, keeper] = [kick % 300, Math.floor(100 * random())];
      const [side, other] = random() < 0.5 ? ["left", "right"] : ["right", "left"];
      const isWrong = random() < logistic(0.23 + takers[taker] + keepers[keeper]);
      const outcome = isWrong || random() < 0.65 ? "goal" : "saved";
      return `T${taker},K${keeper},${outcome},${side},${isWrong ? other : side}`;
    });
    const log = file("duels.csv", ["taker,keeper,outcome,shot_side,dive", ...rows].join("\n"));
    return { log, takers };
  }

  test("ranks takers with 95% intervals that cover 93 to 97%", () => {
    const covered = [1, 2, 3, 4].flatMap((seed) => {
      const { log, takers } = simulate(seed);
      return json("rank", log, "--skill", "wrong-way").players.map(({ player, lower, upper }) => {
        const truth = logistic(0.23 + takers[Number(player.slice(1))]);
        return Number(lower < truth && truth < upper);
      });
    });
    expect(mean(covered)).toBeGreaterThan(0.93);
    expect(mean(covered)).toBeLessThan(0.97);
  });

  test("counts a keeper who stays as centre, ranks keepers the other way, and marks the card", () => {
    const kicks = (taker, keeper, count, side, dive) =>
      Array(count).fill(`${taker},${keeper},${side === dive ? "saved" : "goal"},${side},${dive}`);
    const rows = [
      ...kicks("Sly", "Early", 20, "left", "centre"),
      ...kicks("Sly", "Late", 20, "right", "left"),
      ...kicks("Plain", "Early", 20, "left", "right"),
      ...kicks("Plain", "Late", 20, "centre", "centre"),
      ...kicks("Open", "Late", 20, "left", "left"),
      ...kicks("Open", "Late", 5, "left", ""),
    ];
    const log = file("sly.csv", ["taker,keeper,outcome,shot_side,dive", ...rows].join("\n"));
    const records = (...flags) =>
      json("rank", log, "--skill", "wrong-way", ...flags).players.map(
        ({ player, scored, taken }) => `${player} ${scored}/${taken}`,
      );
    expect(records()).toEqual(["Sly 40/40", "Plain 20/40", "Open 0/20"]);
    expect(records("--keepers")).toEqual(["Late 20/60", "Early 40/40"]);
    const lists = [
      "--squad",
      file("one.csv", "player\nOpen"),
      "--opponent",
      file("two.csv", "player\nSly\nPlain"),
    ];
    const { card } = json("plan", log, ...lists, "--out", "sly.html");
    expect(card.map(({ wrongWay }) => wrongWay.isGood)).toEqual([true, false]);
    expect(page("sly.html").querySelector("main .keeper-card").textContent).toContain(
      "wrong way (40 of 40)",
    );
    expect(refusal("rank", club, "--skill", "wrong-way")).toMatch(/shot_side and dive/);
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
    /training kicks have no date or season/,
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

test("a squad with everyone out is refused, and not taken for no squad", () => {
  const squad = file("all-out.csv", "player,status\nH. Kane,out\n");
  expect(refusal("scout", "--squad", squad)).toContain("nobody to scout");
});
