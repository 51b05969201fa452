import { createRandom, datasetFromKicks } from "@spotkick/core";
import { describe, expect, it } from "vitest";
import {
  closedForm,
  compareRules,
  findRule,
  fitLogit,
  logitPressure,
  readShootoutLogs,
  reproduceSartor,
  sartorTable2,
  shootoutOdds,
  summarizeLogit,
  testRecord,
} from "../src/index.ts";
import expected from "./fixtures/shootouts.json" with { type: "json" };

/** Each log is a list of [team, goal, kick number, taker], of which the last two may be left out. */
function datasetOf(logs) {
  const rows = logs
    .flatMap((log, match) =>
      log.map(([team, goal, kick, taker], i) => ({
        match,
        team,
        goal,
        kick: kick ?? i + 1,
        taker: taker ?? i % 22,
      })),
    )
    .reverse();
  const labels = (key, values) => ({ index: Int32Array.from(rows, (row) => row[key]), values });
  const names = Array.from({ length: 22 }, (_, i) => `Taker ${i}`);
  const kicks = {
    taker: Int32Array.from(rows, ({ taker }) => taker),
    outcome: Uint8Array.from(rows, ({ goal }) => goal),
    shootout: new Uint8Array(rows.length).fill(1),
    kick: Float64Array.from(rows, ({ kick }) => kick),
    team: labels("team", ["Home", "Away"]),
    match: labels(
      "match",
      logs.map((_, match) => `m${match}`),
    ),
  };
  return datasetFromKicks(kicks, { id: names, name: names });
}

const alternating = (kicks) => [...kicks].map((goal, i) => [i % 2, Number(goal)]);

describe("the logit", () => {
  it("is fitted to Table II", () => {
    const { kicks, parameters, likelihoodRatioP } = summarizeLogit(
      sartorTable2,
      fitLogit(sartorTable2, "flat"),
    );
    const wanted = expected["sartor logit"];
    expect(kicks).toBe(1338);
    for (const { name, estimate } of parameters) expect(estimate).toBeCloseTo(wanted[name], 6);
    expect(likelihoodRatioP).toBeCloseTo(wanted.likelihood_ratio_p, 6);
    // R: summary(glm(cbind(scored, taken - scored) ~ round + kicks_second + lead, binomial, table2))
    expect(parameters.map(({ sd }) => sd)).toEqual(
      [0.156708, 0.037868, 0.1475, 0.112496].map((sd) => expect.closeTo(sd, 5)),
    );
  });

  it("puts ABAB between about 0.54 and 0.69", () => {
    const [{ lower, upper }] = compareRules([findRule("abab")], { pressure: "sartor" });
    expect(Math.abs(lower - 0.54)).toBeLessThan(0.015);
    expect(Math.abs(upper - 0.69)).toBeLessThan(0.015);
  });

  it("has an interval when boosts leave some of its draws without an end", () => {
    const [{ winA, lower, upper }] = compareRules([findRule("abab")], {
      pressure: "sartor",
      boostA: 0.3,
      boostB: 0.3,
    });
    // At the best fit A never misses. In some draws it does, and in others B never does either.
    expect([winA, upper]).toEqual([1, 1]);
    expect(lower).toBeLessThan(0.9);
  });

  it("is found again in shootouts simulated from it", () => {
    const random = createRandom(1);
    const logs = Array.from({ length: 1500 }, () => {
      const kicks = [];
      for (let odds = shootoutOdds({ pressure: "sartor" }); odds.next; ) {
        kicks.push(random() < odds.next.chance);
        odds = shootoutOdds({ pressure: "sartor", kicks });
      }
      return alternating(kicks);
    });
    const { counts, shootouts } = readShootoutLogs(datasetOf(logs));
    expect(shootouts).toBe(1500);
    for (const { name, estimate, sd } of summarizeLogit(counts, fitLogit(counts)).parameters) {
      expect(Math.abs(estimate - expected["sartor logit"][name])).toBeLessThan(3 * sd);
    }
  });

  it("makes little of a few shootouts that the first team won with ease", () => {
    const { counts } = readShootoutLogs(datasetOf(Array(3).fill(alternating("101010"))));
    expect(() => fitLogit(counts, "flat")).toThrow(/too few or too alike/);
    const logit = fitLogit(counts);
    const pressure = logitPressure("fitted", "", logit);
    const [{ winA, lower }] = compareRules([findRule("abab")], { pressure });
    expect(winA).toBeLessThan(0.6);
    expect(lower).toBeLessThan(0.5);
    expect(summarizeLogit(counts, logit).likelihoodRatioP).toBe(null);
  });
});

describe("logs", () => {
  it("reports those that break the rule, and keeps one with an early repeat", () => {
    const repeat = alternating("010101").with(2, [0, 0, 3, 0]);
    const logs = readShootoutLogs(
      datasetOf([
        alternating("101010"),
        repeat,
        alternating("1111").with(2, [1, 1]),
        alternating("1111"),
        alternating("1010101"),
        alternating("1111").with(3, [1, 1, 6]),
      ]),
    );
    expect(logs).toMatchObject({ shootouts: 2, firstWins: 1, earlyRepeats: ["m1"] });
    expect(Object.fromEntries(logs.broken.map(({ match, fault }) => [match, fault]))).toEqual({
      m2: "kick 3 is out of turn",
      m3: "the kicks stop at number 4 with no winner",
      m4: "kick 7 comes after the end",
      m5: "kick 4 is missing",
    });
  });

  it("follows another rule when told", () => {
    const data = datasetOf([[0, 1, 1, 0, 0, 1].map((team) => [team, team])]);
    expect(readShootoutLogs(data).shootouts).toBe(0);
    expect(readShootoutLogs(data, { rule: "abba" })).toMatchObject({ shootouts: 1, firstWins: 0 });
  });
});

describe("a record", () => {
  it.each(Object.entries(expected["record, one-sided binomial p"]))("of %s", (record, p) => {
    const [won, played] = record.split(" of ").map(Number);
    const test = testRecord(won, played);
    expect(test.p).toBeCloseTo(p, 6);
    expect(closedForm(0.731 - test.gain, 0.731)).toBeCloseTo(won / played, 10);
  });

  it("has both tails, and no deficit above one half", () => {
    expect(testRecord(3, 4)).toMatchObject({
      p: expect.closeTo(15 / 16, 12),
      pUpper: expect.closeTo(5 / 16, 12),
      gain: 0,
    });
  });
});

it("reproduces Tables II and III, and comes within 0.009 of Tables IV and V", () => {
  const study = reproduceSartor([{ team: "Uruguay", won: true, category: "Major" }]);
  for (const { scored, taken, printed } of study.table2) {
    expect(Math.abs(scored / taken - printed)).toBeLessThan(0.00051);
  }
  for (const { ours, printed } of study.table3)
    expect(Math.abs(ours - printed)).toBeLessThan(0.00051);
  for (const row of [...study.table4.rows, ...study.table5.rows]) {
    expect(Math.abs(row.toA - row.printedToA)).toBeLessThan(0.009);
    expect(Math.abs(row.toB - row.printedToB)).toBeLessThan(0.009);
  }
});
