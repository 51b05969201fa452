// The columns of the kick to come, as `predict --with COLUMN=VALUE` sets them.
import {
  columnValue,
  type Fit,
  kickColumn,
  kickColumnNames,
  type Labels,
  listed,
  type Matchup,
  nameKey,
  readOption,
  SpotkickError,
} from "@spotkick/core";
import { EARLIER_KICKS } from "@spotkick/notation";
import { warn } from "../output/notes.ts";
import { firstSeason } from "./season.ts";

const OWN_FLAGS = ["taker", "keeper", "shootout", "competition"];

function pairOf({ record: { data } }: Fit, text: string): [string, number | string] {
  const [, typed, value] = /^([^=]+)=(.+)$/s.exec(text)?.map((part) => part.trim()) ?? [];
  if (!typed || !value) {
    throw new SpotkickError("usage", `--with takes a pair such as age=24, not "${text}".`);
  }
  const names = data.kicks ? kickColumnNames(data) : Object.keys(data.takers.covariates);
  const name = names.find((each) => nameKey(each) === nameKey(typed)) ?? typed;
  if (OWN_FLAGS.includes(name))
    throw new SpotkickError("usage", `Give the ${name} with --${name}.`);
  if (name === "season") return [name, firstSeason(value, "--with season")!];
  if (name === EARLIER_KICKS && !names.includes(name))
    return [name, readOption(`--with ${name}`, { type: "integer", min: 0 }, value) as number];
  if (data.kicks) return [name, columnValue(data, name, value)];
  if (names.includes(name))
    return [name, readOption(`--with ${name}`, { type: "number" }, value) as number];
  throw new SpotkickError(
    "usage",
    `The data has no column "${typed}". ${names.length > 0 ? `It has ${listed(names, 8)}.` : "It has only the takers' counts."}`,
  );
}

type Values = Record<string, number | string>;

function matchupOf({ season, ...columns }: Values): Matchup {
  const numbers = Object.entries(columns).filter(([, value]) => typeof value === "number");
  return { season, columns, covariates: Object.fromEntries(numbers) } as Matchup;
}

/** The values by column, as the parts of a matchup, and in words. */
export function valuesGiven(fit: Fit, texts: readonly string[] = []) {
  const pairs = texts.map((text) => pairOf(fit, text));
  const typed: Values = Object.fromEntries(pairs);
  if (pairs.length === 0) return { typed, values: {}, words: "" };
  const words = ` with ${listed(pairs.map(([name, value]) => `${name} ${value}`))}`;
  return { typed, values: matchupOf(typed), words };
}

/** Says which of the columns could hold anything without changing the answer. */
export function checkValuesMatter(fit: Fit, matchups: readonly Matchup[], typed: Values): void {
  const { data, model } = fit.record;
  const chances = fit.predict(matchups);
  for (const [name, value] of Object.entries(typed)) {
    // A count is not tried below 0, where its log or root is no number.
    const others =
      typeof value === "number"
        ? [value - 1, value + 1].filter((other) => other >= 0 || value < 0)
        : (kickColumn(data, name) as Labels).values.slice(0, 5);
    const moves = (other: number | string) => {
      const values = matchupOf({ ...typed, [name]: other });
      return fit
        .predict(matchups.map((matchup) => ({ ...matchup, ...values })))
        .some((chance, at) => chance !== chances[at]);
    };
    if (!others.some(moves))
      warn(
        `--with ${name} changes nothing: model ${model} takes no account of it for this player.`,
      );
  }
}
