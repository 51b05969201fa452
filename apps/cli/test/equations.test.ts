import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createRandom } from "@spotkick/core";
import { expect, test } from "vitest";
// From NumPyro: cd bench && python peers/models.py expected
import expected from "./fixtures/expected-models.json" with { type: "json" };
import { file, json, REAL_DATA, refusal, scratch, spotkick } from "./spotkick.ts";

const HEAVY_TAILS = join(import.meta.dirname, "../../docs/public/examples/heavy-tails.model");
const real = (name) => join(REAL_DATA ?? "", "data", name);

for (const { data, formula, model, parameters } of expected) {
  const isBundled = data.startsWith("open/");
  test.skipIf(!isBundled && !REAL_DATA)(`${formula ?? model} gives NumPyro's posterior`, () => {
    const flags = formula
      ? ["--formula", formula]
      : ["--plugin", HEAVY_TAILS, "--model", "heavy-tails"];
    const fit = json("fit", isBundled ? "bundled:wyscout" : real(data), ...flags);
    expect(fit.parameters.map(({ name }) => name).sort()).toEqual(Object.keys(parameters));
    for (const { name, estimate, sd } of fit.parameters) {
      expect(Math.abs(estimate - parameters[name].mean), name).toBeLessThan(
        0.25 * parameters[name].sd,
      );
      expect(Math.abs(sd / parameters[name].sd - 1), name).toBeLessThan(0.2);
    }
  });
}

test.skipIf(!REAL_DATA)("takers and keepers score as 923 real refits do", () => {
  const flags = [
    "--models",
    "pooled",
    "--formula",
    "goal ~ (1|taker) + (1|keeper)",
    "--only",
    "looic",
  ];
  const [best] = json("compare", real("real/bundesliga-kicks.csv"), ...flags).models;
  expect(Math.abs(best.elpdLoo + 1114.95)).toBeLessThan(1.5);
});

test("plugin new starts from equations, which are checked and compete", () => {
  spotkick("plugin", "new", "mine");
  expect(readFileSync(join(scratch, "mine/mine.model"), "utf8")).toContain("scored ~ binomial");
  expect(json("plugin", "check", "mine").passed).toBe(true);
  const flags = [
    "--models",
    "pooled,mine",
    "--set-prior",
    "sd_taker ~ half_normal(0.1)",
    "--only",
    "looic",
  ];
  const { models } = json("compare", "--plugin", "mine", ...flags);
  expect(models.map(({ model }) => model).sort()).toEqual([
    "mine",
    "mine; sd_taker ~ half_normal(0.1)",
    "pooled",
  ]);
  expect(new Set(models.map(({ looic }) => looic)).size).toBe(3);
});

test("a formula's saved fit answers later questions, with any number of workers", () => {
  const flags = ["bundled:wyscout", "--formula", "goal ~ foot + (1|taker)"];
  spotkick("fit", ...flags, "--out", "formula.json", "--workers", "1");
  expect(json("rank", "formula.json").players).toEqual(
    json("rank", ...flags, "--workers", "2").players,
  );
});

test("a saved fit of a .model file opens, and refits on workers, without that file", () => {
  const path = file(
    "gone.model",
    readFileSync(new URL("../templates/model.model", import.meta.url)),
  );
  json("fit", "--plugin", path, "--draws", "400", "--out", "gone.json");
  const refit = ["fit", "gone.json", "--draws", "800", "--workers", "2"];
  const ranked = json("rank", "gone.json", "--plugin", path);
  const { parameters } = json(...refit, "--plugin", path);
  rmSync(join(scratch, path));
  expect(json("rank", "gone.json")).toEqual(ranked);
  expect(json(...refit)).toMatchObject({ model: "gone", parameters });
});

test("two saved fits of different models with one name are refused", () => {
  const fits = [1, 2].map((sd) => {
    const path = file("twin.model", `scored ~ binomial(taken, logistic(a)); a ~ normal(0, ${sd})`);
    json("fit", "--plugin", path, "--draws", "400", "--out", `twin${sd}.json`);
    return `twin${sd}.json`;
  });
  expect(refusal("compare", ...fits)).toContain("different models that are both called twin");
});

test("mistakes name the file, the line and the column", () => {
  const path = file(
    "odd.model",
    "scored ~ binomial(taken, logistic(a + b * agee))\na ~ normal(0, 1)\nb ~ normal(0, 1)",
  );
  expect(refusal("fit", "--plugin", path, "--model", "odd")).toContain(
    "odd.model, line 1, column 43",
  );
  const namesake = file("hb.model", "scored ~ binomial(taken, p); p ~ beta(1, 1)");
  expect(refusal("fit", "--plugin", namesake, "--model", "hb")).toContain(
    "Two models are called hb",
  );
  expect(
    refusal("compare", "--formula", "goal ~ (1|taker)", "--set-prior", "sd_takr ~ half_normal(1)"),
  ).toContain('Did you mean "sd_taker"?');
});

test("a score that includes the kick marks its model, and the score before it does not", () => {
  const random = createRandom("scores");
  const rows = Array.from({ length: 900 }, (_, kick) => {
    const [before, goal] = [Math.floor(4 * random()), Number(random() < 0.75)];
    return `${2010 + (kick % 6)},Taker ${kick % 41},${goal ? "goal" : "saved"},${before},${before + goal}`;
  });
  const kicks = file("scores.csv", ["season,taker,outcome,lead_a,lead_b", ...rows].join("\n"));
  const formulas = ["--formula", "goal ~ lead_a", "--formula", "goal ~ lead_b"];
  const { models, recommended } = json("compare", kicks, "--models", "pooled", ...formulas);
  expect(models.at(-1)).toMatchObject({
    model: "goal ~ lead_b",
    usesOutcome: true,
    logLossRank: 1,
  });
  expect(models.find(({ model }) => model === "goal ~ lead_a").usesOutcome).toBe(false);
  expect(recommended).not.toBe("goal ~ lead_b");
});

test("a career rate that includes the kicks marks any model that reads it", () => {
  const random = createRandom("careers");
  const goals = Array.from({ length: 600 }, () => Number(random() < 0.75));
  const rows = goals.map((goal, kick) => {
    const taker = kick % 150;
    const scored = goals.filter((own, other) => own && other % 150 === taker).length;
    const rate = (scored + (taker % 3)) / (4 + (taker % 3) + (taker % 2));
    return `${2010 + (kick % 7)},Taker ${taker},${goal ? "goal" : "saved"},${rate},${taker % 11}`;
  });
  const kicks = file("careers.csv", ["season,taker,outcome,form,height", ...rows].join("\n"));
  const formulas = ["--formula", "goal ~ form", "--formula", "goal ~ height"];
  const flags = ["--models", "eb", "--covariates", "form", "--only", "log-loss", ...formulas];
  const { models, recommended } = json("compare", kicks, ...flags);
  const marked = models.filter(({ usesOutcome }) => usesOutcome).map(({ model }) => model);
  expect(marked.sort()).toEqual(["eb+form", "goal ~ form"]);
  expect(marked).not.toContain(recommended);
});

test("sensitivity finds a prior that fights the data, and none where the priors are wide", () => {
  const priorOn = (...flags) =>
    json("sensitivity", "bundled:wyscout", "--formula", "goal ~ foot", ...flags).parameters[1]
      .prior;
  expect(priorOn()).toBeLessThan(0.05);
  expect(priorOn("--set-prior", "foot:left ~ normal(0, 0.1)")).toBeGreaterThan(0.1);
  expect(json("sensitivity").players).toHaveLength(85);
  expect(refusal("sensitivity", "--model", "eb")).toContain("no proper priors");
});

test("plugin check finds a wrong derivative, and stops a plugin that never ends", () => {
  const plugin = (id, fit) =>
    file(
      `${id}.mjs`,
      `import { sampleChain } from "@spotkick/core/math";
      export default { name: "${id}", version: "1.0.0", apiVersion: 1, models: [{ id: "${id}", predict() {}, posterior() {}, ${fit} }] };`,
    );
  const wrong = plugin(
    "wrong",
    `fit: (_, { random }) => ({ state: sampleChain({ density([x], gradient) { gradient[0] = x; return -x * x / 2; } }, { draws: 1e6, start: new Float64Array(1) }, random) })`,
  );
  expect(spotkick("plugin", "check", wrong).stdout).toMatch(
    /finite differences +FAILED.*gradient\[0\]/s,
  );
  const { status, stdout } = spotkick(
    "plugin",
    "check",
    plugin("endless", "async fit() { await null; for (;;); }"),
    "--timeout",
    "1.5",
  );
  expect([status, stdout]).toEqual([1, expect.stringMatching(/finishes in time +FAILED/)]);
});
