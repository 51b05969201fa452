import { filterTakers, kickMatchups } from "@spotkick/core";
import { logChoose, sum } from "@spotkick/core/math";
import { expect, test } from "vitest";
import {
  datasetOf,
  drawLeague,
  fitCrossed,
  record,
  runner,
  WITH_CONTEXT,
  WITH_SIZES,
} from "./league.ts";

const scoreOf = (fit, data) => fit.logLikelihood(data).column(0)[0];

test.each([
  ["takers and keepers", {}, 0.15, 0.7],
  ["competitions and shootouts too", WITH_CONTEXT, 0.15, 0.7],
  ["competitions of many sizes", WITH_SIZES, 0.25, 1.5],
])("leaving out matches real refits, with %s", async (_, settings, each, inAll) => {
  const { data } = drawLeague({ kicks: 700, takers: 120, keepers: 40, ...settings });
  const fit = await fitCrossed(data);
  const { elpd, method } = fit.leaveOneOut();
  expect(method).toBe("ep cavity with 1 refit");
  const refitted = [];
  for (let left = 0; left < elpd.length; left++) {
    const others = filterTakers(data, (row) => row !== left);
    const refit = await runner.fit("crossed", others, { start: fit });
    refitted.push(
      scoreOf(
        refit,
        filterTakers(data, (row) => row === left),
      ),
    );
    expect(Math.abs(elpd[left] - refitted[left])).toBeLessThan(each);
  }
  expect(Math.abs(sum(elpd) - sum(refitted))).toBeLessThan(inAll);

  const inSample = fit.logLikelihood();
  expect(sum(elpd.map((_, row) => inSample.column(row)[0]))).toBeGreaterThan(sum(refitted) + 3);
});

test("leaving out a kick matches a real refit", async () => {
  const { data, kicks } = drawLeague({ ...WITH_CONTEXT, kicks: 700, takers: 120, keepers: 40 });
  const fit = await fitCrossed(data);
  const { elpd } = fit.model.leaveKickOut(fit.record.state, data);
  const matchupOf = kickMatchups(data);
  for (let kick = 0; kick < 20; kick++) {
    const refit = await runner.fit("crossed", datasetOf(kicks.toSpliced(kick, 1)), { start: fit });
    const [chance] = refit.predict([matchupOf(kick)]);
    expect(Math.abs(elpd[kick] - Math.log(kicks[kick].goal ? chance : 1 - chance))).toBeLessThan(
      0.03,
    );
  }
});

test("a newcomer's possible records have probabilities that add up to 1", async () => {
  const fit = await fitCrossed(drawLeague(WITH_CONTEXT).data);
  const kick = { taker: "New", keeper: "Keeper 3", competition: "Cup 3" };
  let total = 0;
  for (let scored = 0; scored <= 30; scored++) {
    total += Math.exp(scoreOf(fit, datasetOf(record(kick, scored, 30))));
  }
  expect(total).toBeCloseTo(1, 3);
});

test("a newcomer's score is the mean probability of their kicks over joint draws", async () => {
  const fit = await fitCrossed(drawLeague(WITH_CONTEXT).data);
  const kicks = [
    ...record({ taker: "New", keeper: "Keeper 3", competition: "Cup 3", season: 2003 }, 4, 5),
    ...record({ taker: "New", keeper: "New", competition: "New", shootout: true }, 1, 3),
  ];
  const data = datasetOf(kicks);
  const matchups = [...kicks.keys()].map(kickMatchups(data));
  let total = 0;
  fit.posterior(matchups).eachDraw(20_000, (chances) => {
    total += kicks.reduce((all, { goal }, i) => all * (goal ? chances[i] : 1 - chances[i]), 1);
  });
  expect(scoreOf(fit, data)).toBeCloseTo(Math.log(total / 20_000) + logChoose(8, 5), 1);
});
