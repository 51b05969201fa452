import { uruguayShootouts } from "@spotkick/data";
import { sartorPage, sartorSummary, sartorVerdict } from "@spotkick/report";
import { reproduceSartor } from "@spotkick/shootout";
import { drawPage } from "../output/draw.ts";
import { writeOutput } from "../output/write.ts";
import type { FlagsOf } from "../program/flag-values.ts";
import type { reproduceSartor as command } from "../program/shootouts.ts";
import type { Run } from "../program/spec.ts";

export const run: Run<FlagsOf<typeof command>> = async (_, { out }, { runner }) => {
  const table1 = uruguayShootouts();
  const study = reproduceSartor(table1, runner.seed);
  await writeOutput(out, drawPage(sartorPage(study, table1)));
  return { json: { page: out, ...study }, sections: [sartorSummary(study), sartorVerdict(study)] };
};
