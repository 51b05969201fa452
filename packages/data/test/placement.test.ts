import { cellAt, createRandom, kickColumn } from "@spotkick/core";
import { describe, expect, test } from "vitest";
import {
  bundledSource,
  readDataset,
  readPlayerTable,
  readSquad,
  withSettings,
} from "../src/index.ts";

const file = (...lines) => ({ name: "a.csv", text: lines.join("\n") });
const read = (source, options) => readDataset([source].flat(), { needsSides: true, ...options });
const refusal = (source, options) =>
  read(source, options).then(
    () => expect.unreachable(),
    (error) => error,
  );
function cells({ data }, name) {
  const column = kickColumn(data, name);
  return column && Array.from(data.kicks.taker, (_, kick) => cellAt(column, kick));
}

/** Simulated: 100 takers, whose kicks are in metres as the taker sees them unless `write` changes that. */
function league(write = (y, z) => `${y},${z}`, seed = 1) {
  const random = createRandom("league", seed);
  const rows = Array.from({ length: 600 }, (_, kick) => {
    const [isLeft, u] = [kick % 5 === 0, random()];
    const y = (u < 0.52 ? -3 : u < 0.64 ? 0 : 3) * (isLeft ? -1 : 1) + 0.5;
    return `Taker ${kick % 100},${kick % 4 ? "goal" : "saved"},${isLeft ? "left" : "right"},${write(y, 0.5)}`;
  });
  return file("taker,outcome,foot,shot_y,shot_z", ...rows);
}

describe("words", () => {
  test("give a side, a height or both, however they are typed", async () => {
    const typed = [
      "LEFT",
      "r",
      "Center",
      "top right corner",
      "middle left",
      "unten links",
      "close-high-left",
      "high",
      "close-high",
      "",
      "ptr",
      "gc",
    ];
    const input = await read(
      file(
        "taker,outcome,shot_side",
        ...typed.map((text) => `A,missed,${text}`),
        "A,goal,low-centre",
      ),
    );
    expect(cells(input, "shot_side").join()).toBe(
      "left,right,centre,right,left,left,left,,,,right,centre,centre",
    );
    expect(cells(input, "shot_height").join()).toBe(",,,high,mid,low,high,high,high,,high,mid,low");
  });

  test("that name no side are refused with their line, but stop no job that needs no sides", async () => {
    const source = file("taker,outcome,shot_side", "A,goal,left", "B,goal,natural");
    expect((await refusal(source)).message).toMatch(
      /line 3: "natural" in column "shot_side" is not a known side/,
    );
    const input = await read(source, { needsSides: false });
    expect(cells(input, "shot_side")).toBeUndefined();
    expect(input.notes.join(" ")).toMatch(/where the kicks went were ignored/);
  });

  test("that contradict the coordinates are a question", async () => {
    const source = file("taker,outcome,shot_side,shot_y", "A,goal,left,3", "B,goal,right,-3");
    expect((await refusal(source)).message).toMatch(/2 kicks on opposite sides/);
    expect(cells(await read(source, { columns: { shot_y: "" } }), "shot_side")).toEqual([
      "left",
      "right",
    ]);
  });
});

describe("coordinates", () => {
  test("give sides and heights by thirds", async () => {
    const input = await read(
      file(
        "taker,outcome,shot_y,shot_z",
        "A,goal,-1.3,0.8",
        "A,goal,-1.2,0.9",
        "A,goal,1.2,1.6",
        "A,missed,5,1.7",
      ),
    );
    expect(cells(input, "shot_side")).toEqual(["left", "centre", "centre", "right"]);
    expect(cells(input, "shot_height")).toEqual(["low", "mid", "mid", "high"]);
  });

  test.each([
    ["centimetres", (y, z) => `${100 * y},${100 * z}`],
    ["feet", (y, z) => `${y / 0.305},${z / 0.305}`],
    ["statsbomb", (y, z) => `${40 + y / 0.915},${z / 0.915}`],
    ["opta", (y, z) => `${50 - (y * 4.8) / 3.66},${(z * 38) / 2.44}`],
    ["metres-from-post", (y, z) => `${y + 3.66},${z}`],
    ["share-of-goal", (y, z) => `${0.5 + y / 7.32},${z / 2.44}`],
  ])("in %s under our header are a question, whose first answer is right", async (units, write) => {
    expect((await refusal(league(write))).tries[0]).toEqual([
      { option: "shotUnits", value: units },
    ]);
    const [input, plain] = [await read(league(write), { shotUnits: units }), await read(league())];
    expect(cells(input, "shot_side")).toEqual(cells(plain, "shot_side"));
    expect(cells(input, "shot_y")[0]).toBeCloseTo(cells(plain, "shot_y")[0], 1);
  });

  test("of a save at StatsBomb are carried on to the goal line", async () => {
    const input = await read(
      file(
        "player,outcome,shot_end_location",
        'A,saved,"[117.0, 41.2, 0.4]"',
        'B,goal,"[120.0, 41.2, 0.4]"',
      ),
    );
    expect(cells(input, "shot_side")).toEqual(["right", "centre"]);
    expect(cells(input, "shot_y")[0]).toBeCloseTo(1.6 * 0.915, 2);
  });
});

describe("a mirrored file", () => {
  const mirrored = league((y, z) => `${-y},${z}`);

  test("is a question, and reads as the true one once it is answered", async () => {
    expect((await refusal(mirrored)).tries).toEqual([[{ option: "mirror", value: true }]]);
    expect((await read(mirrored, { mirror: true })).data.kicks).toEqual(
      (await read(league())).data.kicks,
    );
    expect(cells(await read(mirrored, { noMirror: true }), "shot_y")[0]).toBe(
      -cells(await read(league()), "shot_y")[0],
    );
  });

  test("is not seen in true files, nor in one taker's habit", async () => {
    for (let seed = 0; seed < 30; seed++) await read(league(undefined, seed));
    const habit = file(
      "taker,outcome,foot,shot_side",
      ...Array(45).fill("A,goal,right,right"),
      ...Array(15).fill("A,saved,right,right"),
    );
    expect(cells(await read(habit), "shot_side")).toHaveLength(60);
  });

  test("is turned without the true files beside it", async () => {
    const wyscout = cells(await read(bundledSource("wyscout")), "shot_side");
    const both = await read([bundledSource("wyscout"), mirrored], { mirror: true });
    expect(cells(both, "shot_side").slice(0, wyscout.length)).toEqual(wyscout);
    const statsBomb = {
      name: "c.csv",
      text: 'player,outcome,shot_end_location\nZed,goal,"[120, 37, 1]"',
    };
    const files = [statsBomb, mirrored, { ...league(undefined, 2), name: "b.csv" }];
    expect((await refusal(files, { combine: "add" })).tries).toEqual([
      [{ option: "mirror", value: true }],
    ]);
    const { notes } = await read(files, { mirror: true, combine: "add" });
    expect(notes.join(" ").match(/Swapped left and right in \S+/g)).toEqual([
      "Swapped left and right in a.csv.",
    ]);
  });
});

describe("dives", () => {
  test("that the saves prove to be the keeper's are turned round, with a remark", async () => {
    const input = await read(
      file(
        "taker,outcome,shot_side,dive",
        "A,saved,left,right",
        "B,saved,left,right",
        "C,saved,right,left",
        "D,goal,left,stayed",
      ),
    );
    expect(cells(input, "dive")).toEqual(["left", "left", "right", "centre"]);
    expect(input.notes.join(" ")).toMatch(/swapped in the dives/);
  });

  test("at Opta are the keeper's", async () => {
    const table = await read(file("player,outcome,goalMouthY,gk_dive_direction", "A,goal,54,Left"));
    expect(cells(table, "dive")).toEqual(["right"]);
    const event = (player, type, ...names) => ({
      player,
      type,
      qualifiers: names.map((displayName) => ({ type: { displayName } })),
    });
    const events = [
      event("A", "Goal", "Penalty", "LowLeft"),
      event("K", "PenaltyFaced", "Penalty", "MissLeft"),
      event("B", "Goal", "Penalty"),
    ];
    const feed = await read({ name: "a.json", text: JSON.stringify(events) });
    expect([cells(feed, "shot_side"), cells(feed, "dive")]).toEqual([
      ["left", undefined],
      ["right", undefined],
    ]);
  });
});

test("a squad and a table of players give feet, and a squad shirt numbers", async () => {
  const source = file(
    "No.,Name,Preferred foot",
    "7,Ada Archer,L",
    "#10,Bea Baker,Right foot",
    ",Cy Cooper,both",
  );
  expect((await readSquad(source)).squad.map(({ number, foot }) => [number, foot])).toEqual([
    [7, "left"],
    [10, "right"],
    [undefined, undefined],
  ]);
  const input = await read(file("taker,outcome", "Ada Archer,goal", "Bea Baker,saved"), {
    join: [await readPlayerTable(source)],
  });
  expect(cells(input, "foot")).toEqual(["left", "right"]);
});

describe("a club's own words", () => {
  test("are read, and those that say whose left they mean are never mirrored", async () => {
    const source = file(
      "Player,Result,Where,Keeper went",
      "A,goal,BL,wrong way",
      "A,saved,keeper's left,right way",
      "A,goal,panenka,wrong way",
      "A,goal,left of centre,didn't move",
      "A,goal,right down the middle,GK right",
    );
    const input = await read(source);
    expect(["shot_side", "shot_height", "dive"].map((name) => cells(input, name).join())).toEqual([
      "left,right,centre,left,centre",
      "low,,,,",
      "right,right,,centre,left",
    ]);
    expect(cells(await read(source, { mirror: true }), "shot_side").join()).toBe(
      "right,right,centre,right,centre",
    );
    const headed = await read(
      file("Player,Result,Shot side (keeper's view),Dive (keeper's view)", "A,goal,left,right"),
    );
    expect([cells(headed, "shot_side"), cells(headed, "dive")]).toEqual([["right"], ["left"]]);
  });

  test("that are unknown are all asked about at once, however many they are", async () => {
    const source = file(
      "Player,Result,Side",
      "A,goal,left",
      "A,goal,tunnel",
      "A,saved,dugout",
      "A,goal,tunnel",
    );
    expect((await refusal(source)).questions.map(({ key }) => key)).toEqual([
      "tunnel",
      "dugout",
      "shot_side",
    ]);
    expect(
      cells(await read(source, { sides: { Tunnel: "right", dugout: "skip" } }), "shot_side").join(),
    ).toBe("left,right,,right");
  });

  test("under an unknown header are mentioned", async () => {
    const { notes } = await read(file("Player,Result,Wohin", "A,goal,left", "B,saved,right"));
    expect(notes.join(" ")).toMatch(/Did not use the sides in "Wohin"/);
  });
});

test("WhoScored's match centre names its players and teams", async () => {
  const events = [
    {
      teamId: 1,
      playerId: 9,
      type: { displayName: "Goal" },
      qualifiers: [{ type: { displayName: "Penalty" } }],
    },
  ];
  const centre = {
    playerIdNameDictionary: { 9: "Ada Archer" },
    home: { teamId: 1, name: "Reds" },
    events,
  };
  const { takers } = (await read({ name: "a.json", text: JSON.stringify(centre) })).data;
  expect([takers.name, takers.teams]).toEqual([["Ada Archer"], [["Reds"]]]);
});

test("a few coordinates in other units are queried", async () => {
  const kicks = (...points) =>
    file("taker,outcome,shot_y,shot_z", ...points.map((point) => `A,goal,${point}`));
  expect((await refusal(kicks(",120", ",30"))).message).toMatch(/"shot_z" runs from 30 to 120/);
  const shares = kicks("0.1,", "0.12,", "0.9,");
  expect((await refusal(shares)).tries).toEqual([
    [{ option: "shotUnits", value: "share-of-goal" }],
  ]);
  expect(cells(await read(shares, { shotUnits: "metres" }), "shot_y")).toEqual([0.1, 0.12, 0.9]);
  expect((await refusal(kicks("0.4,", "1,", "3.6,"))).message).toMatch(/in only one part of it/);
});

test("a column that is constant within takers is never a side, nor offered as one", async () => {
  const rows = Array.from(
    { length: 24 },
    (_, kick) => `T${kick % 4},${kick % 5 ? "goal" : "saved"},${kick % 4 ? "R" : "L"}`,
  );
  const headed = (title) => file(`taker,outcome,${title}`, ...rows);
  expect(cells(await read(headed("Side")), "shot_side")).toBeUndefined();
  expect((await read(headed("Bein"))).notes.join(" ")).not.toContain("shot_side");
  expect((await refusal(headed("Bein"), { columns: { shot_side: "Bein" } })).message).toContain(
    "seems to be the kicking foot",
  );
});

test("zones 1 to 9 are a question, whose advice is three rows from the top left", async () => {
  const source = file(
    "taker,outcome,Zone,Keeper,OnTarget",
    "A,1,1,L,1",
    "B,1,8.0,R,1",
    "C,0,9,R,1",
    "D,0,3,C,0",
  );
  const input = await read(source, withSettings({}, (await refusal(source)).tries[0]));
  expect(
    ["shot_side", "shot_height", "dive", "outcome"].map((name) => cells(input, name).join()),
  ).toEqual([
    "left,centre,right,right",
    "high,low,low,high",
    "left,right,right,centre",
    "goal,goal,saved,missed",
  ]);
});

test("FotMob's y is the place on the pitch, and its crossing grows to the taker's left", async () => {
  const input = await read(
    file(
      "player,event_type,situation,shot_x,shot_y,goal_crossed_y,goal_crossed_z",
      "A,Goal,Penalty,94,34,36.5,0.2",
    ),
  );
  expect([cells(input, "shot_y"), cells(input, "shot_side")]).toEqual([[-2.5], ["left"]]);
});

test("takers who each keep to one corner keep their sides beside a column of feet that differs", async () => {
  const rows = Array.from(
    { length: 24 },
    (_, kick) => `T${kick % 4},goal,right,${kick % 2 ? "R" : "L"}`,
  );
  expect(cells(await read(file("taker,outcome,Foot,Side", ...rows)), "shot_side")).toHaveLength(24);
});
