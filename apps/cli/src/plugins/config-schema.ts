import { SHOT_UNITS } from "@spotkick/data";
import * as v from "valibot";
import type { Config } from "./config.ts";

const TEXT = v.string("must be text");
const WORDS = v.optional(v.record(v.string(), TEXT, "must be an object"));

const READING = v.strictObject(
  {
    encoding: v.optional(TEXT),
    sheet: v.optional(TEXT),
    noHeader: v.optional(v.boolean("must be true or false")),
    where: v.optional(
      v.record(
        v.string(),
        v.union([TEXT, v.array(TEXT)], "must be text, or a list of texts"),
        "must be an object",
      ),
    ),
    columns: WORDS,
    outcomes: WORDS,
    sides: WORDS,
    dateOrder: v.optional(v.picklist(["dmy", "mdy"], "must be dmy or mdy")),
    mirror: v.optional(v.boolean("must be true or false")),
    noMirror: v.optional(v.boolean("must be true or false")),
    shotUnits: v.optional(v.picklist(SHOT_UNITS, `must be one of ${SHOT_UNITS.join(", ")}`)),
  },
  (issue) =>
    issue.expected === "never"
      ? "is not a known setting. The settings for reading a file are encoding, sheet, noHeader, where, columns, outcomes, sides, dateOrder, mirror, noMirror and shotUnits"
      : "must be an object",
);

const SCHEMA = v.strictObject(
  {
    plugins: v.optional(v.array(v.string("must be a path or a package name"), "must be a list")),
    options: v.optional(
      v.record(
        v.string(),
        v.record(v.string(), v.unknown(), "must be an object of options"),
        "must be an object whose keys are model ids",
      ),
    ),
    readings: v.optional(
      v.record(v.string(), READING, "must be an object whose keys are file names"),
    ),
    aliases: v.optional(TEXT),
  },
  (issue) =>
    issue.expected === "never"
      ? "is not a known setting. The settings are plugins, options, readings and aliases"
      : "must be an object. In a .js or .ts file, write it as export default { ... }",
);

export function checkConfig(raw: unknown): Config {
  const result = v.safeParse(SCHEMA, raw);
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Error(`${v.getDotPath(issue) ?? "the config"} ${issue.message}`);
}
