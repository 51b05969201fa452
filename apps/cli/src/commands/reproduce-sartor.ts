import { uruguayShootouts } from "@spotkick/data";
import { sartorPage, sartorSummary, sartorVerdict } from "@spotkick/report";
import { reproduceSartor } from "@spotkick/shootout";
import { drawPage } from "../output/draw.ts";
import { writeOutput } from "../output/write.ts";
import type { Run } from "../program/spec.ts";

export const run: Run<{ out: string }> = async (_, { out }, { runner }) => {
  const table1 = uruguayShootouts();
  const study = reproduceSartor(table1, runner.seed);
  await writeOutput(out, drawPage(sartorPage(study, table1)));
  return { json: { page: out, ...study }, sections: [sartorSummary(study), sartorVerdict(study)] };
};
