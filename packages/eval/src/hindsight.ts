// Detects columns that were filled in after the kick. Such a column can have any name, and it
// flatters a model even in a forward test.
import {
  covariatesOf,
  createRandom,
  type Dataset,
  type Fit,
  filterTakers,
  kickMatchups,
  type Matchup,
  Outcome,
  pickKicks,
  type Runner,
  rowsWhere,
} from "@spotkick/core";
import { drawPermutation, mean, sum, variance } from "@spotkick/core/math";

/**
 * A larger fall in log loss per kick is suspect. It is twice the best gain that any honest model is
 * known to make.
 */
const BEYOND_SKILL = 0.01;
/**
 * `probed` rows show which columns a fit uses. `first` rows are then scored, and up to `most` if
 * the result is unclear.
 */
const ROWS = { probed: 200, first: 2000, most: 20_000 };
const SWAPS = 8;
const MORE_TOGETHER = 1.5;

export interface Hindsight {
  columns: string[];
  /** The fall in log loss per kick that they give on rows held out. */
  gain: number;
}

/** A kick, or a taker's totals. */
interface Row {
  row: number;
  matchup: Matchup;
  goals: number;
  failures: number;
}

/** Rows in random order. */
function sampleRows(data: Dataset, seed: number, asNewcomers: boolean): Row[] {
  const { kicks, takers } = data;
  const size = (kicks?.taker ?? takers.id).length;
  const matchupOf = kicks && kickMatchups(data);
  const order = drawPermutation(createRandom(seed, "hindsight"), size);
  return Array.from(order.subarray(0, ROWS.most), (row) => {
    const goals = kicks ? Number(kicks.outcome[row] === Outcome.goal) : takers.scored[row]!;
    const known = matchupOf?.(row) ?? { covariates: covariatesOf(takers, row) };
    return {
      row,
      matchup: asNewcomers
        ? { ...known, taker: `newcomer at row ${row}`, keeper: undefined }
        : known,
      goals,
      failures: (kicks ? 1 : takers.taken[row]!) - goals,
    };
  });
}

type Values<Value> = Readonly<Record<string, Value>> | undefined;

/**
 * Returns the rows' matchups, each with its values in these columns taken from the row `shift`
 * places later.
 */
function swapped(rows: readonly Row[], names: readonly string[], shift: number): Matchup[] {
  const mixed = <Value>(own: Values<Value>, others: Values<Value>) =>
    Object.fromEntries([
      ...Object.entries(own ?? {}).filter(([name]) => !names.includes(name)),
      ...Object.entries(others ?? {}).filter(([name]) => names.includes(name)),
    ]);
  return rows.map(({ matchup }, i) => {
    const other = rows[(i + shift) % rows.length]!.matchup;
    return {
      ...matchup,
      columns: mixed(matchup.columns, other.columns),
      covariates: mixed(matchup.covariates, other.covariates),
    };
  });
}

/** How much better each row is forecast with its own columns than with those of other rows. */
function gainsOf(fit: Fit, rows: readonly Row[], names: readonly string[]): number[] {
  const forecasts = Array.from({ length: SWAPS + 1 }, (_, shift) =>
    fit.predict(swapped(rows, names, shift)),
  );
  const gain = ([own, ...others]: number[]) => {
    // The last term undoes the bias in the log of a mean of few values.
    const usual = mean(others);
    return Math.log(own! / usual) - variance(others) / (2 * SWAPS * usual ** 2);
  };
  return rows.map(
    ({ goals, failures }, i) =>
      goals * gain(forecasts.map((chances) => Math.max(chances[i]!, 1e-3))) +
      failures * gain(forecasts.map((chances) => Math.max(1 - chances[i]!, 1e-3))),
  );
}

/** The gain per kick and its standard error, where each part's rows are forecast by its fit. */
function gainOf(parts: readonly { fit: Fit; rows: Row[] }[], names: readonly string[]) {
  const gains = parts.flatMap(({ fit, rows }) => gainsOf(fit, rows, names));
  const kicks = sum(parts.flatMap(({ rows }) => rows.map((row) => row.goals + row.failures)));
  return { gain: sum(gains) / kicks, se: Math.sqrt(gains.length * variance(gains)) / kicks };
}

function without(data: Dataset, rows: readonly Row[]): Dataset {
  const heldOut = new Set(rows.map(({ row }) => row));
  const isKept = (row: number) => !heldOut.has(row);
  return data.kicks
    ? pickKicks(data, rowsWhere(data.kicks.taker.length, isKept))
    : filterTakers(data, isKept);
}

/** Returns the names of the kicks' non-standard columns and of the takers' covariates. */
export const furtherColumns = ({ kicks, takers }: Dataset) =>
  Object.keys({ ...kicks?.columns, ...takers.covariates });

async function probe(
  runner: Runner,
  fit: Fit,
  names: readonly string[],
  asNewcomers: boolean,
): Promise<Hindsight | undefined> {
  if (names.length === 0) return undefined;
  const { data, model, options } = fit.record;
  const all = sampleRows(data, runner.seed, asNewcomers);
  const some = all.slice(0, ROWS.probed);
  const before = fit.predict(swapped(some, [], 0));
  const used = names.filter((name) =>
    fit.predict(swapped(some, [name], 1)).some((chance, i) => chance !== before[i]),
  );
  if (used.length === 0) return undefined;

  // The gain on fitted rows is overstated, so columns that gain little even there need no refit.
  const first = all.slice(0, ROWS.first);
  const look = gainOf([{ fit, rows: first }], used);
  const rows = Math.abs(look.gain - BEYOND_SKILL) > 3 * look.se ? first : all;
  const { gain: fitted } = rows.length > first.length ? gainOf([{ fit, rows }], used) : look;
  if (!(fitted > BEYOND_SKILL)) return undefined;

  const halves: { fit: Fit; rows: Row[] }[] = [];
  for (const half of [0, 1]) {
    const heldOut = rows.filter((_, i) => i % 2 === half);
    const settings = { options, stream: ["hindsight", half], meansOnly: true };
    halves.push({ fit: await runner.fit(model, without(data, heldOut), settings), rows: heldOut });
  }
  const gainBy = (columns: readonly string[]) => gainOf(halves, columns).gain;
  const together = gainBy(used);
  if (!(together > BEYOND_SKILL)) return undefined;
  if (used.length === 1) return { columns: used, gain: together };

  const alone = used.map((name) => ({ name, gain: gainBy([name]) }));
  const columns = alone.filter(({ gain }) => gain > BEYOND_SKILL).map(({ name }) => name);
  if (columns.length > 0) return { columns, gain: gainBy(columns) };
  // Independent effects add up. Copies of one leak share a coefficient, so they gain far more
  // together than apart.
  const apart = sum(alone.map(({ gain }) => Math.max(gain, 0)));
  if (together < MORE_TOGETHER * apart) return undefined;
  const sharing = alone.filter(({ gain }) => Math.max(gain, 0) >= apart / (2 * used.length));
  return { columns: sharing.map(({ name }) => name), gain: together };
}

/**
 * Finds the non-standard columns that improve a fit's forecasts more than skill could. Those in
 * `knownBefore` are skipped.
 */
export async function findHindsight(
  runner: Runner,
  fit: Fit,
  knownBefore: readonly string[],
): Promise<Hindsight | undefined> {
  const { data } = fit.record;
  const names = furtherColumns(data).filter((name) => !knownBefore.includes(name));
  const ofTakers = names.filter((name) => Object.hasOwn(data.takers.covariates, name));
  const ofKicks = names.filter((name) => !ofTakers.includes(name));
  // A known taker keeps the covariates that the fit saw, so those are probed on newcomers.
  const found = [
    await probe(runner, fit, ofKicks, false),
    await probe(runner, fit, ofTakers, true),
  ].filter((hindsight) => hindsight !== undefined);
  if (found.length === 0) return undefined;
  return {
    columns: found.flatMap(({ columns }) => columns),
    gain: sum(found.map(({ gain }) => gain)),
  };
}
