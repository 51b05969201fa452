import { readFileSync, writeFileSync } from "node:fs";
import { createRunner, defaultModel, nameKey, rankPlayers } from "@spotkick/core";
import { bundledSource, bundledTable, readDataset } from "@spotkick/data";
import { checkByGroup, compareModels, effectsOf } from "@spotkick/eval";
import * as report from "@spotkick/report";
import { describeCircumstances } from "@spotkick/report/table";
import { predictKick } from "@spotkick/workflow/predict";
import { parseHTML } from "linkedom";
import { BUNDLED } from "../../cli/src/session/bundled.ts";

const runner = createRunner(BUNDLED);
const { data: league } = await readDataset([bundledSource("wyscout")]);
const fit = await runner.fit(defaultModel(bundledTable()), bundledTable());
const players = rankPlayers(fit);
const labels = { model: fit.model.id, circumstances: describeCircumstances(fit) };
const warned = (figure: report.Figure) => report.withWarnings(figure, fit.record.warnings);
const compare = (models: string) =>
  compareModels(runner, league, { models: models.split(","), from: 2017 });

const duel = ["Max Kruse", "Klaas-Jan Huntelaar"].map((name) => {
  const { id, scored, taken } = players.find((player) => player.id === nameKey(name))!;
  return { label: `${name} (${scored}/${taken})`, matchup: { taker: id } };
});

const bytes = readFileSync("public/examples/careers.csv");
const { data: careers } = await readDataset([{ name: "careers.csv", bytes }]);
const options = { formula: "goal ~ age + I(age^2) + (1|taker)" };
const byAge = await runner.fit("formula", careers, { options });
const { prediction } = predictKick(
  { fit: byAge, data: careers, isSaved: false, warnings: [] },
  { over: "age" },
  { runner },
);

/** The pictures that pages show with `<Plot name="…" />`, as the commands beside them draw them. */
const FIGURES = {
  ranking: warned(report.rankingPlot(players, { ...labels, top: 12 })),
  shrinkage: warned(report.shrinkagePlot(players, labels)),
  densities: warned(report.densityPlot(fit, duel)),
  convergence: report.convergencePlot(league),
  contour: report.contourPlot(await runner.fit(defaultModel(league, { betaPrior: true }), league)),
  traces: report.tracePlot(await runner.fit("bbbr", bundledTable())),
  predictive: warned(report.predictivePlot(fit)),
  prior: warned(report.priorPlot(fit)),
  curve: report.predictionPlot(byAge, prediction),
  effects: report.effectsPlot(effectsOf(byAge, "taker")),
  check: report.groupedCheckPlot(checkByGroup(byAge, "foot")),
  leaderboard: report.leaderboardPlot(await compare("raw,pooled,eb,eb-n,eb-n-miss,hb")),
  calibration: report.calibrationPlot(await compare("eb,eb-n-miss")),
};

const { document } = parseHTML("<html></html>");
const drawn = Object.entries(FIGURES).map(([name, figure]) => {
  const [wide, narrow] = [686, 350].map((width) => report.toSvg(figure, { document, width }));
  return [name, { wide, narrow }];
});
writeFileSync(".vitepress/generated/plots.json", JSON.stringify(Object.fromEntries(drawn)));
