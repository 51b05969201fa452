import {
  columnValue,
  dataHash,
  isAfterKick,
  kickColumn,
  kickColumnNames,
  kickMatchups,
  matchupValue,
  pickKicks,
  predictorColumn,
} from "@spotkick/core";
import { describe, expect, it } from "vitest";
import { read } from "./reading.ts";

const LOG = `date,team,taker,outcome,age,height,weather,shot_side
2024-01-21,Reds,A,goal,24,180,Rain,left
2025-01-22,Reds,A,saved,25,,dry,right
2025-01-23,Blues,B,goal,,171,,left
`;

describe("a kick file's further columns", () => {
  it("are kept as numbers or labels, in subsets too", async () => {
    const { data, rows } = await read(LOG);
    expect(rows.map(({ age, weather }) => [age, weather])).toEqual([
      [24, "Rain"],
      [25, "dry"],
      [null, null],
    ]);
    const part = pickKicks(data, [2, 1]);
    expect([...kickColumn(part, "age")]).toEqual([Number.NaN, 25]);
    expect([...kickColumn(part, "weather").index]).toEqual([-1, 1]);
    expect([...kickColumn(part, "season")]).toEqual([2024, 2024]);
    expect(kickColumnNames(part)).toContain("team");
    expect(kickColumn(part, "constructor")).toBeUndefined();
    expect(dataHash(data)).not.toBe(dataHash((await read(LOG.replace("dry", "wet"))).data));
  });

  it("describe the taker where all his kicks agree", async () => {
    const { data } = await read(LOG);
    expect(data.takers.covariates).toEqual({ height: new Float64Array([180, 171]) });
  });

  it("stack, as labels if any file has labels", async () => {
    const { rows } = await read([
      "taker,outcome,zone,age\nA,goal,1,20\n",
      "taker,outcome,zone\nB,goal,top\nC,saved,1\n",
    ]);
    expect(rows.map(({ zone, age }) => [zone, age])).toEqual([
      ["1", 20],
      ["top", null],
      ["1", null],
    ]);
  });

  it("reach a matchup, unless they are known only after the kick", async () => {
    const { data } = await read(LOG);
    const matchup = kickMatchups(data)(1);
    const names = ["taker", "shootout", "team", "age", "height", "weather", "shot_side", "outcome"];
    expect(names.map((name) => matchupValue(matchup, name))).toEqual([
      ...["a", 0, "Reds", 25, 180, "dry"],
      ...[undefined, undefined],
    ]);
    expect(() => predictorColumn(data, "shot_side")).toThrow("only after the kick");
    expect(() => predictorColumn(data, "wind")).toThrow(/no column "wind".*weather/);
    expect([columnValue(data, "weather", "rain"), columnValue(data, "age", "31")]).toEqual([
      "Rain",
      31,
    ]);
    expect(() => columnValue(data, "age", "old")).toThrow("holds numbers");
  });

  it("count as known after the kick if they give the outcome away", async () => {
    const rows = Array.from({ length: 40 }, (_, at) =>
      at % 4 ? `P${at},goal,97,${at % 3}` : `P${at},saved,100,${at % 3}`,
    );
    const { data } = await read(`taker,outcome,code,pitch\n${rows.join("\n")}`);
    expect([isAfterKick(data, "code"), isAfterKick(data, "pitch")]).toEqual([true, false]);
    expect(matchupValue(kickMatchups(data)(0), "code")).toBeUndefined();
  });
});

it("keeps a year of birth in a table of totals as a covariate", async () => {
  const { data } = await read("player,born,taken,scored\nAl Lee,1990,3,2\nAl Lee,2001,2,2\n");
  expect([...data.takers.covariates.born]).toEqual([1990, 2001]);
});
