import { createRunner, datasetFromKicks } from "@spotkick/core";
import { drawNormal, logistic, logit } from "@spotkick/core/math";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  completeSquad,
  followMatch,
  kicksThatCount,
  likelySquad,
  planTie,
  winProbability,
} from "../src/index.ts";

const member = (player, rest = {}) => ({ player, role: "outfield", status: "on", ...rest });
const side = (letter, best, count = 10) => [
  ...Array.from({ length: count }, (_, i) => member(`${letter}${i}`, { rate: best - i / 50 })),
  member(`${letter} keeper`, { role: "keeper", rate: 0.5, concedes: 0.76 }),
  member(`${letter} sub`, { status: "bench", rate: 0.95 }),
  member(`${letter} second sub`, { status: "bench", rate: 0.91 }),
  member(`${letter} reserve`, { status: "bench", role: "keeper", rate: 0.45, concedes: 0.66 }),
];
const [KEEPER, SUB, RESERVE] = [10, 11, 13];
const PAST_STAND_IN = logistic(logit(0.86) + 0.5);
const tie = { squad: side("U", 0.88), opponent: side("T", 0.86) };
const elevenToTen = { ...tie, opponent: side("T", 0.86, 9), players: { us: 11, them: 10 } };
const follow = (settings) => followMatch(planTie(settings).roster, settings.pressure);
const toss = { type: "toss", first: "us" };
const goals = (count) => Array(count).fill({ type: "kick", goal: true });
const names = ({ players, order }, side = "us") => order[side].map((i) => players[side][i].player);
const having = ({ players }, side, wanted) =>
  players[side].filter(({ status }) => status === wanted).map(({ player }) => player);
const swapped = (list, off, on) =>
  list.with(off, { ...list[on], status: "on" }).with(on, { ...list[off], status: "out" });

describe("a substitution", () => {
  it("gives the order, the odds and the advice of a plan made afresh", () => {
    const change = fc.oneof(fc.tuple(fc.nat(9), fc.constant(SUB)), fc.constant([KEEPER, RESERVE]));
    const pressure = fc.constantFrom("none", "sartor");
    fc.assert(
      fc.property(fc.constantFrom("us", "them"), change, pressure, (side, [off, on], pressure) => {
        const list = side === "us" ? "squad" : "opponent";
        const fresh = planTie({ ...tie, pressure, [list]: swapped(tie[list], off, on) });
        const match = follow({ ...tie, pressure });
        const events = [{ type: "substitute", side, off, on }];
        const state = match.stateAfter(events);
        expect(names(state)).toEqual(fresh.order);
        expect(names(state, "them")).toEqual(fresh.takers.them.map(({ player }) => player));
        expect(state.win.mean).toBeCloseTo(fresh.win.mean, 12);
        expect(match.planAfter(events).changes).toEqual(fresh.changes);
      }),
      { seed: 3, numRuns: 4 },
    );
  });

  it("takes someone unlisted as a typical player, in goal too", () => {
    const state = follow(tie).stateAfter([
      { type: "substitute", side: "them", off: KEEPER, on: "Stranger" },
    ]);
    expect(state.players.them.at(-1)).toMatchObject({ player: "Stranger", role: "keeper" });
    expect(names(state, "them").at(-1)).toBe("Stranger");
    expect(follow(tie).planAfter(state.events).keepers.them.source).toBe("newcomer");
    expect(state.players.us[0].chance).toBeCloseTo(0.88, 12);
  });

  it("follows a model's keepers", async () => {
    const effect = { wall: -0.8, sieve: 0.5 };
    const logit = ({ taker, keeper }) => (taker === "ace" ? 2 : 1) + (effect[keeper] ?? 0);
    const model = {
      id: "additive",
      sees: ["keeper"],
      fit: () => ({ state: {} }),
      predict: (_, matchups) => matchups.map((matchup) => logistic(logit(matchup))),
      posterior: (_, matchups) => ({
        draw(random) {
          const noise = {};
          const of = (name) => (noise[name] ??= 0.2 * drawNormal(random));
          return matchups.map((m) => logistic(logit(m) + of(m.taker) + of(`in goal ${m.keeper}`)));
        },
      }),
    };
    const data = datasetFromKicks(
      { taker: Int32Array.of(0, 0), keeper: Int32Array.of(0, 1), outcome: Uint8Array.of(1, 1) },
      { id: ["ace"], name: ["Ace"] },
      { id: ["wall", "sieve"], name: ["Wall", "Sieve"] },
    );
    const runner = createRunner([{ name: "test", version: "1", apiVersion: 1, models: [model] }]);
    const keeper = (name, status) => member(name, { role: "keeper", status });
    const squad = [member("One"), keeper("Sieve", "on"), keeper("Wall", "bench")];
    const settings = { fit: await runner.fit("additive", data), squad, opponent: [member("Ace")] };
    const { win } = follow(settings).stateAfter([
      { type: "substitute", side: "us", off: 1, on: 2 },
    ]);
    const fresh = planTie({ ...settings, squad: swapped(squad, 1, 2) }).win;
    expect(win.mean - planTie(settings).win.mean).toBeGreaterThan(0.2);
    expect(win.mean).toBeCloseTo(fresh.mean, 2);
    expect(Math.abs(win.upper - win.lower - (fresh.upper - fresh.lower))).toBeLessThan(0.03);
  });
});

describe("a keeper who is hurt in the shootout", () => {
  const hurt = { type: "substitute", side: "us", off: KEEPER, on: RESERVE };

  it("is replaced with nobody dropping out", () => {
    const state = follow(tie).stateAfter([toss, ...goals(3), hurt]);
    const fresh = planTie({ ...tie, squad: swapped(tie.squad, KEEPER, RESERVE) });
    const [a, b] = [fresh.rates.us, fresh.rates.them];
    expect([state.order.us.length, state.order.them.length]).toEqual([11, 11]);
    expect(state.win.mean).toBeCloseTo(winProbability({ a, b, kicks: "111" }), 12);
  });

  it("has used up the replacement's kick, if they have kicked", () => {
    const events = [toss, { type: "taker", player: KEEPER }, ...goals(2), hurt];
    const { waiting, done } = follow(tie).stateAfter(events).shootout;
    expect([waiting.us.includes(RESERVE), done.us]).toEqual([false, [RESERVE]]);
  });

  it("may be replaced by the player who was left out", () => {
    const state = follow(elevenToTen).stateAfter([toss, ...goals(1), { ...hurt, on: 9 }]);
    expect(state.players.us[9]).toMatchObject({ role: "keeper", status: "kicking" });
    expect([state.order.us.length, state.order.them.length]).toEqual([10, 10]);
  });

  it("is whoever is named, where the list has no keeper", () => {
    const opponent = tie.opponent.with(KEEPER, member("Unmarked", { rate: 0.5 }));
    const change = { ...hurt, side: "them", on: "Stranger" };
    const state = follow({ ...tie, opponent }).stateAfter([toss, ...goals(1), change]);
    expect(state.players.them.at(-1)).toMatchObject({ role: "keeper", status: "kicking" });
    expect([state.order.us.length, state.order.them.length]).toEqual([11, 11]);
  });

  it.each([0, 1])("is the only one who may be replaced, %i kicks after the toss", (kicks) => {
    const events = [toss, ...goals(kicks), { ...hurt, off: 3, on: SUB }];
    expect(() => follow(tie).stateAfter(events)).toThrow(/only a keeper who is hurt/);
  });
});

describe("the gloves", () => {
  const red = { type: "out", side: "us", player: KEEPER, inGoal: 4 };
  const weakKeeper = {
    ...tie,
    squad: tie.squad.with(KEEPER, { ...tie.squad[KEEPER], concedes: 0.85 }),
  };
  const theirChance = (match, events) => match.stateAfter(events).players.them[0].chance;

  it("go to an unlisted keeper who comes on after a red card", () => {
    const match = follow(weakKeeper);
    const on = { type: "substitute", side: "us", off: 9, on: "Stranger" };
    expect(theirChance(match, [red, on])).toBeGreaterThan(0.9);
    expect(theirChance(match, [red, { ...on, inGoal: true }])).toBeCloseTo(0.86, 12);
  });

  it("stay among the takers when the keeper is sent off in the shootout", () => {
    const events = [toss, ...goals(2), { ...red, leftOut: 9 }];
    const fromBench = { type: "substitute", side: "us", off: 4, on: RESERVE };
    expect(() => follow(tie).stateAfter([...events, fromBench])).toThrow(/another taker/);
  });

  it("pass to any taker at any time, and back, with the order as it was", () => {
    const match = follow({ ...tie, squad: swapped(tie.squad, KEEPER, RESERVE) });
    const kicks = [toss, ...goals(3)];
    const keeper = match.stateAfter([]).order.us.at(-1);
    const away = [...kicks, { type: "gloves", side: "us", player: 2 }];
    expect(match.stateAfter(away).order).toEqual(match.stateAfter(kicks).order);
    expect(theirChance(match, away)).toBeCloseTo(PAST_STAND_IN, 12);
    const back = [...away, { type: "gloves", side: "us", player: keeper }];
    expect(match.stateAfter(back).win).toEqual(match.stateAfter(kicks).win);
  });
});

describe("the coach's own order", () => {
  const move = (player, place) => ({ type: "place", side: "us", player, place });

  it("keeps a chosen first taker through another change", () => {
    const events = [toss, { type: "taker", player: 6 }, { type: "out", side: "them", player: 0 }];
    expect(names(follow(tie).stateAfter(events)).slice(0, 3)).toEqual(["U6", "U0", "U1"]);
  });

  it("forgets a first taker who was chosen by mistake", () => {
    const events = [toss, { type: "taker", player: 9 }, { type: "taker", player: 0 }];
    expect(names(follow(tie).stateAfter(events))).toEqual(planTie(tie).order);
  });

  it("moves takers one after another", () => {
    const { order } = follow(tie).planAfter([move(0, 5), move(7, 1)]);
    expect(order.slice(0, 7)).toEqual(["U7", "U1", "U2", "U3", "U4", "U0", "U5"]);
  });

  it("reaches the plan when a taker is changed during the kicks", () => {
    const { order } = follow(tie).planAfter([toss, ...goals(2), { type: "taker", player: 5 }]);
    expect(order.slice(0, 3)).toEqual(["U0", "U5", "U1"]);
  });
});

describe("a red card", () => {
  const red = { type: "out", side: "us", player: 0 };

  it.each([[[]], [[toss]]])("at 11 v 10 brings our left-out player back (%#)", (before) => {
    const match = follow(elevenToTen);
    expect(having(match.stateAfter(before), "us", "left out")).toEqual(["U9"]);
    expect(match.forcesCut(match.stateAfter(before), "us", 0)).toBe(false);
    const state = match.stateAfter([...before, red]);
    const fresh = planTie({
      ...elevenToTen,
      squad: tie.squad.slice(1),
      players: { us: 10, them: 10 },
    });
    expect(names(state)).toEqual(fresh.order);
    expect(state.order.them).toHaveLength(10);
    expect(state.win.mean).toBeCloseTo(fresh.win.mean, 12);
  });

  it("makes the other side leave out the player whom it names, until it loses one too", () => {
    const events = [{ ...red, leftOut: 4 }];
    expect(having(follow(tie).stateAfter(events), "them", "left out")).toEqual(["T4"]);
    const level = follow(tie).stateAfter([...events, { ...red, side: "them" }]);
    expect([having(level, "them", "left out"), level.order.us.length]).toEqual([[], 10]);
    const again = follow(tie).stateAfter([...level.events, { ...red, player: 1, leftOut: 6 }]);
    expect(having(again, "them", "left out")).toEqual(["T6"]);
  });

  it("for them has us leave out the player whom the plan named, and not one with a slot", () => {
    const settings = { ...tie, squad: tie.squad.with(9, { ...tie.squad[9], slot: 5 }) };
    const match = follow(settings);
    expect(planTie(settings).ifTheyLoseOne.drop).toEqual(["U8"]);
    expect(match.leastMissed(match.stateAfter([]), "us")).toBe(8);
  });

  it("during the kicks cuts both sides, since a player once left out may not kick", () => {
    const match = follow(elevenToTen);
    const kicks = [toss, ...goals(2)];
    expect(match.forcesCut(match.stateAfter(kicks), "us", 0)).toBe(true);
    const { order } = match.stateAfter([...kicks, { ...red, leftOut: 8 }]);
    expect([order.us.length, order.them.length]).toEqual([9, 9]);
    expect(() => match.stateAfter([...kicks, red])).toThrow(/one player from each side/);
  });

  it("for a weak keeper puts a stand-in in goal who is no better, until the reserve comes on", () => {
    const squad = tie.squad.with(KEEPER, { ...tie.squad[KEEPER], concedes: 0.85 });
    const match = follow({ ...tie, squad });
    const theirs = (events) => match.stateAfter(events).players.them[0].chance;
    const events = [{ ...red, player: KEEPER, inGoal: 4 }];
    expect(theirs(events)).toBe(theirs([]));
    const { keepers, changes } = match.planAfter(events);
    expect(keepers.us).toMatchObject({ player: "U4", standsIn: true });
    expect(changes[0].on).toBe("U reserve");
    events.push({ type: "substitute", side: "us", off: 9, on: RESERVE });
    const fresh = planTie({ ...tie, squad: swapped(squad, KEEPER, RESERVE) });
    expect(theirs(events)).toBeCloseTo(fresh.takers.them[0].mean, 12);
    expect(match.stateAfter(events).players.us[4].role).toBe("outfield");
  });

  it("for a good keeper leaves a stand-in who is 0.5 worse in logit than a typical one", () => {
    const match = follow({ ...tie, squad: swapped(tie.squad, KEEPER, RESERVE) });
    const { players } = match.stateAfter([
      toss,
      ...goals(2),
      { ...red, player: KEEPER, leftOut: 9 },
    ]);
    expect([players.us[9].role, players.them[0].chance]).toEqual([
      "keeper",
      expect.closeTo(PAST_STAND_IN, 12),
    ]);
  });

  it("outlasts a restart, and leaves the plan", () => {
    const match = follow(tie);
    const events = [red, toss, ...goals(3), { type: "restart" }];
    expect(match.stateAfter(events)).toMatchObject({ events: [red], shootout: null });
    expect(match.planAfter(events).order[0]).toBe("U1");
    expect(match.planAfter([...events, { type: "restart", everything: true }]).order[0]).toBe("U0");
  });
});

it("lets a side choose whom it leaves out", () => {
  const state = follow(elevenToTen).stateAfter([{ type: "substitute", side: "us", off: 2, on: 9 }]);
  expect(having(state, "us", "left out")).toEqual(["U2"]);
});

it("values changes together, and takes nobody off twice", () => {
  const { changes, substitutions } = planTie(tie);
  expect(changes.map(({ on, off, place }) => [on, off, place])).toEqual([
    ["U reserve", "U keeper", 11],
    ["U sub", "U9", 1],
    ["U second sub", "U8", 2],
  ]);
  expect(changes[0].gain).toEqual(substitutions[0].gain);
  const squad = swapped(swapped(tie.squad, KEEPER, RESERVE), 9, SUB);
  expect(changes[1].win.mean).toBeCloseTo(planTie({ ...tie, squad }).win.mean, 12);
});

it("brings a keeper on for the weakest taker, where nobody is in goal", () => {
  const { changes } = planTie({
    ...tie,
    squad: tie.squad.toSpliced(KEEPER, 1),
    players: { us: 10, them: 11 },
  });
  expect(changes[0]).toMatchObject({ on: "U reserve", off: "U9" });
});

it("drafts a squad from a team's last three seasons", () => {
  const labels = (...index) => ({ values: ["Reds", "Blues"], index: Int32Array.from(index) });
  const people = (...name) => ({ id: name, name });
  const data = datasetFromKicks(
    {
      taker: Int32Array.of(0, 1, 2, 2, 0, 3),
      keeper: Int32Array.of(1, 1, 1, 1, 0, 0),
      outcome: new Uint8Array(6),
      season: Float64Array.of(2017, 2018, 2020, 2020, 2020, 2020),
      team: labels(0, 0, 0, 0, 1, 1),
      opponent: labels(1, 1, 1, 1, 0, 0),
    },
    people("Gone", "Rare", "Busy", "Rival"),
    people("Ours", "Theirs"),
  );
  expect(likelySquad(data, "Reds").map(({ player, role }) => [player, role])).toEqual([
    ["Busy", "outfield"],
    ["Rare", "outfield"],
    ["Ours", "keeper"],
  ]);
});

it("finds the keepers in a bare list of names, and benches all but one and ten others", () => {
  const data = datasetFromKicks(
    { taker: Int32Array.of(0, 1), keeper: Int32Array.of(0, 1), outcome: Uint8Array.of(1, 1) },
    { id: ["a", "b"], name: ["P0", "Someone"] },
    { id: ["c", "d"], name: ["Neuer, Manuel", "S. Ulreich"] },
  );
  const outfield = Array.from({ length: 11 }, (_, i) => `P${i}`);
  const list = [...outfield, "Manuel Neuer", "Sven Ulreich"].map((name) => member(name));
  expect(completeSquad(data, list).slice(9).map(Object.values)).toEqual([
    ["P9", "outfield", "on"],
    ["P10", "outfield", "bench"],
    ["Manuel Neuer", "keeper", "on"],
    ["Sven Ulreich", "keeper", "bench"],
  ]);
  const stated = [member("P0", { role: "keeper" }), member("Sven Ulreich", { status: "out" })];
  expect(completeSquad(data, stated)).toEqual(stated);
});

it("counts kicks only up to the one that ends the shootout under a rule", () => {
  const kicks = [true, false, true, false, true, false, true, true];
  expect(kicksThatCount({}, kicks)).toHaveLength(6);
  expect(kicksThatCount({ rule: "abba" }, kicks)).toHaveLength(8);
});

it("keeps the sides equal, with one keeper each and nobody back who has gone, whatever is entered", () => {
  const match = follow(elevenToTen);
  const step = fc.tuple(fc.nat(6), fc.constantFrom("us", "them"), fc.nat(), fc.nat());
  function eventFor(state, [kind, side, i, j]) {
    const among = (of, index, test) => {
      const rows = state.players[of].flatMap((player, row) => (test(player) ? row : []));
      return rows[index % rows.length];
    };
    const whistled = state.first !== null;
    const playing = ({ status }) => status === "kicking" || status === "left out";
    if (kind === 0) return { type: "restart" };
    if (kind > 3) return state.first ? { type: "kick", goal: true } : { type: "toss", first: side };
    if (kind === 1) {
      const player = among(side, i, playing);
      const isOutfield = ({ status, role }) => status === "kicking" && role !== "keeper";
      const leftOut = among(side === "us" ? "them" : "us", j, isOutfield);
      return {
        type: "out",
        side,
        player,
        ...(match.forcesCut(state, side, player) && { leftOut }),
      };
    }
    if (kind === 2 && j % 2 === 0) {
      return { type: "gloves", side, player: among(side, i, ({ status }) => status === "kicking") };
    }
    const mayLeave = ({ role, standsIn }) => !whistled || (role === "keeper" && !standsIn);
    const off = among(side, i, (p) => p.status === "kicking" && mayLeave(p));
    const on = among(side, j, ({ status }) => status === "bench" || status === "left out");
    return (
      off !== undefined && {
        type: "substitute",
        side,
        off,
        on: on === undefined || j % 3 === 0 ? "New" : on,
      }
    );
  }
  fc.assert(
    fc.property(fc.array(step, { minLength: 8, maxLength: 12 }), (steps) => {
      const events = [];
      for (const each of steps) {
        const before = match.stateAfter(events);
        const event = eventFor(before, each);
        if (!event) continue;
        events.push(event);
        const { order, players } = match.stateAfter(events);
        expect(order[event.side === "us" ? "them" : "us"]).not.toContain(event.leftOut);
        expect(order.us).toHaveLength(order.them.length);
        for (const side of ["us", "them"]) {
          const keepers = order[side].filter((row) => players[side][row].role === "keeper");
          expect(keepers).toHaveLength(1);
          before.players[side].forEach(({ status }, row) => {
            if (status === "out" || status === "replaced")
              expect(players[side][row].status).toBe(status);
          });
        }
      }
    }),
    { seed: 5, numRuns: 60 },
  );
});
