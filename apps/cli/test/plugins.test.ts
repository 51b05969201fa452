import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { file, json, refusal, scratch, spotkick } from "./spotkick.ts";

/** A single-file plugin with a constant rate, and `changes` on top. */
const plugin = (id, changes = "", apiVersion = 1) =>
  file(
    `${id}.mjs`,
    `import { drawBeta } from "@spotkick/core/math";
    const model = {
      id: "${id}",
      options: { rate: { type: "number", default: 0.75, min: 0, max: 1 } },
      fit: (_, { options }) => ({ state: options }),
      predict: ({ rate }, matchups) => matchups.map(() => rate),
      posterior: ({ rate }, matchups) => ({ draw: (random) => Array(matchups.length).fill(drawBeta(random, 100 * rate, 100 - 100 * rate)) }),
    };
    export default { name: "${id}-plugin", version: "0.1.0", apiVersion: ${apiVersion}, models: [{ ...model, ${changes} }] };`,
  );

const using = (...files) => files.flatMap((name) => ["--plugin", name]);

test("a plugin's model is fitted without --model, and several are not passed over for the default", () => {
  const withRule = file(
    "with-rule.mjs",
    `import plain from "./${plugin("one")}";
    export default { ...plain, pressures: [{ id: "calm", chance: (rate) => rate }], rules: [{ id: "ours", opener: () => "A" }] };`,
  );
  expect(json("rank", ...using(withRule)).model).toBe("one");
  expect(json("plan", ...using(withRule), "--pressure", "calm").model).toBe("hb-informed");
  const fitted = ["--pressure", "fitted", "--played-under", "ours"];
  const tie = ["bundled:wyscout", "--squad", file("kane.txt", "player\nH. Kane\n")];
  expect(json("plan", ...tie, ...using(withRule), ...fitted).model).toBe("crossed");
  expect(refusal("scout", ...using(withRule, plugin("two")))).toContain(
    "several models: one and two. Choose which to fit, as in --model one.",
  );
});

test("options come from the config, and the command line overrides them", () => {
  mkdirSync(join(scratch, "settings"));
  const config = file(
    "settings/spotkick.config.json",
    JSON.stringify({ plugins: [`../${plugin("flat")}`], options: { flat: { rate: 0.6 } } }),
  );
  const predict = ["predict", "--taker", "Max Kruse", "--model", "flat", "--config", config];
  expect(json(...predict)).toMatchObject({ mean: 0.6, versions: { "flat-plugin": "0.1.0" } });
  expect(json(...predict, "--set", "flat.rate=0.9").mean).toBe(0.9);
  expect(refusal(...predict, "--set", "rate=2")).toContain("at most 1");
  expect(refusal("rank", "--config", file("odd.json", '{ "plugin": [] }'))).toMatch(
    /odd\.json: plugin is not a known setting/,
  );
});

test.each(["1", "2"])(
  "faulty plugins are named and the others still run, with %s workers",
  (workers) => {
    const files = [
      plugin("throws", 'fit() { throw new Error("no luck"); }'),
      plugin("spins", "fit() { for (;;); }"),
      plugin("waits", "fit: () => new Promise(() => {})"),
      plugin("nan", "predict: (_, matchups) => matchups.map(() => NaN)"),
    ];
    const args = [
      "--models",
      "spins,throws,waits,nan,pooled",
      "--timeout",
      "2",
      "--workers",
      workers,
    ];
    const { models, recommended } = json("compare", ...using(...files), ...args);
    expect(recommended).toBe("pooled");
    expect(models.slice(1).map(({ error }) => error)).toEqual(
      [
        /spins-plugin.*no answer in 2 seconds/,
        /throws-plugin.*no luck/,
        /waits-plugin.*no answer/,
        /nan-plugin.*NaN/,
      ].map((text) => expect.stringMatching(text)),
    );
  },
);

test("a plugin that exits, or spins after an await, costs only its own row", () => {
  const files = [
    plugin("quits", "fit: () => process.exit(0)"),
    plugin("stalls", "async fit() { await null; for (;;); }"),
  ];
  const args = ["--models", "quits,stalls,pooled", "--timeout", "2", "--workers", "1"];
  expect(json("compare", ...using(...files), ...args).models).toMatchObject([
    { model: "pooled", looRank: 1 },
    { error: expect.stringContaining("process.exit") },
    { error: expect.stringContaining("no answer in 2 seconds") },
  ]);
});

test("plugins that cannot be loaded or registered are named, and a command that names another model goes on", () => {
  const files = [
    plugin("late", "", 2),
    plugin("twin", 'id: "hb"'),
    file("stuck.mjs", "for (;;);"),
    file("typo.mjs", "export default {"),
    "absent.mjs",
  ];
  const { status, stderr } = spotkick(
    "rank",
    ...using(...files),
    "--model",
    "eb",
    "--timeout",
    "3",
  );
  expect(status).toBe(0);
  for (const text of [
    /late-plugin.*API version 2/,
    /twin-plugin.*already uses that id/,
    /stuck\.mjs.*still loading/,
    /typo\.mjs cannot be loaded/,
    /absent\.mjs.*no such file/,
  ]) {
    expect(stderr).toMatch(text);
  }
});

test("a plugin that leaks without declaring it is caught by compare and by plugin check", () => {
  const leaky = plugin(
    "leaky",
    "predict: (_, matchups) => console.log('no part of the JSON') ?? matchups.map(({ covariates }) => (covariates?.missed ? 0.5 : 0.75))",
  );
  expect(json("compare", ...using(leaky), "--models", "leaky,pooled").models[1]).toMatchObject({
    model: "leaky",
    usesOutcome: true,
  });
  const { status, stdout } = spotkick("plugin", "check", leaky);
  expect([status, stdout]).toEqual([1, expect.stringMatching(/no undeclared leak +FAILED/)]);
});

test("plugin check solves a shootout with each rule", () => {
  const rules = `[{ id: "stuck", opener() { for (;;); } }, { id: "plain", opener: () => "A" }]`;
  const path = file(
    "rules.mjs",
    `export default { name: "rules", version: "1.0.0", apiVersion: 1, rules: ${rules} };`,
  );
  const { stdout } = spotkick("plugin", "check", path, "--timeout", "2");
  expect(stdout).toMatch(/stuck +solves a shootout +FAILED\nplain +solves a shootout +ok/);
});

test("plugin new makes a TypeScript workspace under packages/, which runs unbuilt", () => {
  file("pnpm-workspace.yaml", "");
  expect(spotkick("plugin", "new", "packages/models-mine").stdout).toContain("src/index.ts");
  expect(json("plugin", "check", "packages/models-mine").passed).toBe(true);
  expect(
    json("rank", "--plugin", "packages/models-mine", "--model", "mine").players[0].player,
  ).toMatch(/Kruse|Lewandowski/);
  expect(refusal("plugin", "new", "packages/models-mine")).toContain("already exists");
  expect(refusal("plugin", "new", "hb")).toContain("taken");
});
