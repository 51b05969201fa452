import {
  createRandom,
  createRunner,
  datasetFromKicks,
  datasetFromTotals,
  rankPlayers,
} from "@spotkick/core";
import { drawBeta, drawBinomial, logGamma } from "@spotkick/core/math";
import { ebPlugin } from "@spotkick/models-eb";
import hbPlugin from "@spotkick/models-hb";
import { describe, expect, test } from "vitest";
import {
  contourPlot,
  convergencePlot,
  predictivePlot,
  rankingDensityPlot,
  rankingPlot,
  shrinkagePlot,
  tracePlot,
} from "../src/index.ts";
import { hyperposterior, LEVELS } from "../src/plots/hyperposterior.ts";
import { kernelDensity } from "../src/plots/kernel-density.ts";
import { draw } from "./canvas.ts";

const runner = createRunner([ebPlugin, hbPlugin]);

const totals = (records) =>
  datasetFromTotals(
    records.map(([scored, taken], row) => ({ id: `${row}`, player: "Taker", scored, taken })),
  );

function league(takers, mostKicks, alpha = 9, beta = 3) {
  const random = createRandom("league");
  return totals(
    Array.from({ length: takers }, () => {
      const taken = Math.ceil(mostKicks ** random());
      return [drawBinomial(random, taken, drawBeta(random, alpha, beta)), taken];
    }),
  );
}

/** The data behind a figure's marks. */
function marksOf({ panels: [panel] }) {
  const { marks } = typeof panel === "function" ? panel(720) : panel;
  return marks.flat(2).map((mark) => mark?.data);
}

function plotsOf(fit) {
  const players = rankPlayers(fit);
  return [
    rankingPlot(players),
    shrinkagePlot(players),
    rankingDensityPlot(fit, players),
    predictivePlot(fit),
  ];
}

test("plots of 20,000 players stay small", async () => {
  const fit = await runner.fit("eb", league(20_000, 2000));
  for (const figure of [...plotsOf(fit), contourPlot(fit)]) {
    expect(draw(figure).svg.length, figure.title).toBeLessThan(200_000);
  }
});

test("traces of 50,000 draws stay small", async () => {
  const fit = await runner.fit("hb", league(50, 30), { options: { draws: 50_000 } });
  const { svg, texts } = draw(tracePlot(fit));
  expect(texts).toContain("50,000 draws");
  expect(svg.length).toBeLessThan(40_000);
});

describe.each(["raw", "pooled", "hb"])("%s", (model) => {
  test.each([
    ["one taker", "3/4"],
    ["equal takers", "3/4 3/4 3/4 3/4 3/4"],
    ["nothing but goals", "2/2 5/5"],
    ["single kicks", "0/1 1/1 1/1"],
  ])("draws %s, wide and narrow", async (_, records) => {
    const data = totals(records.split(" ").map((record) => record.split("/").map(Number)));
    for (const figure of plotsOf(await runner.fit(model, data))) {
      for (const width of [760, 340]) expect(draw(figure, width).elements).toContain("path");
    }
  });
});

test("players who share a name get a row each", async () => {
  const players = rankPlayers(await runner.fit("hb", league(6, 30)));
  expect(draw(rankingPlot(players)).texts.filter((text) => text === "Taker")).toHaveLength(6);
});

test("contours lie at their levels of eq. 14", () => {
  const { takers } = league(80, 40);
  const logBeta = (a, b) => logGamma(a) + logGamma(b) - logGamma(a + b);
  const logDensity = ([a, b]) =>
    takers.taken.reduce(
      (total, n, i) =>
        total + logBeta(a + takers.scored[i], b + n - takers.scored[i]) - logBeta(a, b),
      -2.5 * Math.log(a + b),
    );
  const { mode, contours } = hyperposterior(takers);
  contours.forEach((contour, index) => {
    for (const point of contour) {
      expect(Math.abs(Math.exp(logDensity(point) - logDensity(mode)) - LEVELS[index])).toBeLessThan(
        0.01,
      );
    }
  });
});

test("a kernel estimate recovers a density that does not vanish at its bound", () => {
  const random = createRandom("density");
  const sample = Array.from({ length: 50_000 }, () => drawBeta(random, 2, 1));
  for (const [x, height] of kernelDensity(sample, [0, 1])) {
    expect(Math.abs(height - 2 * x)).toBeLessThan(0.12);
  }
});

test("the predictive check passes the true model and fails a wrong one", async () => {
  const data = league(600, 40, 3, 1);
  const worstMiss = async (model) => {
    const [bins] = marksOf(predictivePlot(await runner.fit(model, data)));
    return Math.max(...bins.map(({ seen, mean, sd }) => Math.abs(seen - mean) / Math.max(sd, 1)));
  };
  expect(await worstMiss("hb")).toBeLessThan(3);
  expect(await worstMiss("pooled")).toBeGreaterThan(6);
});

test("running rates follow the dates, not the file", () => {
  const kicks = {
    taker: new Int32Array(3),
    outcome: Uint8Array.of(1, 1, 0),
    date: Float64Array.of(30, 20, 10),
  };
  const figure = convergencePlot(datasetFromKicks(kicks, { id: ["1"], name: ["Taker 1"] }));
  expect(marksOf(figure)[0].map(([, rate]) => rate)).toEqual([0, 1 / 2, 2 / 3]);
  expect(draw(figure).texts).toContain("1 taker with 3 kicks or more");
});

test("a plot that does not apply says why", async () => {
  const data = league(80, 40);
  const regression = await runner.fit("eb-n", data);
  expect(() => tracePlot(regression)).toThrow(/eb-n has none/);
  expect(() => contourPlot(regression)).toThrow(/one beta prior/);
  expect(() => convergencePlot(data)).toThrow(/one row per kick/);
  const tiny = await runner.fit("hb", totals([[3, 4]]));
  expect(() => contourPlot(tiny)).toThrow(/at least three players/);
});
