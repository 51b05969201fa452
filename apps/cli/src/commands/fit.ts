import { SpotkickError, saveFit } from "@spotkick/core";
import { sum } from "@spotkick/core/math";
import { checkByGroup, effectsOf } from "@spotkick/eval";
import {
  describeCheck,
  describeEffects,
  effectsTable,
  formatCount,
  formatNumber,
  groupedCheckTable,
  parameterTable,
} from "@spotkick/report/table";
import { exportsOf } from "../fitting/export-draws.ts";
import { obtainFit } from "../fitting/obtain.ts";
import type { Plot } from "../output/draw.ts";
import { warn } from "../output/notes.ts";
import { writeOutput } from "../output/write.ts";
import type { FlagsOf } from "../program/flag-values.ts";
import type { Run } from "../program/spec.ts";
import type { fit as command } from "../program/takers.ts";

type Flags = FlagsOf<typeof command>;

export const run: Run<Flags> = async (files, flags, session) => {
  if (flags.effects !== undefined && flags.checkBy !== undefined) {
    throw new SpotkickError(
      "usage",
      "Use --effects and --check-by in separate runs. To avoid fitting twice, save the fit with --out fit.json, and give fit.json in place of the data.",
    );
  }
  const { fit, seconds, warnings } = await obtainFit(files, flags, session);
  for (const warning of warnings) warn(warning);
  const effects = flags.effects === undefined ? undefined : effectsOf(fit, flags.effects);
  const check = flags.checkBy === undefined ? undefined : checkByGroup(fit, flags.checkBy);

  const plot: Plot = async ({ effectsPlot, groupedCheckPlot, withWarnings }) => {
    if (effects && !flags.plotKind) return withWarnings(effectsPlot(effects), warnings);
    if (check && !flags.plotKind) return withWarnings(groupedCheckPlot(check), warnings);
    const { plotFit } = await import("../output/plots.ts");
    return plotFit(fit, flags.plotKind, { keepers: flags.keepers });
  };

  // Prepare every output before writing any, so that an error leaves no file behind.
  const outputs = [
    flags.out && [flags.out, saveFit(fit)],
    ...exportsOf(fit, flags),
    flags.plot && [flags.plot, await (await import("../output/draw.ts")).drawPlot(plot)],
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
  const summary = [
    parameters.length > 0 ? table : "This model has no parameters.",
    figures.length > 0 && `Diagnostics: ${figures.join(", ")}.`,
  ];
  const asked = effects
    ? [describeEffects(effects), effectsTable(effects)]
    : check && [groupedCheckTable(check), describeCheck(check)];
  return {
    json: {
      model,
      seconds,
      takers,
      kicks,
      options,
      parameters,
      diagnostics,
      effect: effects?.name,
      otherEffects: effects?.others,
      effects: effects?.effects,
      check,
      warnings,
    },
    fit,
    sections: [
      `Model ${model}, fitted to ${formatCount(kicks, "kick")} of ${formatCount(takers, data.takersAreKeepers ? "keeper" : "taker")}.`,
      ...(asked ?? summary),
    ],
    details: asked && summary,
    csv: asked ? undefined : table,
    preview: effects && { rows: 30, hint: "Add --format csv to get every row." },
  };
};
