// Models that are written as equations or formulas.
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Parameter } from "@spotkick/core";
import { kicksFile, worldFile } from "../leagues.ts";
import { node, resultOf, run, scratch, spotkick, typical } from "../measure.ts";
import type { Field } from "./models.ts";
import { largestGap, race, type Target } from "./target.ts";

const FORMULA = "goal ~ shootout + (1|taker) + (1|keeper)";

const estimatesOf = ({ parameters }: { parameters: Parameter[] }) =>
  parameters.map(({ estimate }) => estimate);

const leagueOf = ({ kicks }: Field) =>
  process.env.SPOTKICK_REAL_DATA ? join(dirname(kicks), "bundesliga-kicks.csv") : kicksFile(4600);

const lastLineOf = (command: string, ...args: string[]) =>
  JSON.parse(run(command, args).stdout.trim().split("\n").at(-1)!);

function fitted(file: string, formula: string, ...flags: string[]) {
  const measured = typical(() =>
    spotkick("fit", file, "--formula", formula, ...flags, "--format", "json"),
  );
  return { ...measured, parameters: JSON.parse(measured.stdout).parameters as Parameter[] };
}

/** NUMPYRO_PYTHON names a Python that has NumPyro and pandas. */
export function kickSampler(field: Field): Target[] {
  const { parameters, cpuSeconds } = fitted(
    leagueOf(field),
    "goal ~ (1|taker) + (1|keeper)",
    "--draws",
    "8000",
  );
  const rate = Math.min(...parameters.map(({ essBulk }) => essBulk!)) / cpuSeconds;
  const spell = (value: number) => `${Math.round(value)} ESS/s`;
  const target = { job: "Kick-level sampler", target: 30, ours: spell(rate) };
  const python = process.env.SPOTKICK_REAL_DATA && process.env.NUMPYRO_PYTHON;
  if (!python) return [target];
  const peer = lastLineOf(python, "peers/models.py", "speed");
  const [means, sds] = [0, 1].map((k) => parameters.map(({ name }) => peer.parameters[name][k]));
  const gap = largestGap(estimatesOf({ parameters }), means!, sds);
  return [
    {
      ...target,
      peer: spell(peer.rate),
      ratio: rate / peer.rate,
      agreement: { gap, allowed: 0.25 },
    },
  ];
}

export function largeFormula({ kicks, withR }: Field): Target[] {
  const ours = fitted(kicks, FORMULA);
  const compared = typical(() =>
    spotkick("compare", kicks, "--formula", FORMULA, "--models", "pooled,formula"),
  );
  // More threads make glmmTMB no quicker.
  process.env.OPENBLAS_NUM_THREADS = "1";
  const peer = withR ? lastLineOf("Rscript", "peers/written.R", "formula") : undefined;
  const agreement = peer && { gap: largestGap(estimatesOf(ours), peer.estimates), allowed: 0.04 };
  return [
    race("A formula on many kicks", 10, ours.seconds, peer?.seconds, agreement),
    race("Its comparison with pooled", 3, compared.seconds, peer?.seconds),
  ];
}

/** Level means within a tenth. The sampler checks the formula's answers. */
export function worldArchive(): Target[] {
  const file = worldFile();
  const ours = fitted(file, FORMULA);
  const crossed = typical(() => spotkick("fit", file, "--model", "crossed", "--format", "json"));
  const sampled: Parameter[] = resultOf(
    "fit",
    file,
    "--formula",
    FORMULA,
    "--draws",
    "800",
  ).parameters;
  const sds = sampled.map(({ sd }) => sd!);
  const gap = largestGap(estimatesOf(ours), estimatesOf({ parameters: sampled }), sds);
  return [
    race("A formula on the world archive", 0.9, ours.seconds, crossed.seconds, {
      gap,
      allowed: 0.5,
    }),
  ];
}

/** Whether bbbr's own density still pays, against the same model as equations. */
export function handWritten({ takers }: Field): Target[] {
  const path = join(scratch, "regression.model");
  const priors = ["a", "b", "c"].map((name) => `${name} ~ normal(0, 1.5)`);
  const likelihood = "scored ~ beta_binomial(taken, logistic(a + b * taken + c * missed), nu)";
  writeFileSync(path, [likelihood, ...priors, "nu ~ gamma(4.5, 0.1)"].join("\n"));
  const [byHand, generated] = [["bbbr-n-miss"], ["regression", "--plugin", path]].map(
    (model) =>
      typical(() => spotkick("fit", takers, "--draws", "50000", "--model", ...model)).cpuSeconds,
  );
  return [race("bbbr's own density, against its equations", 1.2, byHand!, generated)];
}

export function firstDraw(field: Field): Target[] {
  const ours = typical(() => ({
    seconds: Number(node("dist/first-draw.js", leagueOf(field)).stdout),
  }));
  const peer = field.withR ? lastLineOf("Rscript", "peers/written.R", "compile") : undefined;
  return [race("From text to first draw", 100, ours.seconds, peer?.seconds)];
}
