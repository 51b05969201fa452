// A question seldom gives every column that a model reads, and the rest are "open". Open columns
// about the taker, the keeper or the time are held at one value. The answer is averaged over the
// data's kicks in the others.
import { matchupValue, withValues } from "../contract/matchups.ts";
import type { ColumnsUsed, Matchup } from "../contract/model.ts";
import { keepersOwnValues } from "../data/keeper-values.ts";
import { type ColumnValues, kickColumn } from "../data/kick-columns.ts";
import { commonestValues, type OwnValues, ownValues } from "../data/own-values.ts";
import { extent } from "../math/sample.ts";
import type { Answers, Conditions, Fit } from "./fit.ts";
import { summarizeByDraws } from "./posterior.ts";
import { type Scenario, scenariosOf } from "./scenarios.ts";

/**
 * These columns are never open, because leaving one out has a meaning, such as "a typical keeper".
 */
const ALWAYS_GIVEN = ["taker", "keeper", "shootout"];
const TIMES = ["season", "date"];

/**
 * Sorts the columns that a fit reads into those held at the latest time, those held at the taker's
 * or the keeper's own value, and those averaged over.
 */
function rolesOf({ model, record: { data } }: Fit, { names, nested = [] }: ColumnsUsed) {
  const latest: Record<string, number> = {};
  const own = new Map<string, OwnValues | undefined>();
  const keepersOwn = new Map<string, OwnValues>();
  const open: string[] = [];
  for (const name of names.filter((each) => !ALWAYS_GIVEN.includes(each))) {
    const column = kickColumn(data, name);
    // The model has worked this one out for each taker, as it does `earlier_kicks`.
    if (!column) own.set(name, undefined);
    else if (TIMES.includes(name)) latest[name] = extent(column as Float64Array).highest;
    // A model that declares `sees: ["competition"]` averages over competitions itself.
    else if (name !== "competition" || !model.sees?.includes(name)) {
      const values =
        ownValues(data, name) ??
        (nested.includes(name) ? commonestValues(data, column).values : undefined);
      // If no taker is seen twice, every column seems to be the taker's own.
      const isSeenTwice = data.takers.id.length < data.kicks!.taker.length;
      const ofKeepers = values && isSeenTwice ? undefined : keepersOwnValues(data, name);
      if (ofKeepers) keepersOwn.set(name, ofKeepers);
      else if (values) own.set(name, values);
      // Averaging would give a newcomer many independent abilities, and too narrow an interval.
      if (!nested.includes(name)) open.push(name);
    }
  }
  return { latest, own, keepersOwn, open };
}

/**
 * Wraps a model's answers so that it is only ever asked about matchups with every column filled in.
 * `used` is called lazily.
 */
export function withOpenColumns(fit: Fit, answers: Answers, used: () => ColumnsUsed) {
  let roles: ReturnType<typeof rolesOf> | undefined;
  const known = new Map<string, Scenario[]>();

  function conditions(matchup: Matchup = {}): Conditions {
    roles ??= rolesOf(fit, used());
    const isOpen = (name: string) => matchupValue(matchup, name) === undefined;
    const held: ColumnValues = {};
    for (const [name, time] of Object.entries(roles.latest)) if (isOpen(name)) held[name] = time;
    const own = [...roles.own.keys()].filter(isOpen);
    const keepersOwn = [...roles.keepersOwn.keys()].filter(isOpen);
    for (const name of [...own, ...keepersOwn]) {
      const value =
        roles.own.get(name)?.get(matchup.taker!) ??
        roles.keepersOwn.get(name)?.get(matchup.keeper!);
      if (value !== undefined) held[name] = value;
    }
    const averaged = roles.open.filter((name) => isOpen(name) && !Object.hasOwn(held, name));
    return { held, own, keepersOwn, averaged };
  }

  function hasNothingToFill(): boolean {
    const { held, own, averaged } = conditions();
    return own.length + averaged.length === 0 && held.date === undefined;
  }

  function scenariosFor(names: readonly string[], shootout = false): Scenario[] {
    const key = JSON.stringify([shootout, names]);
    if (!known.has(key)) {
      const chancesIn = (all: ColumnValues[]) =>
        fit.predict(all.map((values) => withValues({ shootout }, { ...roles!.latest, ...values })));
      known.set(key, scenariosOf(fit.record.data, names, chancesIn));
    }
    return known.get(key)!;
  }

  /**
   * Expands each matchup into kicks with every column filled in, and returns a function that
   * averages their chances.
   */
  function expand(matchups: readonly Matchup[]) {
    if (matchups.every(({ logged }) => logged) || hasNothingToFill()) return { kicks: matchups };
    const kicks: Matchup[] = [];
    const weights: number[] = [];
    const ends = matchups.map((matchup) => {
      // A column that a real kick lacks is a blank in the data, and the model has its own rule for
      // blanks.
      const { held, averaged } = matchup.logged ? { held: {}, averaged: [] } : conditions(matchup);
      // Every model takes the latest season where none is given.
      const { season: _, ...filled } = held as ColumnValues;
      for (const { values, weight } of scenariosFor(averaged, matchup.shootout)) {
        kicks.push(withValues(matchup, { ...filled, ...values }));
        weights.push(weight);
      }
      return kicks.length;
    });
    if (kicks.length === matchups.length) return { kicks };
    const average = (chances: ArrayLike<number>) => {
      const means = new Float64Array(ends.length);
      for (let at = 0, kick = 0; at < ends.length; at++) {
        let total = 0;
        for (; kick < ends[at]!; kick++) total += weights[kick]! * chances[kick]!;
        means[at] = Math.min(total, 1);
      }
      return means;
    };
    return { kicks, average };
  }

  const averaging: Answers = {
    predict(matchups) {
      const { kicks, average } = expand(matchups);
      return average ? average(fit.predict(kicks)) : answers.predict(kicks);
    },
    posterior(matchups) {
      const { kicks, average } = expand(matchups);
      const posterior = answers.posterior(kicks);
      if (!average) return posterior;
      return {
        draw: (random) => average(posterior.draw(random)),
        summarize: (level) =>
          summarizeByDraws(averaging, fit.record.stream, matchups, level, kicks.length),
      };
    },
    jointDraws(matchups) {
      const { kicks, average } = expand(matchups);
      const joint = answers.jointDraws(kicks);
      if (!joint || !average) return joint;
      return { ...joint, chances: (draw, random) => average(joint.chances(draw, random)) };
    },
  };
  return { answers: averaging, conditions };
}
