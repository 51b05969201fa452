// The fast fit's error against the Gibbs sampler, on random formulas and simulated leagues.
import {
  createRandom,
  createRunner,
  datasetFromKicks,
  type Fit,
  type Random,
} from "@spotkick/core";
import { drawNormal, logistic, logit } from "@spotkick/core/math";
import { formulaPlugin } from "@spotkick/models-formula";
import { type Table, tabulate } from "@spotkick/report/table";
import { groups, quantile } from "d3-array";

/** The rule for falling back was set on seeds below this. */
const FIRST_SEED = 3000;

const runner = createRunner([formulaPlugin]);

const TERMS = [
  "shootout",
  "age",
  "(1|keeper)",
  "(1|keeper)",
  "(1|team)",
  "(1|competition)",
  "(1|taker:season)",
  "s(age)",
  "rw(season)",
  "ar1(season|taker)",
  "(0 + shootout|taker)",
];

function randomLeague(random: Random) {
  const between = (low: number, high: number) => low * (high / low) ** random();
  const count = Math.round(between(1000, 20_000));
  const sd = () => (random() < 0.2 ? 0 : between(0.1, 1.5));
  const effects = (size: number, spread = sd()) =>
    Array.from({ length: Math.ceil(size) }, () => spread * drawNormal(random));
  const taker = effects(between(5, count / 2));
  const [keeper, team, competition] = [between(3, count / 5), between(3, 60), between(3, 40)].map(
    (size) => effects(size),
  ) as [number[], number[], number[]];
  const seasonCount = 2 * Math.round(between(2, 12));
  const [form, nerve] = [
    effects(seasonCount * taker.length, sd() / 2),
    effects(taker.length, sd() / 2),
  ];
  const level = logit(1 - between(0.01, 0.5));
  const picked = new Set(TERMS.filter(() => random() < 0.22));
  const terms = [...picked].filter((term) => term !== "age" || !picked.has("s(age)"));
  const has = (pattern: RegExp) => Number(terms.some((term) => pattern.test(term)));
  const column = (draw: (kick: number) => number) =>
    Int32Array.from({ length: count }, (_, kick) => draw(kick));
  const anyOf = ({ length }: number[]) => column(() => Math.floor(length * random() ** 2));
  const [takers, keepers, competitions] = [anyOf(taker), anyOf(keeper), anyOf(competition)];
  const teams = takers.map((row) => row % team.length);
  const seasons = column(() => Math.floor(seasonCount * random()));
  const ages = column((kick) => 18 + (takers[kick]! % 11) + (8 * seasons[kick]!) / seasonCount);
  const shootouts = column(() => Number(random() < 0.25));
  const goals = column((k) => {
    const sum =
      level +
      taker[takers[k]!]! +
      has(/keeper/) * keeper[keepers[k]!]! +
      has(/team/) * team[teams[k]!]! +
      has(/competition/) * competition[competitions[k]!]! +
      has(/season.*taker|taker:season/) *
        form[seasonCount * takers[k]! + 2 * Math.floor(seasons[k]! / 2)]! +
      has(/shootout.taker/) * shootouts[k]! * nerve[takers[k]!]! -
      has(/age/) * ((ages[k]! - 27) / 10) ** 2 -
      0.4 * shootouts[k]!;
    return Number(random() < logistic(sum));
  });
  const names = (values: number[]) => values.map((_, row) => `${row}`);
  const roster = (values: number[]) => ({ id: names(values), name: names(values) });
  const kicks = {
    taker: takers,
    keeper: keepers,
    outcome: Uint8Array.from(goals),
    shootout: Uint8Array.from(shootouts),
    season: Float64Array.from(seasons, (season) => 2000 + season),
    team: { index: teams, values: names(team) },
    competition: { index: competitions, values: names(competition) },
    columns: { age: Float64Array.from(ages) },
  };
  const own = random() < 0.15 && !has(/shootout.taker/) ? "(1 + shootout|taker)" : "(1|taker)";
  return {
    data: datasetFromKicks(kicks, roster(taker), roster(keeper)),
    formula: `goal ~ ${[own, ...terms].join(" + ")}`,
  };
}

/** The largest gaps in the means, in the sampler's sds, and in the sds, as a ratio of at least 1. */
function gapsBetween<T extends { sd?: number | null }>(
  fast: T[],
  exact: T[],
  meanOf: (row: T) => number,
) {
  return {
    mean: Math.max(...exact.map((row, i) => Math.abs(meanOf(fast[i]!) - meanOf(row)) / row.sd!)),
    sd: Math.exp(Math.max(...exact.map((row, i) => Math.abs(Math.log(fast[i]!.sd! / row.sd!))))),
  };
}

async function errorOn(seed: number) {
  const { data, formula } = randomLeague(createRandom("accuracy", seed));
  const fit = (method: string, more = {}) =>
    runner.fit("formula", data, { options: { formula, method, ...more } });
  const [fast, exact] = [await fit("ep"), await fit("gibbs", { draws: 2000, chains: 2 })];
  const step = Math.ceil(data.takers.id.length / 20);
  const matchups = data.takers.id.filter((_, row) => row % step === 0).map((taker) => ({ taker }));
  const chances = (fit: Fit) => fit.summarize(matchups);
  return {
    isTrusted: !fast.record.warnings.some((warning) => warning.startsWith("The fast fit")),
    parameters: gapsBetween(fast.record.parameters, exact.record.parameters, (row) => row.estimate),
    takers: gapsBetween(chances(fast), chances(exact), (row) => row.mean),
  };
}

/** The errors on so many models: where the fast fit would be the default, and where it would not. */
export async function accuracyTable(models: number): Promise<Table> {
  const errors = [];
  for (let seed = 1; seed <= models; seed++) errors.push(await errorOn(FIRST_SEED + seed));
  const spread = (values: number[]) =>
    [0.5, 0.9, 1].map((p) => quantile(values, p)!.toFixed(2)).join(", ");
  const rows = groups(errors, ({ isTrusted }) => isTrusted).map(([isTrusted, some]) => ({
    fit: isTrusted ? "Trusted" : "Falls back",
    models: some.length,
    means: spread(some.map(({ parameters }) => parameters.mean)),
    sds: spread(some.map(({ parameters }) => parameters.sd)),
    takerMeans: spread(some.map(({ takers }) => takers.mean)),
    takerSds: spread(some.map(({ takers }) => takers.sd)),
  }));
  return tabulate(rows, [
    { key: "fit", label: "Median, 90% and worst" },
    { key: "models", label: "Models" },
    { key: "means", label: "Parameters' means, in sds" },
    { key: "sds", label: "Their sds, as a ratio" },
    { key: "takerMeans", label: "Takers' means" },
    { key: "takerSds", label: "Their sds" },
  ]);
}
