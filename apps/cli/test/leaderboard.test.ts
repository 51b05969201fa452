import { createRandom } from "@spotkick/core";
import { logChoose } from "@spotkick/core/math";
import { describe, expect, test } from "vitest";
import { file, json, refusal, spotkick } from "./spotkick.ts";

describe("a plugin that heeds the keeper", () => {
  const plugin = (name, declaration) =>
    file(
      `${name}.mjs`,
      `const chances = ({ keepers }, matchups) => matchups.map(({ keeper }) => keepers.get(keeper) ?? 0.75);
      export default { name: "${name}", version: "1", apiVersion: 1, models: [{
        id: "in-goal", ${declaration}
        fit: ({ keepers }) => ({ state: { keepers: new Map(keepers?.id.map((id, row) => [id, (keepers.scored[row] + 3) / (keepers.taken[row] + 4)])) } }),
        predict: chances,
        posterior: (state, matchups) => ({ draw(random) { const step = (random() - 0.5) / 100; return chances(state, matchups).map((chance) => chance + step); } }),
      }] };`,
    );
  const random = createRandom("keepers");
  const rows = Array.from({ length: 200 }, (_, kick) => {
    const goal = random() < (kick % 3 === 0 ? 0.4 : 0.9);
    return `Taker ${kick % 40},Keeper ${kick % 3},${goal ? "goal" : "saved"}\n`;
  });
  const kicks = file("kicks.csv", `taker,keeper,outcome\n${rows.join("")}`);
  const [silent, declared] = [plugin("silent", ""), plugin("declared", 'sees: ["keeper"],')];

  test.each([
    ["compare --models in-goal --only looic", ({ models }) => models[0].looic],
    ["rank --keepers --model in-goal", ({ players }) => players],
    ["predict --taker Newcomer --keeper keeper-0 --model in-goal", ({ mean }) => mean],
  ])("need not say so for %s", (command, answer) => {
    const [name, ...flags] = command.split(" ").map((word) => word.replace("keeper-", "Keeper "));
    const run = (path) => answer(json(name, kicks, ...flags, "--plugin", path));
    expect(run(silent)).toEqual(run(declared));
  });

  test("fails plugin check if it says otherwise", () => {
    expect(spotkick("plugin", "check", silent).status).toBe(0);
    const { status, stdout } = spotkick("plugin", "check", plugin("wrong", 'sees: ["shootout"],'));
    expect(stdout).toContain('Set sees to ["keeper"]');
    expect(status).toBe(1);
  });
});

describe("--log-lik", () => {
  // The ids are the numbers of the rows, in another order.
  const takers = [
    [3, 10, 9],
    [1, 8, 4],
    [4, 12, 9],
    [2, 2, 2],
  ];
  const totals = file(
    "totals.csv",
    `id,player,taken,scored\n${takers.map(([id, n, y]) => `${id},Taker ${id},${n},${y}\n`).join("")}`,
  );
  const scoreOf = ([, n, y]) => logChoose(n, y) + y * Math.log(0.75) + (n - y) * Math.log(0.25);
  const compare = (title, score, order = takers) => {
    const draws = `${order.map(score).join()}\n`.repeat(100);
    const matrix = file("stan.csv", `${order.map((_, row) => title(row + 1)).join()}\n${draws}`);
    return ["compare", totals, "--models", "pooled", "--only", "looic", "--log-lik", matrix];
  };
  const rowOf = (args) => json(...args).models.find(({ model }) => model === "stan");
  const numbered = (row) => `log_lik[${row}]`;

  test.each([[numbered], [(row) => `log_lik.${row}`], [(row) => `log_lik[${row - 1}]`]])(
    "joins numbered columns to the rows",
    (title) => {
      const byId = rowOf(compare((row) => takers[row - 1][0], scoreOf));
      expect(rowOf(compare(title, scoreOf)).elpdVsPooled).toEqual(byId.elpdVsPooled);
    },
  );

  test("refuses numbered columns in another order", () => {
    expect(refusal(...compare(numbered, scoreOf, takers.toReversed()))).toMatch(
      /not to be in the order.*Column 1 would belong to/,
    );
  });

  test("adds a binomial term that is missing, and says so", () => {
    const whole = rowOf(compare(numbered, scoreOf));
    const bare = rowOf(
      compare(numbered, (taker) => scoreOf(taker) - logChoose(taker[1], taker[2])),
    );
    expect(bare.looic).toBeCloseTo(whole.looic, 8);
    expect([whole, bare].map(({ notes }) => /binomial term/.test(notes.join()))).toEqual([
      false,
      true,
    ]);
  });
});

test.each([
  ["eb", "flat"],
  ["bbbr", "flat"],
  ["bbbr", "age,months"],
])("%s refuses the covariates %s, whose effects cannot be told apart", (model, covariates) => {
  const rows = [20, 25, 27, 33].map(
    (age, row) => `Taker ${row},9,${5 + row},1,${age},${12 * age}\n`,
  );
  const table = file("ages.csv", `player,taken,scored,flat,age,months\n${rows.join("")}`);
  expect(refusal("fit", table, "--model", model, "--covariates", covariates)).toMatch(
    /cannot be estimated/,
  );
});

test("compare ends on takers with a billion kicks", () => {
  const rows = "A,1000000000,800000000\nB,1000000000,700000000\nC,3,1\n";
  const { models } = json(
    "compare",
    file("billions.csv", `player,taken,scored\n${rows}`),
    "--models",
    "pooled,bbbr-n",
  );
  // Each fold's forecasts are 0.8 and 0.7, whose mean entropy is 0.5556.
  expect(models.find(({ model }) => model === "bbbr-n").logLoss).toBeCloseTo(0.5556, 4);
});
