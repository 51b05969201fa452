import { SpotkickError } from "../errors.ts";

export type OptionValue = number | string | boolean | readonly number[] | readonly string[];
export type OptionValues = Record<string, OptionValue | undefined>;

/** One option of a model. Plain data, so that a single-file plugin needs no library for it. */
export interface Option {
  type: "number" | "integer" | "boolean" | "string" | "numbers" | "strings";
  description?: string;
  default?: OptionValue;
  min?: number;
  max?: number;
  /** The value must be greater than this. For example, a scale must be above 0. */
  above?: number;
  choices?: readonly string[];
  /** How many values a list must have. */
  length?: number;
}

export type OptionSchema = Record<string, Option>;

/** Describes the values that an option accepts, such as "a number, above 0". */
export function describeOption({ type, min, max, above, choices, length }: Option): string {
  if (choices) return choices.length > 2 ? `one of ${choices.join(", ")}` : choices.join(" or ");
  const kind = {
    number: "a number",
    integer: "a whole number",
    boolean: "true or false",
    string: "text",
    numbers: `${length ?? "a list of"} numbers`,
    strings: `${length ?? "a list of"} names`,
  }[type];
  const bounds = [
    above !== undefined && `above ${above}`,
    min !== undefined && `at least ${min}`,
    max !== undefined && `at most ${max}`,
  ].filter(Boolean);
  return bounds.length > 0 ? `${kind}, ${bounds.join(" and ")}` : kind;
}

function readNumber(option: Option, raw: unknown): number | undefined {
  const value = typeof raw === "string" && raw.trim() !== "" ? Number(raw) : raw;
  if (typeof value !== "number" || !Number.isFinite(value)) return undefined;
  const { type, min = value, max = value, above = Number.NEGATIVE_INFINITY } = option;
  const whole = type !== "integer" || Number.isInteger(value);
  return whole && value >= min && value <= max && value > above ? value : undefined;
}

function readText(option: Option, raw: unknown): string | undefined {
  if (typeof raw !== "string") return undefined;
  return !option.choices || option.choices.includes(raw.trim()) ? raw.trim() : undefined;
}

function readList(option: Option, raw: unknown): OptionValue | undefined {
  const items: unknown = typeof raw === "string" ? raw.split(",").filter(Boolean) : raw;
  if (!Array.isArray(items) || items.length !== (option.length ?? items.length)) return undefined;
  const read = option.type === "numbers" ? readNumber : readText;
  const values = items.map((item) => read(option, item));
  return values.includes(undefined) ? undefined : (values as OptionValue);
}

/** Checks one value, which may still be text from a command line. `label` names it in the error. */
export function readOption(label: string, option: Option, raw: unknown): OptionValue {
  const value = {
    number: readNumber,
    integer: readNumber,
    string: readText,
    numbers: readList,
    strings: readList,
    boolean: () => [true, false].find((truth) => String(truth) === String(raw)),
  }[option.type](option, raw);
  if (value !== undefined) return value;
  throw new SpotkickError("usage", `${label} must be ${describeOption(option)}, not "${raw}".`);
}

/** Checks a model's options against its schema, and fills in the defaults. */
export function resolveOptions(
  model: string,
  schema: OptionSchema,
  given: Record<string, unknown>,
): OptionValues {
  const names = Object.keys(schema);
  const stray = Object.keys(given).find(
    (name) => given[name] !== undefined && !names.includes(name),
  );
  if (stray !== undefined) {
    const known =
      names.length > 0 ? `Its options are ${names.join(", ")}.` : "It takes no options.";
    throw new SpotkickError("usage", `Model ${model} has no option "${stray}". ${known}`);
  }
  const values: OptionValues = {};
  for (const [name, option] of Object.entries(schema)) {
    const raw = given[name] ?? option.default;
    if (raw !== undefined) values[name] = readOption(`Option ${name} of ${model}`, option, raw);
  }
  return values;
}
