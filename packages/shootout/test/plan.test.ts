import { createRunner, datasetFromKicks, datasetFromTotals } from "@spotkick/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { closedForm, followMatch, liveState, planTie, winProbability } from "../src/index.ts";

const check = (property, numRuns) => fc.assert(property, { seed: 7, numRuns });
const member = (player, rest = {}) => ({ player, role: "outfield", status: "on", ...rest });
const rated = (rates) => rates.map((rate, i) => member(`P${i}`, { rate }));
const eleven = (rate) =>
  rated(Array(11).fill(rate)).with(10, member("Keeper", { rate, role: "keeper" }));
const each = (size) => ({ us: size, them: size });
const ratesOf = (plan, side = "us") => plan.takers[side].map(({ mean }) => mean);
const rate = fc.integer({ min: 500, max: 950 }).map((thousandths) => thousandths / 1000);
const rates = (count) => fc.uniqueArray(rate, { minLength: count, maxLength: count });

function* orders(items) {
  if (items.length < 2) yield items;
  else {
    for (const [i, first] of items.entries()) {
      for (const rest of orders(items.toSpliced(i, 1))) yield [first, ...rest];
    }
  }
}

describe("the order", () => {
  const pressure = fc.constantFrom("none", "sartor", "must-score:0.3");

  // Past seven free places the search no longer tries everything.
  it.each([
    [3, 20],
    [6, 10],
    [8, 4],
  ])("of %i takers equals brute force", (count, runs) => {
    const first = fc.constantFrom("us", "them");
    check(
      fc.property(rates(count), rates(count), pressure, first, (us, them, pressure, first) => {
        const plan = planTie({
          squad: rated(us),
          opponent: rated(them),
          pressure,
          first,
          opponentOrder: "listed",
          players: each(count),
        });
        let best = 0;
        for (const order of orders(us)) {
          const win =
            first === "us"
              ? winProbability({ a: order, b: them, pressure })
              : 1 - winProbability({ a: them, b: order, pressure });
          best = Math.max(best, win);
        }
        expect(plan.win.mean).toBeCloseTo(best, 12);
      }),
      runs,
    );
  });

  it("falls with fixed rates, on both sides, and repeats after the last", () => {
    const falling = (list) => list.toSorted((a, b) => b - a);
    check(
      fc.property(rates(11), rates(11), (us, them) => {
        const plan = planTie({ squad: rated(us), opponent: rated(them) });
        expect([ratesOf(plan), ratesOf(plan, "them")]).toEqual([falling(us), falling(them)]);
        expect(plan.win.mean).toBeCloseTo(winProbability({ a: falling(us), b: falling(them) }), 14);
        expect(plan.coach.cost.mean).toBeCloseTo(
          plan.win.mean - winProbability({ a: us, b: falling(them) }),
          12,
        );
      }),
      25,
    );
  });

  it("honours slots, and cuts down to the other side without dropping the keeper", () => {
    const squad = [
      member("Keeper", { role: "keeper", rate: 0.4, slot: 11 }),
      member("Worst", { rate: 0.5, slot: 1 }),
      ...rated([0.6, 0.9, 0.8]),
    ];
    const plan = planTie({
      squad,
      opponent: rated([0.7, 0.7, 0.7, 0.7]),
      players: { us: 5, them: 4 },
    });
    expect(plan.order).toEqual(["Worst", "P1", "P2", "Keeper"]);
    expect(plan.dropped).toEqual({ us: ["P0"], them: [] });
    expect(plan.ifTheyLoseOne.drop).toEqual(["P0", "P2"]);
    expect(
      planTie({ squad: rated([0.7, 0.7]), opponent: squad.slice(2), players: { us: 2, them: 3 } }),
    ).toMatchObject({
      dropped: { us: [], them: ["P0"] },
      ifTheyLoseOne: null,
    });
  });
});

describe("the number of players", () => {
  const full = eleven(0.75);
  const others = (status, count) =>
    Array.from({ length: count }, (_, i) => member(`${status} ${i}`, { status, rate: 0.7 }));

  it.each([
    ["five names", full.slice(6), 11, 6],
    ["ten names", full.slice(1), 11, 1],
    ["five on and six out", [...full.slice(6), ...others("out", 6)], 11, 6],
    [
      "ten on and a second keeper",
      [...full.slice(1), member("Spare", { status: "bench", role: "keeper", rate: 0.7 })],
      11,
      1,
    ],
    ["ten on and one out", [...full.slice(1), ...others("out", 1)], 10, 0],
    [
      "nine on, two out and a bench",
      [...full.slice(2), ...others("out", 2), ...others("bench", 3)],
      9,
      0,
    ],
  ])("follows from a list of %s", (_, squad, size, unnamed) => {
    const plan = planTie({ squad, opponent: full.slice(6) });
    expect([plan.order.length, plan.unnamed.us, plan.dropped.them.length]).toEqual([
      size,
      unnamed,
      11 - size,
    ]);
  });

  it("leaves a stand-in in goal after a keeper's red card, in the plan and live", () => {
    const squad = full.with(10, { ...full[10], status: "out" });
    const plan = planTie({ squad, opponent: full });
    // Against a stand-in, the odds of a goal are exp(0.5) times as high.
    const against = 1 / (1 + Math.exp(-0.5) / 3);
    const win = winProbability({ a: Array(10).fill(0.75), b: Array(10).fill(against) });
    expect(plan.win.mean).toBeCloseTo(win, 10);
    expect(followMatch(plan.roster).stateAfter([]).win.mean).toBeCloseTo(win, 10);
  });

  it("is asked for where eight are on and three are out", () => {
    const squad = [...full.slice(3), ...others("out", 3)];
    expect(() => planTie({ squad, opponent: full })).toThrow("only 8 are on the pitch");
  });

  it("is asked for where ten are on and others are on the bench", () => {
    const tie = { squad: full, opponent: [...full.slice(1), ...others("bench", 3)] };
    const questions = [["11,10"], ["11,11"]].map((choices) =>
      expect.objectContaining({ option: "players", choices }),
    );
    expect(() => planTie(tie)).toThrow(expect.objectContaining({ questions }));
    expect(planTie({ ...tie, players: { them: 10 } }).dropped.us).toHaveLength(1);
    expect(planTie({ ...tie, players: { them: 11 } }).unnamed.them).toBe(1);
  });
});

describe("against an opponent at 0.75", () => {
  const plan = (squad) => planTie({ squad, opponent: eleven(0.75) });
  const goodKeeper = member("Keeper 2", { role: "keeper", rate: 0.75, concedes: 0.72 });

  it("gives the known chances", () => {
    expect(plan(eleven(0.75)).win.mean).toBeCloseTo(0.5, 12);
    expect(plan(eleven(0.75).with(3, member("Best", { rate: 0.8 }))).win.mean).toBeCloseTo(
      0.514372,
      6,
    );
    expect(plan(eleven(0.75).with(10, goodKeeper)).win.mean).toBeCloseTo(0.551937, 6);
  });

  it("values each legal substitution", () => {
    const bench = [goodKeeper, member("Best", { rate: 0.8 })].map((one) => ({
      ...one,
      status: "bench",
    }));
    const { substitutions } = plan([
      ...eleven(0.75),
      ...bench,
      member("Hurt", { rate: 1, status: "out" }),
    ]);
    expect(substitutions).toHaveLength(11);
    expect(substitutions.slice(0, 2)).toMatchObject([
      { on: "Keeper 2", off: "Keeper", gain: { mean: expect.closeTo(0.051937, 6), pGain: null } },
      { on: "Best", place: 1, gain: { mean: expect.closeTo(0.014372, 6), pGain: null } },
    ]);
  });

  it("values training and the toss", () => {
    const { training, toss } = plan(eleven(0.75));
    expect(training.team).toBeCloseTo(closedForm(0.76, 0.75) - 0.5, 12);
    expect(training.keeper).toBeCloseTo(closedForm(0.75, 0.74) - 0.5, 12);
    expect(training.players[0].gain).toBeCloseTo(0.014372 / 5, 5);
    const sartor = winProbability({ a: 0.75, b: 0.75, pressure: "sartor" });
    expect(toss.flatMap(({ first, second }) => [first.mean, second.mean])).toEqual(
      [0.5, 0.5, sartor, 1 - sartor].map((win) => expect.closeTo(win, 12)),
    );
  });
});

describe("with a model", async () => {
  /** Everyone is at 0.6, or everyone at 0.9: the draws mean nothing unless they stay joint. */
  const model = {
    id: "two-worlds",
    fit: () => ({ state: {} }),
    predict: (_, matchups) => matchups.map(() => 0.75),
    posterior: (_, matchups) => ({
      draw: (random) => Array(matchups.length).fill(random() < 0.5 ? 0.6 : 0.9),
    }),
  };
  const names = ["Max Kruse", "Marco Reus", "Nils Petersen"];
  const data = datasetFromTotals(names.map((player) => ({ player, taken: 4, scored: 3 })));
  const runner = createRunner([{ name: "test", version: "1", apiVersion: 1, models: [model] }]);
  const fit = await runner.fit("two-worlds", data);
  // A keeper who is rated as typical adds no doubt of his own.
  const inGoal = { role: "keeper", concedes: 0.75 };
  const opponent = [member("Marco Reus", inGoal)];

  it("keeps the draws joint", () => {
    const squad = [
      member("kruse, max", inGoal),
      member("Nils Petersen", { ...inGoal, status: "bench" }),
    ];
    const { win, takers, substitutions } = planTie({ fit, squad, opponent, players: each(1) });
    expect(takers.us[0]).toMatchObject({
      source: "model",
      taken: 4,
      lower: expect.closeTo(0.6, 1),
      upper: expect.closeTo(0.9, 1),
    });
    expect([win.lower, win.upper]).toEqual([expect.closeTo(0.5, 12), expect.closeTo(0.5, 12)]);
    expect(substitutions[0].gain).toEqual({ mean: 0, lower: 0, upper: 0, pGain: null });
  });

  it("rates keepers where the model does, against own rates too", async () => {
    const chances = (_, matchups) => matchups.map(({ keeper }) => (keeper === "wall" ? 0.6 : 0.75));
    const posterior = (state, matchups) => ({ draw: () => chances(state, matchups) });
    const models = [{ ...model, sees: ["keeper"], predict: chances, posterior }];
    const kicks = { taker: Int32Array.of(0), keeper: Int32Array.of(0), outcome: Uint8Array.of(1) };
    const data = datasetFromKicks(
      kicks,
      { id: ["walls"], name: ["Walls"] },
      { id: ["wall"], name: ["Wall"] },
    );
    const fit = await createRunner([{ name: "test", version: "1", apiVersion: 1, models }]).fit(
      "two-worlds",
      data,
    );
    const squad = [member("Wall", { role: "keeper" }), member("Other")];
    const plan = planTie({
      fit,
      squad,
      opponent: [member("Walls"), member("Own", { rate: 0.9 })],
      players: each(2),
    });
    // The keeper halves the odds, from 9 to 4.5. As a taker he is a newcomer, and no slip for "Walls".
    expect(ratesOf(plan, "them")).toEqual([4.5 / 5.5, 0.6].map((rate) => expect.closeTo(rate, 12)));
    expect(plan).toMatchObject({ order: ["Other", "Wall"], keepers: { us: { source: "model" } } });
  });

  it("averages the win probability over them", () => {
    const { win } = planTie({
      fit,
      squad: [member("Own", { ...inGoal, rate: 0.6 })],
      opponent,
      players: each(1),
    });
    expect(win.mean).toBeCloseTo((0.5 + closedForm(0.6, 0.9)) / 2, 2);
  });

  it("lets an id decide only where the name bears it out", async () => {
    const records = [
      ["7", "Taker"],
      ["9", "Taker"],
      ["10", "Other"],
    ];
    const data = datasetFromTotals(
      records.map(([id, player]) => ({ id, player, taken: Number(id), scored: 5 })),
    );
    const fit = await runner.fit("two-worlds", data);
    const taken = (player, id) =>
      planTie({ fit, squad: [member(player, { id })], opponent: rated([0.7]) }).takers.us[0].taken;
    expect(taken("Taker", "9")).toBe(9);
    expect(() => taken("Taker")).toThrow(/ambiguous/);
    expect(() => taken("Stranger", "9")).toThrow(/id 9 belongs to "Taker"/);
    expect(() => taken("Other", "9")).toThrow(/has the id 10/);
  });

  it("queries every near miss, and labels a newcomer", () => {
    const squad = [member("Max Krusse"), member("Nils Peterson", { status: "bench" })];
    expect(() => planTie({ fit, squad, opponent })).toThrow(/"Max Kruse".*"Nils Petersen"/);
    const settings = { fit, squad, opponent, newcomers: ["max krusse", "Nils Peterson"] };
    expect(planTie(settings).takers.us[0]).toMatchObject({
      source: "newcomer",
      mean: expect.closeTo(0.75, 12),
    });
    expect(ratesOf(planTie({ ...settings, newcomerRate: 0.55 }))[0]).toBeCloseTo(0.55, 12);
  });
});

it.each([
  [rated(Array(12).fill(0.7)), /12 players on the pitch/],
  [[], /nobody on the pitch/],
  [eleven(0.7).with(0, member("Other", { role: "keeper", rate: 0.7 })), /Other and Keeper in goal/],
  [rated([0.7, 0.7]).map((one) => ({ ...one, slot: 2 })), /slot 2 to two players/],
  [[...rated([0.7]), ...rated([0.8])], /twice/],
  [[member("No rate")], /needs a rate/],
])("refuses a bad squad (%#)", (squad, message) => {
  expect(() => planTie({ squad, opponent: eleven(0.75) })).toThrow(message);
});

describe("live", () => {
  const tie = { rates: { us: [0.9, 0.8, 0.7], them: [0.85, 0.75, 0.65] }, first: "them" };
  const goals = (count) => Array(count).fill({ type: "kick", goal: true });

  it("turns the solver's odds to our side", () => {
    const { win, next } = liveState(tie, goals(3));
    const ours = (kicks) => 1 - winProbability({ a: tie.rates.them, b: tie.rates.us, kicks });
    expect(win.mean).toBe(ours("111"));
    expect(next).toMatchObject({
      side: "us",
      player: 1,
      round: 2,
      ifScored: ours("1111"),
      ifMissed: ours("1110"),
    });
  });

  it("changes the next taker, but not to one who has kicked", () => {
    const { win } = liveState(tie, [...goals(3), { type: "taker", player: 2 }]);
    expect(win.mean).toBe(
      1 - winProbability({ a: tie.rates.them, b: [0.9, 0.7, 0.8], kicks: "111" }),
    );
    expect(() => liveState(tie, [...goals(3), { type: "taker", player: 0 }])).toThrow(/kick once/);
  });

  it("goes round a shorter list once a player is lost", () => {
    const { win, waiting } = liveState(tie, [...goals(2), { type: "lose", us: 0, them: 1 }]);
    expect(waiting).toEqual({ us: [1, 2], them: [2] });
    // From the second round on, we alternate 0.8 and 0.7, and they 0.65 and 0.85.
    expect(win.mean).toBe(1 - winProbability({ a: [0.85, 0.65], b: [0.7, 0.8], kicks: "11" }));
  });
});
