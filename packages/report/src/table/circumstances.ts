import {
  type ColumnValues,
  type Dataset,
  dependsOn,
  type Fit,
  isoDate,
  listed,
  type Matchup,
} from "@spotkick/core";
import type { Skill } from "./ranking.ts";
import { formatNumber } from "./table.ts";

/** The kick to describe. Set `keepers` if the chances are not for any particular taker. */
type Question = Matchup & {
  keepers?: boolean;
  /** Whether the chances are against particular keepers. By default they are if `keepers` or `keeper` is set. */
  namesKeepers?: boolean;
};

function settingOf(fit: Fit, { kicks }: Dataset, shootout = false): string {
  const flags = kicks?.shootout;
  if (!flags) return "on penalties like those in the data";
  if (!flags.includes(1)) return "in play";
  if (!flags.includes(0)) return "in a shootout";
  if (!fit.sees("shootout")) return "in play and in shootouts together";
  return shootout ? "in a shootout" : "in play";
}

/** Values in words, as in "foot left and age 31". */
export function describeValues(values: ColumnValues): string {
  const spell = (name: string, value: number | string) =>
    typeof value === "string" ? value : name === "date" ? isoDate(value) : formatNumber(value);
  return listed(Object.entries(values).map(([name, value]) => `${name} ${spell(name, value)}`));
}

/**
 * What a fit's chances assume about the columns that a question leaves open, as in "with each taker's
 * own foot, averaged over weather". It is empty if the model reads no such column.
 */
export function describeOpenColumns(fit: Fit, about: Question = {}): string {
  const { keepers, namesKeepers = keepers || about.keeper !== undefined, ...question } = about;
  const {
    held: latest,
    own,
    keepersOwn,
    averaged,
  } = fit.conditions({ ...question, taker: undefined, keeper: undefined });
  const asked = [{ taker: fit.record.data.takers.id[0], ...question }];
  const held = Object.fromEntries(
    Object.entries(latest).filter(([name]) => dependsOn(fit, asked, name)),
  );
  const owned = keepers ? [] : own;
  const ofKeepers = namesKeepers ? keepersOwn : [];
  const others = averaged.filter((name) => !["competition", ...owned, ...ofKeepers].includes(name));
  return [
    Object.keys(held).length > 0 && `as of ${describeValues(held)}`,
    owned.length > 0 && `with each taker's own ${listed(owned)}`,
    ofKeepers.length > 0 && `with each keeper's own ${listed(ofKeepers)}`,
    others.length > 0 && `averaged over ${listed(others)}`,
  ]
    .filter(Boolean)
    .join(", ");
}

function placeOf(fit: Fit, { kicks }: Dataset, competition: string | undefined): string | false {
  if (competition !== undefined && fit.sees("competition")) return `in ${competition}`;
  const competitions = kicks?.competition?.values.length ?? 0;
  return (
    competitions > 1 && !fit.conditions().own.includes("competition") && "over all competitions"
  );
}

/**
 * Says which kicks a fit's chances are for, as in "in a shootout, over all competitions". For a fit
 * of keepers' totals, pass the original kicks as `data`. The column `varying` is not mentioned.
 */
export function describeCircumstances(
  fit: Fit,
  question: Question = {},
  data = fit.record.data,
  varying?: string,
): string {
  return [
    varying !== "shootout" && settingOf(fit, data, question.shootout),
    varying !== "competition" && placeOf(fit, data, question.competition),
    describeOpenColumns(fit, question),
  ]
    .filter(Boolean)
    .join(", ");
}

/** What players are ranked by, as in "the chance of conceding in play, lowest first". */
export function describeRanking(
  fit: Fit,
  circumstances: string,
  keepers = false,
  skill: Skill = "goal",
): string {
  if (skill === "wrong-way") {
    return keepers
      ? "the chance of going the wrong way, lowest first"
      : "the chance of sending the keeper the wrong way";
  }
  if (keepers) return `the chance of conceding ${circumstances}, lowest first`;
  return `the chance of scoring ${fit.sees("keeper") ? "against a typical keeper " : ""}${circumstances}`;
}
