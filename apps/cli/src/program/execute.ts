import { resolve } from "node:path";
import { SpotkickError } from "@spotkick/core";
import { checkDestination, type OutputKind } from "../output/destination.ts";
import { showDetails } from "../output/notes.ts";
import { provenanceOf } from "../output/provenance.ts";
import { dropUnusableRemedies } from "../output/remedies.ts";
import { type Format, render } from "../output/result.ts";
import { print, writeOutput } from "../output/write.ts";
import { openSession, type SessionFlags } from "../session/session.ts";
import type { CommandSpec } from "./spec.ts";

interface CommonFlags extends SessionFlags {
  format?: Format;
  plot?: string;
  plotKind?: string;
}

/** Runs one command: checks where it will write, does the work, and delivers the result. */
export async function execute(
  spec: CommandSpec,
  args: string[],
  flags: CommonFlags,
  paths: { read: string[]; written: { kind: OutputKind; path: string }[] },
): Promise<void> {
  if (flags.plotKind !== undefined && flags.plot === undefined) {
    throw new SpotkickError(
      "usage",
      "--plot-kind chooses a plot, but there is no file to write it to. Add --plot FILE.svg.",
    );
  }
  if (new Set(paths.written.map(({ path }) => resolve(path))).size < paths.written.length) {
    throw new SpotkickError(
      "usage",
      "Two flags would write to the same file. Give each flag a different file name.",
    );
  }
  const inputs = [...args, ...paths.read];
  for (const { path, kind } of paths.written) checkDestination(path, kind, inputs);

  if (flags.verbose) showDetails();
  const [{ run }, session] = await Promise.all([spec.load(), openSession(flags, inputs)]);
  const result = await run(args, flags, session).catch((error) => {
    throw dropUnusableRemedies(error, spec.flags);
  });
  if (!result) return;
  if (flags.plot && result.plot) {
    const { drawPlot } = await import("../output/draw.ts");
    await writeOutput(flags.plot, await drawPlot(result.plot));
  }
  const { format = "table" } = flags;
  const json = format === "json" ? { ...result.json, ...provenanceOf(result, session.runner) } : {};
  const sections = [...result.sections, ...((flags.verbose && result.details) || [])];
  await print(render({ ...result, json, sections }, format));
}
