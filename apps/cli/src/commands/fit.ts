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
      "Give --effects or --check-by, not both. A fit saved with --out answers each at once.",
    );
  }
  const { fit, seconds, warnings } = await obtainFit(files, flags, session);
  for (const warning of warnings) warn(warning);
  const effects = flags.effects === undefined ? undefined : effectsOf(fit, flags.effects);
  const check = flags.checkBy === undefined ? undefined : checkByGroup(fit, flags.checkBy);

  async function plot(): Promise<string> {
    const { plotCheck, plotEffects, plotFit } = await import("../output/plots.ts");
    if (effects && !flags.plotKind) return plotEffects(fit, effects);
    if (check && !flags.plotKind) return plotCheck(fit, check);
    return plotFit(fit, flags.plotKind, { keepers: flags.keepers });
  }

  // Every text is made before any is written, so that a refusal leaves no file behind.
  const outputs = [
    flags.out && [flags.out, saveFit(fit)],
    ...exportsOf(fit, flags),
    flags.plot && [flags.plot, await plot()],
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
    parameters.length > 0 ? table : "It has no parameters.",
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
    preview: effects && { rows: 30, hint: "Add --format csv for all of them." },
  };
};
