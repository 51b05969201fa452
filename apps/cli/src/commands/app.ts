import { readFileSync } from "node:fs";
import { note } from "../output/notes.ts";
import { writeOutput } from "../output/write.ts";
import type { app as command } from "../program/app.ts";
import type { FlagsOf } from "../program/flag-values.ts";
import type { Run } from "../program/spec.ts";

export const run: Run<FlagsOf<typeof command>> = async (_, { out }) => {
  await writeOutput(out, readFileSync(new URL("app.html", import.meta.url)));
  note(`Open ${out} in a browser. You can also send it to others: it holds none of your data.`);
  return undefined;
};
