import { createRandom, createRunner, datasetFromKicks } from "@spotkick/core";
import { drawNormal, logistic, mean } from "@spotkick/core/math";
import { crossedPlugin } from "../src/index.ts";

export const runner = createRunner([crossedPlugin]);
export const fitCrossed = (data, options = {}) =>
  runner.fit("crossed", data, { options: { method: "ep", ...options } });
export const parameter = (fit, name) => fit.record.parameters.find((row) => row.name === name);

function labels(kicks, column) {
  const values = [...new Set(kicks.map((kick) => kick[column]))].filter((value) => value);
  const rows = new Map(values.map((value, row) => [value, row]));
  return { values, index: Int32Array.from(kicks, (kick) => rows.get(kick[column]) ?? -1) };
}

/** A data set from kicks written as `{ taker, goal, keeper, shootout, competition, season }`. */
export function datasetOf(kicks) {
  const has = (column) => kicks.some((kick) => kick[column] !== undefined);
  const roster = ({ values }) => ({ id: values, name: values });
  const [takers, keepers] = [labels(kicks, "taker"), labels(kicks, "keeper")];
  const columns = {
    taker: takers.index,
    outcome: Uint8Array.from(kicks, (kick) => kick.goal),
    ...(has("keeper") && { keeper: keepers.index }),
    ...(has("shootout") && { shootout: Uint8Array.from(kicks, (kick) => kick.shootout) }),
    ...(has("season") && { season: Float64Array.from(kicks, (kick) => kick.season) }),
    ...(has("competition") && { competition: labels(kicks, "competition") }),
  };
  return datasetFromKicks(columns, roster(takers), roster(keepers));
}

/** `taken` equal kicks, of which the first `scored` are goals. */
export const record = (kick, scored, taken) =>
  Array.from({ length: taken }, (_, i) => ({ ...kick, goal: i < scored }));

const LEAGUE = {
  seed: 1,
  kicks: 2000,
  takers: 400,
  keepers: 100,
  competitions: 0,
  seasons: 1,
  shootouts: 0,
  intercept: 1.1,
  shootout: -0.4,
  sd_taker: 0.35,
  sd_keeper: 0.25,
  sd_competition: 0.5,
  sd_drift: 0.3,
  carryover: 0.4,
  size: 0,
  size_spread: 0,
  /** Whether the first competitions have most of the keepers, and so of the kicks. */
  uneven: false,
};

/**
 * Kicks drawn from the whole model, with the drift, carryover and sizes that `simulateLeague` lacks.
 * A few takers take most of them.
 */
export function drawLeague(settings = {}) {
  const truth = { ...LEAGUE, ...settings };
  const random = createRandom(truth.seed, "league");
  const normals = (count, sd) => Array.from({ length: count }, () => sd * drawNormal(random));
  const effects = {
    taker: normals(truth.takers, truth.sd_taker),
    keeper: normals(truth.keepers, truth.sd_keeper),
  };
  const kept = Math.exp(-((truth.sd_drift / truth.sd_competition) ** 2) / 2);
  const levels = normals(truth.competitions, truth.sd_competition).map((first) => {
    const path = [first];
    for (const noise of normals(truth.seasons, truth.sd_competition * Math.sqrt(1 - kept ** 2))) {
      path.push(kept * path.at(-1) + noise);
    }
    return path;
  });

  const fixtures = Array.from({ length: truth.kicks }, () => {
    const taker = Math.floor(truth.takers * random() ** 2);
    const keeper = Math.floor(truth.keepers * random());
    const competition = truth.uneven
      ? Math.floor(truth.competitions * (keeper / truth.keepers) ** 3)
      : keeper % truth.competitions;
    const season = Math.floor(truth.seasons * random());
    return {
      taker,
      keeper,
      competition,
      season,
      shootout: random() < truth.shootouts,
      luck: random(),
    };
  });
  const sizeOf = sizeFinder(fixtures);

  const kicks = fixtures.map(({ taker, keeper, competition, season, shootout, luck }) => {
    const size = truth.uneven ? sizeOf(competition, season) : 0;
    const strayed = Math.exp(truth.size_spread * size) * (levels[competition]?.[season] ?? 0);
    const level = truth.size * size + strayed;
    const context = shootout ? truth.shootout + truth.carryover * level : level;
    const logit = truth.intercept + context + effects.taker[taker] + (effects.keeper[keeper] ?? 0);
    return {
      taker: `Taker ${taker}`,
      keeper: truth.keepers > 0 ? `Keeper ${keeper}` : undefined,
      competition: truth.competitions > 0 ? `Cup ${competition}` : undefined,
      season: 2000 + season,
      shootout,
      goal: luck < logistic(logit),
    };
  });
  return { kicks, data: datasetOf(kicks), truth };
}

/** Returns a function that gives a competition's size as a season began, from the definition. */
function sizeFinder(kicks) {
  const counts = [];
  for (const { competition, season } of kicks.filter(({ shootout }) => !shootout)) {
    counts[competition] ??= [];
    counts[competition][season] = (counts[competition][season] ?? 0) + 1;
  }
  const typical = Math.exp(mean(counts.flat().map(Math.log)));
  return (competition, season) => {
    const earlier = (counts[competition] ?? []).slice(0, season).filter(Boolean);
    return Math.log(mean([typical, ...earlier]) / typical);
  };
}

export const WITH_CONTEXT = { competitions: 6, seasons: 4, shootouts: 0.25 };

export const WITH_SIZES = {
  ...WITH_CONTEXT,
  competitions: 12,
  uneven: true,
  size: -0.3,
  size_spread: -0.3,
};

export const everyPlayer = ({ takers, keepers }) => [
  ...takers.id.map((taker) => ({ taker })),
  ...(keepers?.id ?? []).map((keeper) => ({ keeper })),
];

/** The largest gap in means, and in relative widths, between two lists of summaries. */
export function disagreement(ours, theirs) {
  const width = ({ lower, upper }) => upper - lower;
  return {
    mean: Math.max(...ours.map((row, i) => Math.abs(row.mean - theirs[i].mean))),
    width: Math.max(...ours.map((row, i) => Math.abs(width(row) / width(theirs[i]) - 1))),
  };
}
