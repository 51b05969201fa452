import { dataHash, type Runner } from "@spotkick/core";
import core from "@spotkick/core/package.json" with { type: "json" };
import cli from "../../package.json" with { type: "json" };
import type { Result } from "./result.ts";

/** The data hash, seed and versions needed to reproduce a result. A saved fit reports the seed and plugin that made it. */
export function provenanceOf({ fit, data = fit?.record.data }: Result, runner: Runner) {
  const plugins = [cli, core, ...runner.plugins, ...(fit ? [fit.record.plugin] : [])];
  return {
    dataHash: data ? dataHash(data) : null,
    seed: fit?.record.stream[0] ?? runner.seed,
    versions: Object.fromEntries(plugins.map(({ name, version }) => [name, version])),
  };
}
