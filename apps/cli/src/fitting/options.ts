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
  /** The model to set the option on. If undefined, it is set on every model that has the option. */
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
        `--set needs option=value or model.option=value, such as draws=2000. You gave "${text}".`,
      );
    }
    return { model, option, value, typed: `--set ${text}` };
  });
  const { formula = [], setPrior = [] } = flags;
  if (formula.length > 1) {
    throw new SpotkickError(
      "usage",
      "This command fits one --formula at a time. To compare several formulas, use spotkick compare.",
    );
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
  const accepting = runner.models
    .map((entry) => entry.model.id)
    .filter((id) => hasOption(runner, id, option));
  if (option === "draws" && !model) {
    note(`${typed} was ignored, because it applies only to these models: ${accepting.join(", ")}.`);
    return;
  }
  const remedy = model
    ? `It sets an option of ${model}, which is not being fitted. Choose that model, or leave the flag out`
    : accepting.length > 0
      ? `Leave the flag out, or choose one of these models: ${accepting.join(", ")}`
      : `No model has an option "${option}". Run "spotkick models ${ids[0]}" to list that model's options`;
  throw new SpotkickError(
    "usage",
    `${typed} does not apply to the model${ids.length > 1 ? "s" : ""} ${ids.join(", ")}. ${remedy}.`,
  );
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
    // Two models may have an option of the same name with different choices. Set it only on those that have this choice.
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

/** Each model's validated options. Flags override the config file. */
export function modelOptions(
  ids: readonly string[],
  flags: OptionFlags,
  { runner, config }: Session,
) {
  const given = optionsGiven(ids, flags, runner);
  return ids.map((id, index) => runner.options(id, { ...config.options?.[id], ...given[index] }));
}
