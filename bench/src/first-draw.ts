// Prints the seconds from a model's text to its first draw, warm-up included, in a fresh process.
import { readFileSync } from "node:fs";
import { createRunner } from "@spotkick/core";
import { definePlugin } from "@spotkick/notation";
import { read } from "./scaling/workloads.ts";

const data = await read(readFileSync(process.argv[2]!));
const started = performance.now();
const model = `
  goal ~ bernoulli(logistic(intercept + t[taker] + k[keeper]))
  t ~ normal(0, sd_taker)
  k ~ normal(0, sd_keeper)
  intercept ~ normal(0, 1.5)
  sd_taker ~ half_normal(0.5)
  sd_keeper ~ half_normal(0.5)`;
const runner = createRunner([definePlugin({ id: "written", model })]);
await runner.fit("written", data, { options: { draws: 1, chains: 1 } });
console.log((performance.now() - started) / 1000);
