import * as v from "valibot";
import type { Config } from "./config.ts";

const SCHEMA = v.strictObject(
  {
    plugins: v.optional(v.array(v.string("must be a path or a package name"), "must be a list")),
    options: v.optional(
      v.record(
        v.string(),
        v.record(v.string(), v.unknown(), "must be an object of options"),
        "must be an object by model id",
      ),
    ),
  },
  (issue) =>
    issue.expected === "never"
      ? "is unknown: a config has plugins and options"
      : "must be an object, and in a script the default export",
);

export function checkConfig(raw: unknown): Config {
  const result = v.safeParse(SCHEMA, raw);
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Error(`${v.getDotPath(issue) ?? "the config"} ${issue.message}`);
}
