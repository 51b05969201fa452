import { describe, expect, it } from "vitest";
import { readDataset } from "../src/index.ts";
import { advice, lines, questions, read, readAsUser, refusal, source } from "./reading.ts";

const column = async (header, cells, key, options = {}) => {
  const text = `taker\toutcome\t${header}\n${cells.map((cell) => `A\tgoal\t${cell}\n`).join("")}`;
  return (await read(text, options)).rows.map((row) => row[key]);
};

describe("outcomes", () => {
  it("are read in English and German", async () => {
    const { rows } = await read(
      "Schütze,Ergebnis\nA,Tor\nA,GEHALTEN\nA,drüber\nA,Off T\nA,no goal\nA,1.0\n",
    );
    expect(rows.map(({ outcome }) => outcome).join(" ")).toBe(
      "goal saved missed missed failed goal",
    );
  });

  it("can be mapped, and the error shows how", async () => {
    const text = "taker,outcome\nA,goal\nA,fanget\nA,retaken\n";
    expect(await refusal(read(text))).toMatch(/line 3: "fanget".*"retaken"/);
    expect(await questions(read(text))).toContain("fanget: goal, saved, missed, failed, skip");
    const { records, notes } = await read(text, { outcomes: { Fanget: "saved", retaken: "skip" } });
    expect(records).toEqual(["A 1/2"]);
    expect(notes).toContain("1 row with an outcome that does not count");
  });

  it.each([
    ["Over the goal", "missed"],
    ["À côté du but", "missed"],
    ["In off the post", "goal"],
    ["Netted", "goal"],
    ["acertou", "goal"],
  ])("read %s as %s", async (word, outcome) => {
    expect((await read(`taker,outcome\nA,${word}\nA,saved\n`)).rows[0].outcome).toBe(outcome);
  });

  it.each([
    [12, ["stolpe"], ["stolpe=failed"]],
    [12, ["stolpe", "retaken"], ["stolpe=failed retaken=skip"]],
    [4, ["stolpe"], []],
    [12, ["stolpe", "bagged"], []],
    [12, ["Panenka"], []],
    [12, ["Gol no canto"], []],
    [12, ["saved", "bagged"], []],
  ])("beside %i goals, %j gets the advice %j", async (goals, words, tries) => {
    const rows = [...Array(goals).fill("goal"), ...words].map((word) => `A,${word}\n`);
    expect(await advice(read(`taker,outcome\n${rows.join("")}`))).toEqual(tries);
  });

  it("keep the kicks that have a tick under neither goal nor saved", async () => {
    const { counts } = await readAsUser(
      lines("Player,Goal,Saved / A,x, / B,x, / C,,x / D,, / A,x, / B,x,"),
    );
    expect(counts).toMatchObject({ taken: 6, scored: 4, saved: 1 });
  });

  it("are not taken from the first of a row's several kicks", async () => {
    const text = lines(
      "Player,Kick 1,Kick 2 / Ada,Goal,Goal / Bo,Saved, / Cy,Goal, / Di,Goal,Goal",
    );
    expect(await refusal(read(text))).toContain('several kicks, under "Kick 1" and "Kick 2"');
  });

  it("are not taken from a keeper's successes", async () => {
    const text = `Keeper,Taker,Success\n${"K,A,1\nK,B,0\nK,C,0\nK,A,0\nK,B,0\n".repeat(6)}`;
    expect(await refusal(read(text))).toContain("marks the keeper's saves");
    const few = lines("Keeper,Taker,Success / K,A,1 / K,B,0 / K,C,0");
    expect(await refusal(read(few))).toContain("marks the keeper's saves");
    const { records } = await read(text, { outcomes: { 1: "saved", 0: "goal" } });
    expect(records).toEqual(["A 6/12", "B 12/12", "C 6/6"]);
  });

  it("may be crosses and blanks, on request", async () => {
    const text = `taker,scored\n${"A,x\nB,x\nC,x\nB,\n".repeat(20)}`;
    expect(await advice(read(text))).toEqual(["x=goal =failed"]);
  });

  it("that are missing are reported, and never taken for the failures of a column of ticks", async () => {
    const { notes } = await read("taker,outcome\nA,goal\nB,Not Available\n,saved\nC,\n");
    expect(notes).toMatch(/1 row with a single cell.*2 rows with no outcome \("Not Available"\)/);
    expect(await refusal(read("taker,team,scored\nA,X,yes\nB,X,\n"))).toContain("marks only goals");
    expect(await refusal(read("taker,scored\nA,yes\nB,\n"))).toContain("marks only goals");
  });
});

describe("a taker who is named once for several kicks", () => {
  it("is followed through ditto marks", async () => {
    const { records } = await read(
      lines("taker,outcome / A,goal / 〃,saved / B,goal / ditto,goal"),
    );
    expect(records).toEqual(["A 1/2", "B 2/2"]);
  });

  it("does not lose the kicks below his name", async () => {
    const text = lines("taker,day,outcome / A,1,goal / ,2,saved / ,3,goal / B,1,goal / ,2,goal");
    expect(await refusal(read(text))).toMatch(/line 3.*Repeat the name/);
    const ours = lines("taker,team,outcome / A,X,goal / ,Y,saved / B,X,goal / ,Y,goal");
    expect((await read(ours)).records).toEqual(["A 1/1", "B 1/1"]);
  });
});

describe("a setting that has nothing to act on", () => {
  const totals = "player,taken,scored\nA,4,3\n";

  it.each([
    { mirror: true },
    { noMirror: true },
    { shotUnits: "yards" },
    { sides: { near: "left" } },
    { dateOrder: "dmy" },
    { outcomes: { stolpe: "missed" } },
  ])("%j is refused, unless it is a file's standing reading", async (reading) => {
    expect(await refusal(read(totals, reading))).toMatch(/^a.csv .*, so /);
    expect((await read({ ...source(totals), reading })).records).toEqual(["A 3/4"]);
  });

  it("may be a rule for combining one file", async () => {
    expect(await refusal(read(totals, { combine: "add" }))).toContain("nothing to combine");
  });
});

describe("dates and seasons", () => {
  it.each([
    "2020-03-14",
    "2020/3/14",
    "20200314",
    "14.03.2020",
    "14/3/20",
    "3/14/2020",
    "14 März 2020",
    "14 de marzo de 2020",
    "14 mars 2020",
    "14 mrt 2020",
    "Sat, Mar 14th, 2020",
    "2020-03-14T18:30:00Z",
    "43904",
    "1584210600",
    "1584210600000",
  ])("reads %s", async (cell) => {
    expect(await column("date", [cell], "date")).toEqual(["2020-03-14"]);
  });

  it("asks whether the day or the month comes first, unless another date tells", async () => {
    expect(await questions(column("match date", ["01/02/2024"], "date"))).toEqual([
      "dateOrder: dmy, mdy",
    ]);
    expect(await advice(column("date", ["01/02/2024"], "date"))).toEqual([]);
    const rising = ["01/02/2024", "01/09/2024", "02/03/2024", "03/01/2024"];
    expect((await advice(column("date", rising, "date")))[0]).toBe("dateOrder=mdy");
    expect(await column("date", ["01/02/2024"], "date", { dateOrder: "mdy" })).toEqual([
      "2024-01-02",
    ]);
    expect(await column("date", ["01/02/2024", "13/02/2024"], "date")).toEqual([
      "2024-02-01",
      "2024-02-13",
    ]);
    expect(await refusal(column("date", ["2023-02-29"], "date"))).toContain(
      "not a day of the calendar",
    );
  });

  it("reads a season as the year in which it began", async () => {
    const cells = ["2019", "2019.0", "2019/20", "2019-2020", "19/20", "Saison 2019/20", "2,019"];
    expect(await column("season", [...cells, "63/64", "1999/00"], "season")).toEqual([
      ...cells.map(() => 2019),
      1963,
      1999,
    ]);
  });

  it("tells codes such as 1920 from years", async () => {
    expect(await column("season", ["1920", "2021", "2223", "910"], "season")).toEqual([
      2019, 2020, 2022, 2009,
    ]);
    expect(await column("season", ["2021", "2022"], "season")).toEqual([2021, 2022]);
    expect(await column("season", ["2021"], "season")).toEqual([2021]);
    expect(await column("season\tdate", ["2021\t2020-10-03"], "season")).toEqual([2020]);
    expect(await column("Season_End_Year", ["2021"], "season")).toEqual([2020]);
  });
});

it.each([
  ["kickoff", "15:30"],
  ["year", "first"],
  ["kick", "left"],
  ["type", "panenka"],
  ["period", "second half"],
  ["attempts\tgoals", "1\t7"],
  ["team\tteam", "X\tY"],
])("an extra column %j does no harm", async (header, cell) => {
  expect(await column(header, [cell, cell], "outcome")).toEqual(["goal", "goal"]);
});

describe("a table of all shots", () => {
  it.each([
    "id,result,player,situation\n1,Goal,A,Penalty\n2,BlockedShot,A,OpenPlay\n3,SavedShot,A,Penalty",
    "type,player,shot_type,shot_outcome\nShot,A,Penalty,Goal\nPass,A,,\nShot,A,Free Kick,Goal\nShot,A,Penalty,Post",
    "player,is_penalty,outcome\nA,True,goal\nA,False,goal\nA,True,saved",
    ",,,SCA 1,SCA 1\nMinute,Player,Outcome,Player,Event\n3,A (pen),Goal,B,Fouled\n9,A,Blocked,C,Pass\n80,A (pen),Saved,,",
  ])("is cut down to its penalties: %j", async (text) => {
    const { records, notes } = await read(text);
    expect(records).toEqual(["A 1/2"]);
    expect(notes).toContain("not penalties");
  });

  it("is refused where nothing marks the penalties, unless the user insists", async () => {
    const text = `player,result\nA,goal\n${"A,saved\n".repeat(30)}`;
    expect(await refusal(read(text))).toContain("list of all shots");
    expect(await advice(read(text))).toEqual([]);
    const { notes } = await read(text, { columns: { outcome: "result" } });
    expect(notes).toContain("that every row is a penalty");
  });

  it("gives teams from the home and away side, and flags shootouts", async () => {
    const { rows, records } = await read(
      "player,result,h_a,h_team,a_team,period\nA,Goal,h,Köln,Mainz,2\nA,Goal,a,Mainz,KOLN,5\n",
    );
    expect(records).toEqual(["A 2/2"]);
    expect(rows).toMatchObject(
      [0, 1].map((shootout) => ({ team: "Köln", opponent: "Mainz", shootout })),
    );
  });
});

describe("repeated kicks", () => {
  const dated = (...days) =>
    `date,taker,outcome\n${days.map((day) => `2020-01-0${day},A,goal\n`).join("")}`;

  it("are separate within a file, unless they share a kick id", async () => {
    expect((await read(dated(1, 1))).records).toEqual(["A 2/2"]);
    const { records, notes } = await read("kick_id,taker,outcome\n1,A,goal\n1,A,goal\n2,A,goal\n");
    expect(records).toEqual(["A 2/2"]);
    expect(notes).toContain("1 row repeating a kick id");
  });

  it("count once where a file is given twice", async () => {
    const { records, notes } = await read([
      "taker,outcome\nA,goal\nA,saved",
      "Player;Result\na;Saved\na;Goal",
    ]);
    expect(records).toEqual(["A 1/2"]);
    expect(notes).toContain("2 rows already in another file");
  });

  it("count once where files overlap", async () => {
    const { records, notes } = await read([dated(1, 2, 2), dated(2, 2, 2, 3)]);
    expect(records).toEqual(["A 5/5"]);
    expect(notes).toContain("2 rows already in another file");
  });

  it("are a question where nothing can tell", async () => {
    const files = ["taker,outcome\nA,goal", "taker,outcome\nA,goal\nA,saved"];
    expect(await questions(read(files))).toEqual(["combine: add, merge, replace"]);
    expect((await read(files, { combine: "add" })).records).toEqual(["A 2/3"]);
    expect((await read(files, { combine: "replace" })).records).toEqual(["A 1/2"]);
  });

  it("are added to totals from another file", async () => {
    expect((await read([dated(1, 2), "player,taken,scored\na,3,1"])).records).toEqual(["A 3/5"]);
  });
});

it("takes no yes or no for a team, and mentions unused names and dates", async () => {
  const { data, notes } = await read(
    lines(
      "taker,outcome,Team,When,Faced / A,goal,yes,2024-01-21,Kim Lee / B,saved,no,2024-01-22,Lou Ames",
    ),
  );
  expect(data.kicks.team).toBeUndefined();
  expect(notes).toMatch(/dates in "When".*names in "Faced"/);
});

it("refuses JSON that is nested without end", async () => {
  const text = `[{"taker":"A","outcome":"goal","x":${"[".repeat(50_000)}${"]".repeat(50_000)}}]`;
  expect(await refusal(read(text))).toContain("nested too deeply");
});

it("says why each column has its role", async () => {
  const { readings } = await readDataset([source("Name,Result,kick,xg\nAda,goal,left,0.8")]);
  expect(readings[0].columns.map(({ field, why }) => `${field}: ${why}`)).toEqual([
    "taker: its header may mean this role, and its cells fit the role",
    "outcome: its header may mean this role, and its cells fit the role",
    "undefined: its header suggests kick, but its cells do not fit that",
    "undefined: its header matches no role, or another column already has that role",
  ]);
});
