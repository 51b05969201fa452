import { readFileSync } from "node:fs";
import { SpotkickError } from "@spotkick/core";
import { checkDestination } from "../output/destination.ts";
import { note } from "../output/notes.ts";
import { writeOutput } from "../output/write.ts";
import type { app as command } from "../program/app.ts";
import type { FlagsOf } from "../program/flag-values.ts";
import type { Run } from "../program/spec.ts";

export const run: Run<FlagsOf<typeof command>> = async (_, { out = "spotkick.html" }) => {
  if (!/\.html?$/i.test(out)) {
    throw new SpotkickError("usage", `--out writes a web page, so ${out} must end in .html.`);
  }
  checkDestination(out, "copy of the app", []);
  await writeOutput(out, readFileSync(new URL("app.html", import.meta.url)));
  note("Open it in a browser, or mail it to someone. It holds none of your data.");
  return undefined;
};
