import { createRunner } from "@spotkick/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  closedForm,
  closedFormSlope,
  rules,
  sampleSize,
  shootoutPlugin,
  simulateShootouts,
  solveShootout,
  winProbability,
} from "../src/index.ts";

const check = (property, numRuns = 60) => fc.assert(property, { seed: 4, numRuns });
const rate = fc.double({ min: 0.02, max: 0.98, noNaN: true });
const list = fc.array(rate, { minLength: 1, maxLength: 11 });
const rounds = fc.integer({ min: 1, max: 7 });
const orderRules = [...rules.filter(({ id }) => !id.startsWith("m-n")), "ABBABAAB"];
const total = (rows) => rows.reduce((sum, { probability }) => sum + probability, 0);

describe("without pressure", () => {
  it("agrees with the closed form under every order rule", () => {
    check(
      fc.property(rate, rate, rounds, (a, b, rounds) => {
        for (const rule of orderRules) {
          expect(winProbability({ a, b, rounds, rule })).toBeCloseTo(closedForm(a, b, rounds), 12);
        }
      }),
    );
  });

  it("gives lists of takers the same chance under every order rule", () => {
    check(
      fc.property(list, list, (a, b) => {
        for (const rule of orderRules) {
          expect(winProbability({ a, b, rule })).toBeCloseTo(winProbability({ a, b }), 12);
        }
      }),
    );
  });

  it("never gives less for a better taker", () => {
    check(
      fc.property(list, list, fc.nat(), rate, fc.constantFrom(...rules), (a, b, n, step, rule) => {
        const better = a.with(n % a.length, 1 - (1 - a[n % a.length]) * step);
        const gain = winProbability({ a: better, b, rule }) - winProbability({ a, b, rule });
        expect(gain).toBeGreaterThan(-1e-14);
      }),
    );
  });

  it("has the closed form's slope", () => {
    check(
      fc.property(rate, rate, rounds, (a, b, rounds) => {
        const [down, up] = [-1e-6, 1e-6].map((h) => winProbability({ a: a + h, b, rounds }));
        expect(closedFormSlope(a, b, rounds)).toBeCloseTo((up - down) / 2e-6, 6);
      }),
    );
  });

  it.each([
    [1 - 1e-12, 1 - 3e-12],
    [1e-12, 4e-12],
    [1e-200, 3e-200],
    [1, 0.999999],
    [0, 1],
  ])("sums sudden death to the end at rates %s and %s", (a, b) => {
    for (const rule of orderRules) {
      expect(winProbability({ a: [a, a, a], b: [b, b], rule })).toBeCloseTo(closedForm(a, b), 10);
    }
  });
});

/** Sudden death alone, round by round, from a sequence of openers. */
function suddenDeath(opensA, opener, follower, from) {
  let [level, winA] = [1, 0];
  for (let round = from; level > 1e-15; round++) {
    winA += level * (opensA(round) ? opener * (1 - follower) : follower * (1 - opener));
    level *= opener * follower + (1 - opener) * (1 - follower);
  }
  return winA;
}

it("follows Thue-Morse through hundreds of thousands of rounds", () => {
  const opensA = (round) => (round - 1).toString(2).replaceAll("0", "").length % 2 === 0;
  for (const [opener, follower] of [
    [0.9995, 0.998],
    [0.99999, 0.9999],
  ]) {
    const shootout = { rule: "thue-morse", pressure: `slot:${opener},${follower}`, rounds: 1 };
    expect(winProbability(shootout)).toBeCloseTo(suddenDeath(opensA, opener, follower, 1), 10);
  }
});

describe("an outside rule that remembers", () => {
  /** Whoever missed most recently opens. It has no period, and changes its memory in place. */
  const lastMiss = {
    id: "last-miss",
    opener: ({ memory }) => memory?.team ?? "A",
    remember(memory = {}, { opener, scored }) {
      for (const team of opener === "A" ? "AB" : "BA") if (!scored[team]) memory.team = team;
      return memory;
    },
  };

  /** Walks the tree of histories, with nothing in common with the solver. */
  function everyHistory([opens, follows], kicks = []) {
    const count = (team, test) => kicks.filter((kick) => kick.team === team && test(kick)).length;
    const [a, b] = ["A", "B"].map((team) => count(team, ({ goal }) => goal));
    const each = Math.max(3, Math.ceil(kicks.length / 2));
    if (a > b + each - count("B", () => true)) return 1;
    if (b > a + each - count("A", () => true)) return 0;
    if (kicks.length === 24) return 0.5;
    const second = kicks.length % 2 === 1;
    const team = second
      ? { A: "B", B: "A" }[kicks.at(-1).team]
      : (kicks.findLast(({ goal }) => !goal)?.team ?? "A");
    const chance = second ? follows : opens;
    const after = (goal) => everyHistory([opens, follows], [...kicks, { team, goal }]);
    return chance * after(true) + (1 - chance) * after(false);
  }

  it("is solved exactly", () => {
    // A round is level 18% of the time, so under 1e-7 is left where the tree stops.
    const winA = winProbability({ rule: lastMiss, pressure: "slot:0.9,0.1", rounds: 3 });
    expect(winA).toBeCloseTo(everyHistory([0.9, 0.1]), 7);
  });

  it("is named when it fails", () => {
    const broken = (parts) => () => winProbability({ rule: { ...lastMiss, ...parts } });
    expect(broken({ opener: () => "C" })).toThrow(/rule last-miss.*opener returned "C"/);
    expect(broken({ opener: undefined })).toThrow(/rule last-miss.*needs an opener/);
    expect(broken({ winner: () => true })).toThrow(/rule last-miss.*winner returned true/);
    expect(broken({ remember: () => null.x })).toThrow(/rule last-miss is broken/);
    expect(broken({ winner: () => undefined })).toThrow(/last-miss this shootout never ends/);
  });
});

describe("pressure", () => {
  it("names a model that returns nonsense, and recovers", () => {
    const pressure = { id: "nerves", chance: (rate, { round }) => (round > 2 ? 1.2 : rate) };
    expect(() => winProbability({ pressure })).toThrow(/pressure model nerves.*1\.2/);
    expect(winProbability()).toBeCloseTo(0.5, 14);
  });

  it("lowers only a kick that must score", () => {
    // One round: B must score if A did. A wins 0.8 × 0.5, and loses 0.2 × 0.7.
    const winA = winProbability({ a: 0.8, b: 0.7, rounds: 1, pressure: "must-score:0.2" });
    expect(winA).toBeCloseTo(0.4 / 0.54, 12);
  });

  it("adds Sartor's slot and lead to rates, and not his round", () => {
    const chance = (kicks) =>
      solveShootout({ a: 0.75, b: 0.75, pressure: "sartor", kicks }).next.chance;
    const logistic = (x) => 1 / (1 + Math.exp(-x));
    expect(chance("")).toBeCloseTo(logistic(Math.log(3) + 0.413963 / 2), 6);
    expect(chance("111111")).toBe(chance(""));
    expect(chance("1")).toBeCloseTo(logistic(Math.log(3) - 0.413963 / 2 + 0.08431), 6);
  });

  it("caps a boost at 1", () => {
    expect(winProbability({ a: 0.9, b: 0.7, boostA: 0.5 })).toBeCloseTo(closedForm(1, 0.7), 12);
  });
});

describe("a solution", () => {
  it("holds distributions that agree with its odds", () => {
    const pressure = fc.constantFrom("none", "sartor", "must-score");
    const kicks = fc.array(fc.boolean(), { maxLength: 5 });
    const mild = fc.array(fc.double({ min: 0.3, max: 0.9, noNaN: true }), { minLength: 1 });
    check(
      fc.property(
        mild,
        mild,
        fc.constantFrom(...orderRules),
        pressure,
        kicks,
        (a, b, rule, pressure, kicks) => {
          const solution = solveShootout({ a, b, rule, pressure, kicks });
          const { winA, scores, lengths, unlisted, next, meanKicks } = solution;
          expect(total(scores.filter(({ a, b }) => a > b))).toBeCloseTo(winA, 8);
          expect(total(lengths) + unlisted).toBeCloseTo(1, 12);
          expect(lengths.reduce((sum, row) => sum + row.kicks * row.probability, 0)).toBeCloseTo(
            meanKicks,
            5,
          );
          expect(next.chance * next.ifScored + (1 - next.chance) * next.ifMissed).toBeCloseTo(
            winA,
            12,
          );
        },
      ),
    );
  });

  it("gives a score and a length their chances", () => {
    const { scores, lengths } = solveShootout({ a: 0.8, b: 0.7 });
    // 6-5: level at five with no miss, or at four and then both score, and so on down to 0-0.
    const level = [1, 5, 10, 10, 5, 1].map((ways, k) => ways ** 2 * 0.56 ** k * 0.06 ** (5 - k));
    const sixFive =
      level.reduce((sum, p, k) => sum + (p * 0.56 ** (5 - k)) / 0.94 ** (6 - k), 0) * 0.24;
    expect(scores.find(({ a, b }) => a === 6 && b === 5).probability).toBeCloseTo(sixFive, 10);
    expect(lengths[0]).toEqual({
      kicks: 6,
      probability: expect.closeTo(0.24 ** 3 + 0.14 ** 3, 14),
    });
  });

  it("knows a finished shootout", () => {
    expect(solveShootout({ kicks: "010101" })).toMatchObject({
      winA: 0,
      winner: "B",
      next: null,
      scores: [{ a: 0, b: 3, probability: 1 }],
      lengths: [{ kicks: 6, probability: 1 }],
    });
  });

  it("averages over joint draws, and does not plug in their mean", () => {
    const { winA, lower, upper } = solveShootout({ a: [Float64Array.of(0.5, 0.99)], b: 0.6 });
    const [low, high] = [closedForm(0.5, 0.6), closedForm(0.99, 0.6)];
    expect(winA).toBeCloseTo((low + high) / 2, 12);
    expect([lower, upper]).toEqual(
      [0.025, 0.975].map((p) => expect.closeTo(low + p * (high - low), 12)),
    );
  });
});

it.each([
  [{ kicks: "1010101" }, /Kick 7 comes after the end: A had won at 3-0/],
  [{ kicks: "1x" }, /1 for a goal/],
  [{ a: [0.7, 75] }, /from 0 to 1.*75/],
  [{ b: Number.NaN }, /from 0 to 1/],
  [{ a: 1, b: 1 }, /never ends/],
  [{ a: 0, b: 0, rule: "m-n" }, /never ends/],
  [{ a: 1, b: 1, rule: "thue-morse" }, /never ends/],
  [{ a: [1, 0], b: [1, 0] }, /never ends/],
  [{ pressure: "sartor", boostA: 0.5, boostB: 0.5 }, /never ends/],
  [{ a: 0.8, pressure: "slot" }, /own rates/],
  [{ rule: "AABB" }, /one kick a round/],
  [{ rule: "abc" }, /no rule "abc"/],
  [{ rule: "m-n:5" }, /two whole numbers/],
  [{ pressure: "must-score:" }, /needs one number/],
  [{ rounds: 0 }, /regular rounds/],
])("refuses %o", (shootout, message) => {
  expect(() => solveShootout(shootout)).toThrow(message);
});

describe("the simulator", () => {
  const runner = createRunner([shootoutPlugin]);

  it.each([...rules.map(({ id }) => id), "ABBABAAB"])("agrees with the solver under %s", (rule) => {
    const pressure = fc.constantFrom("none", "sartor", "must-score");
    const kicks = fc.array(fc.boolean(), { maxLength: 3 });
    return check(
      fc.asyncProperty(list, list, pressure, kicks, async (a, b, pressure, kicks) => {
        const shootout = { a, b, rule, pressure, kicks };
        const exact = winProbability(shootout);
        const { winA } = await simulateShootouts(shootout, 50_000, runner);
        const sd = Math.sqrt((exact * (1 - exact)) / 50_000);
        expect(Math.abs(winA - exact)).toBeLessThan(4.5 * sd + 1e-4);
      }),
      8,
    );
  });

  it("gives the same count on workers, and another for another seed", async () => {
    const workers = { size: 3, run: (task, input) => runner.runTask(task, structuredClone(input)) };
    const spread = createRunner([shootoutPlugin], { workers });
    const onWorkers = { seed: 1, map: (task, inputs) => spread.map(task, inputs, { heavy: true }) };
    const run = (runner) => simulateShootouts({}, 4_000_001, runner);
    const alone = await run(runner);
    expect(await run(onWorkers)).toEqual(alone);
    expect(await run(createRunner([], { seed: 2 }))).not.toEqual(alone);
    expect((alone.upper - alone.lower) / 2).toBeCloseTo(0.00049, 6);
  });

  it("never misses at a rate of 1, and refuses what would take hours", async () => {
    expect(await simulateShootouts({ a: 1, b: 0.5 }, 9999, runner)).toMatchObject({
      winA: 1,
      upper: 1,
    });
    await expect(simulateShootouts({ a: 1e-9, b: 1e-9 }, 10, runner)).rejects.toThrow(/limits/);
  });

  it("gives eq. 7", () => {
    expect(sampleSize(0.0001)).toBe(96_040_000);
  });
});
