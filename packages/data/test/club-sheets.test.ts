import { describe, expect, it } from "vitest";
import { readDataset } from "../src/index.ts";
import { advice, lines, questions, read, refusal, source } from "./reading.ts";

describe("the season of totals", () => {
  const file = lines("player,year,taken,scored / Al,2019/20,3,2 / Bo,2021/22,2,2");

  it.each(["year", "season"])("is a covariate when asked for as %s", async (name) => {
    const { data } = await read(file, { needsCovariates: [name] });
    expect([...data.takers.covariates[name]]).toEqual([2019, 2021]);
  });

  it("is otherwise no covariate, unless earlier data has it as one", async () => {
    expect((await read(file)).data.takers.covariates).toEqual({});
    const { data } = await read(file, { needsCovariates: ["year"] });
    const next = lines("player,year,taken,scored / Cy,2023,4,3");
    const both = await read(next, { earlier: [{ name: "fit.json", data }] });
    expect([...both.data.takers.covariates.year]).toEqual([2019, 2021, 2023]);
  });
});

describe("a training sheet with a column for each session", () => {
  const training = (text) => read({ ...source(lines(text)), role: "training" });

  it.each([
    "Tue,Thu",
    "3/9,5/9",
    "2024-09-03,2024-09-05",
    "Pens,Pens",
    "1,2",
    "Week 1,Week 2",
    "3rd Sep,Tue 1 Oct",
  ])("is added up under %s", async (titles) => {
    const { records, notes } = await training(
      `Name,${titles} / Al,4/5,3/5 / Bo,5/5, / Cy,-,4/6 / Di,2/4,1/2`,
    );
    expect(records).toEqual(["Al 7/10", "Bo 5/5", "Cy 4/6", "Di 3/6"]);
    expect(notes).toContain("Added up each player's goals and kicks");
  });

  it.each(["Week", "Total"])("does not count the sum under %s twice", async (title) => {
    const { records } = await training(`Name,Tue,Thu,${title} / Al,4/5,3/5,7/10 / Bo,5/5,,5/5`);
    expect(records).toEqual(["Al 7/10", "Bo 5/5"]);
  });

  it("leaves out other kicks beside a column of penalties", async () => {
    const { records } = await training("Name,Penalties,Corners / Al,4/5,1/5 / Bo,5/5,2/5");
    expect(records).toEqual(["Al 4/5", "Bo 5/5"]);
  });

  it.each([
    ["Al,6/5,3/5 / Bo,4/5,4/5", "line 2: scored (6) is more than taken (5)"],
    ["Al,4/5,3/5 / Bo,4/5,ill", "Leave it blank"],
    ["Al,04-May,03-May / Bo,05-May,02-May", 'write it as "4 of 5"'],
  ])("refuses %s", async (rows, message) => {
    expect(await refusal(training(`Name,Tue,Thu / ${rows}`))).toContain(message);
  });

  it.each([
    "Name,Mon,Wed,Week 1,Fri / Al,4/5,3/5,7/10,1/2 / Bo,5/5,2/5,7/10,2/2",
    "Name,Mon,Wed,Sum / Al,4/5,3/5,7/10 / Bo,5/5,2/5,8/10",
    "Name,Mon,Wed,Attendance / Al,4/5,3/5,2/2 / Bo,5/5,,1/2",
    "Name,Penalties,Week 2,Week 3 / Al,4/5,3/5,2/2 / Bo,5/5,2/5,1/2",
  ])("is not added up if a column may be no session: %s", async (text) => {
    expect(await refusal(training(text))).toContain("not clear which are sessions");
  });

  it("does not drop a session at which few kicked", async () => {
    const absent = ["Bo", "Cy", "Di", "Ed"].map((name) => `${name},4/5,3/5,x`).join(" / ");
    expect(await refusal(training(`Name,Mon,Wed,Fri / Al,4/5,3/5,5/5 / ${absent}`))).toContain(
      "Leave it blank",
    );
  });

  it("is asked about if it is given as match kicks", async () => {
    const file = lines("Name,Tue,Thu / Al,4/5,3/5 / Bo,5/5,2/5");
    expect(await questions(read(file))).toEqual(["record: Tue, Thu"]);
    expect(await advice(read(file))).toEqual([]);
  });
});

it.each(["Keeper,Faced,Saved", "GK,Pens faced,Saves"])(
  "asks whether the kicks not saved were goals, under %s",
  async (header) => {
    const file = lines(`${header} / Al,20,5 / Bo,12,2`);
    expect(await questions(read(file, { keepers: true }))).toEqual(["missed: "]);
    expect(await advice(read(file, { keepers: true }))).toEqual([]);
    const { data } = await readDataset([source(file)], { keepers: true, columns: { missed: "" } });
    expect([...data.keepers.scored]).toEqual([15, 10]);
  },
);

it("refuses a keeper who has saves, and a blank for the kicks faced", async () => {
  const file = lines("Keeper,Faced,Saved / Al,,5 / Bo,12,2");
  expect(await refusal(read(file, { keepers: true, columns: { missed: "" } }))).toContain("line 2");
});

describe("the opponent in a log", () => {
  const teams = async (text, options) =>
    (await read(lines(text), { keepers: true, ...options })).rows.map(({ team, opponent }) =>
      [team, opponent].join(">"),
    );
  const rows = "Al,Ely,goal / Al,York,saved / Al,Hull,goal";

  it("is the taker's team if one keeper faces several", async () => {
    expect(await teams(`Keeper,Opponent,Result / ${rows}`)).toEqual(["Ely>", "York>", "Hull>"]);
    expect(await teams("Team,Keeper,Opponent,Result / Us,Al,Ely,goal / Us,Al,York,saved")).toEqual([
      "Ely>Us",
      "York>Us",
    ]);
  });

  it("is the keeper's team if the header, the user or the cells say so", async () => {
    const kept = [">Ely", ">York", ">Hull"];
    expect(await teams(`Keeper,Keeper team,Result / ${rows}`)).toEqual(kept);
    const columns = { opponent: "Opponent" };
    expect(await teams(`Keeper,Opponent,Result / ${rows}`, { columns })).toEqual(kept);
    expect(await teams("Keeper,Opponent,Result / Al,Ely,goal / Al,Ely,saved")).toEqual([
      ">Ely",
      ">Ely",
    ]);
  });

  it("is the keeper's team if our takers meet one keeper at two clubs", async () => {
    expect(await teams("Taker,Keeper,Opponent,Result / Bo,Al,Ely,goal / Cy,Al,York,saved")).toEqual(
      [">Ely", ">York"],
    );
  });
});

it("words its questions as sentences", async () => {
  const asked = (files) => read(files).catch((error) => error.questions[0].text);
  expect(await asked(lines("player,taken,scored,scored / Al,5,4,3 / Bo,6,5,4"))).toBe(
    "Which column holds the number of penalties scored?",
  );
  expect(await asked(lines("taker,outcome,session / Al,1,Match / Al,0,Training / Al,1,Gym"))).toBe(
    'Does "Gym" mean a match?',
  );
  const totals = (counts) => lines(`player,season,taken,scored / Al,2020,${counts}`);
  expect(await refusal(read([totals("3,2"), totals("5,4")]))).toContain(
    "totals for the same player in the same season",
  );
});
