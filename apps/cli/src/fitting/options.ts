import { type Runner, SpotkickError } from "@spotkick/core";
import { note } from "../output/notes.ts";
import type { FlagsOf } from "../program/flag-values.ts";
import type { MODEL_OPTIONS } from "../program/flags.ts";
import type { Session } from "../session/session.ts";

/** The flags that are short for `--set option=value`, by option. */
const SHORTHANDS = {
  covariates: "--covariates",
  prior: "--prior",
  draws: "--draws",
  method: "--method",
  halfLife: "--half-life",
} as const;

export type OptionFlags = FlagsOf<typeof MODEL_OPTIONS>;

interface Setting {
  /** Left out, it is for every model that has the option. */
  model?: string;
  option: string;
  value: string;
  typed: string;
}

function settingsIn(flags: OptionFlags): Setting[] {
  const short = Object.entries(SHORTHANDS).flatMap(([option, typed]) => {
    const value = flags[option as keyof typeof SHORTHANDS];
    return value === undefined ? [] : [{ option, value, typed }];
  });
  const long = (flags.set ?? []).map((text) => {
    const [, model, option, value] = /^(?:([^.=]+)\.)?([^.=]+)=(.*)$/s.exec(text) ?? [];
    if (option === undefined || value === undefined) {
      throw new SpotkickError(
        "usage",
        `--set takes option=value or model.option=value, not "${text}".`,
      );
    }
    return { model, option, value, typed: `--set ${text}` };
  });
  const { formula = [], setPrior = [] } = flags;
  if (formula.length > 1) {
    throw new SpotkickError("usage", "Give one --formula. Only compare takes several.");
  }
  const written = [
    ...formula.map((value) => ({ option: "formula", value, typed: "--formula" })),
    ...(setPrior.length > 0
      ? [{ option: "priors", value: setPrior.join("; "), typed: "--set-prior" }]
      : []),
  ];
  return [...short, ...written, ...long];
}

export function hasOption(runner: Runner, id: string, option: string): boolean {
  return Object.hasOwn(runner.model(id).model.options ?? {}, option);
}

function reportUnused(
  runner: Runner,
  ids: readonly string[],
  { model, option, typed }: Setting,
): void {
  const takers = runner.models
    .map((entry) => entry.model.id)
    .filter((id) => hasOption(runner, id, option));
  if (option === "draws" && !model) {
    note(`${typed} changes nothing here: it is for ${takers.join(", ")}.`);
    return;
  }
  const remedy = model
    ? `${model} is not among the models`
    : takers.length > 0
      ? `it is for ${takers.join(", ")}`
      : `no model has an option "${option}". \`spotkick models ID\` lists a model's options`;
  throw new SpotkickError("usage", `${typed} does not apply to ${ids.join(", ")}: ${remedy}.`);
}

/** The options that the flags set for each of these models. */
export function optionsGiven(
  ids: readonly string[],
  flags: OptionFlags,
  runner: Runner,
): Record<string, unknown>[] {
  const options = ids.map((): Record<string, unknown> => ({}));
  for (const setting of settingsIn(flags)) {
    const targets = options.filter((_, index) =>
      setting.model ? setting.model === ids[index] : hasOption(runner, ids[index]!, setting.option),
    );
    // Models may mean different things by one name, so a choice goes to those that offer it.
    const offering = targets.filter((target) => {
      const { model } = runner.model(ids[options.indexOf(target)]!);
      return model.options?.[setting.option]?.choices?.includes(setting.value);
    });
    for (const target of offering.length > 0 ? offering : targets)
      target[setting.option] = setting.value;
    if (targets.length === 0) reportUnused(runner, ids, setting);
  }
  return options;
}

/** The checked options of each of these models: the config file's, overridden by the flags. */
export function modelOptions(
  ids: readonly string[],
  flags: OptionFlags,
  { runner, config }: Session,
) {
  const given = optionsGiven(ids, flags, runner);
  return ids.map((id, index) => runner.options(id, { ...config.options?.[id], ...given[index] }));
}
