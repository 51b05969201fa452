import { saveFit } from "@spotkick/core";
import { sum } from "@spotkick/core/math";
import { formatCount, formatNumber, parameterTable } from "@spotkick/report/table";
import { exportDraws, parameterDrawsOf, rateDrawsOf } from "../fitting/export-draws.ts";
import { obtainFit } from "../fitting/obtain.ts";
import { warn } from "../output/notes.ts";
import { writeOutput } from "../output/write.ts";
import type { FlagsOf } from "../program/flag-values.ts";
import type { Run } from "../program/spec.ts";
import type { fit as command } from "../program/takers.ts";

type Flags = FlagsOf<typeof command>;

export const run: Run<Flags> = async (files, flags, session) => {
  const { fit, seconds, warnings } = await obtainFit(files, flags, session);
  for (const warning of warnings) warn(warning);
  // Every text is made before any is written, so that a refusal leaves no file behind.
  const outputs = [
    flags.out && [flags.out, saveFit(fit)],
    flags.exportDraws && [flags.exportDraws, exportDraws(parameterDrawsOf(fit), flags.exportDraws)],
    flags.exportRates && [flags.exportRates, exportDraws(rateDrawsOf(fit), flags.exportRates)],
    flags.plot && [
      flags.plot,
      (await import("../output/plots.ts")).plotFit(fit, flags.plotKind, { keepers: flags.keepers }),
    ],
  ];
  for (const output of outputs) if (output) await writeOutput(output[0]!, output[1]!);

  const { model, options, parameters, diagnostics, data } = fit.record;
  const takers = data.takers.id.length;
  const kicks = sum(data.takers.taken);
  const figures = Object.entries(diagnostics).map(
    ([name, value]) =>
      `${name} ${typeof value === "number" ? formatNumber(value, Math.abs(value) > 100 && !Number.isInteger(value) ? 2 : undefined) : value}`,
  );
  const table = parameterTable(parameters);
  return {
    json: {
      model,
      seconds,
      takers,
      kicks,
      options,
      parameters,
      diagnostics,
      warnings,
    },
    fit,
    sections: [
      `Model ${model}, fitted to ${formatCount(kicks, "kick")} of ${formatCount(takers, data.takersAreKeepers ? "keeper" : "taker")}.`,
      parameters.length > 0 ? table : "It has no parameters.",
      figures.length > 0 && `Diagnostics: ${figures.join(", ")}.`,
    ],
    csv: table,
  };
};
