import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Parameter, RankedPlayer } from "@spotkick/core";
import type { ScoredRow } from "@spotkick/eval";
import { fastest, inNode, resultOf, scratch, spotkick, typical } from "../measure.ts";
import { inR } from "./peers.ts";
import { largestGap, race, type Target } from "./target.ts";

/** The files to time, and whether R can run on them. */
export interface Field {
  takers: string;
  careers: string;
  kicks: string;
  withR: boolean;
}

const SAMPLED = ["bbbr", "bbbr-n", "bbbr-n-miss"];

export function leaderboard({ takers, withR }: Field): Target[] {
  const args = [
    "compare",
    takers,
    "--only",
    "looic",
    "--models",
    ["eb-mm", "eb", "eb-n", "eb-n-miss", "hb", ...SAMPLED].join(),
  ];
  const ours = typical(() => spotkick(...args));
  const peer = withR ? fastest(() => inR("table")) : undefined;
  const rows: ScoredRow[] = resultOf(...args).models;
  const elpd = SAMPLED.map((id) => rows.find(({ model }) => model === id)!.elpdLoo!);
  return [
    race(
      "Leaderboard",
      10,
      ours.seconds,
      peer?.whole,
      peer && { gap: largestGap(elpd, peer.elpd), allowed: 0.4 },
    ),
  ];
}

/** The target is to take at most ten times as long as `rank`. */
export function careersCompared({ careers }: Field): Target[] {
  const [compared, ranked] = ["compare", "rank"].map(
    (job) => typical(() => spotkick(job, careers)).seconds,
  );
  return [race("Default comparison of the careers", 0.1, compared!, ranked)];
}

export function sampler({ takers, withR }: Field): Target[] {
  const ours = typical(() =>
    spotkick("fit", takers, "--model", "bbbr-n-miss", "--draws", "50000", "--format", "json"),
  );
  const parameters: Parameter[] = JSON.parse(ours.stdout).parameters;
  const rate = Math.min(...parameters.map(({ essBulk }) => essBulk!)) / ours.cpuSeconds;
  const spell = (value: number) => `${Math.round(value)} ESS/s`;
  const target = { job: "Sampler on totals", target: 20, ours: spell(rate) };
  if (!withR) return [target];
  const { ess, seconds, mean, sd } = fastest(() => inR("sampler"));
  const gap = largestGap(
    parameters.map(({ estimate }) => estimate),
    mean,
    sd,
  );
  return [
    {
      ...target,
      peer: spell(ess / seconds),
      ratio: rate / (ess / seconds),
      agreement: { gap, allowed: 0.1 },
    },
  ];
}

export function psisLoo({ takers, withR }: Field): Target[] {
  const matrix = join(scratch, "matrix.bin");
  const peer = withR ? inR("psis", matrix) : undefined;
  if (!peer) inNode("write-matrix", takers, matrix);
  const ours = inNode("psis", matrix);
  return [
    race(
      "PSIS-LOO",
      20,
      ours.seconds,
      peer?.seconds,
      peer && { gap: Math.abs(ours.answer - peer.elpd), allowed: 1e-6 },
    ),
  ];
}

export function manyPlayers({ careers, withR }: Field): Target[] {
  const whole = typical(() => spotkick("rank", careers, "--model", "eb"));
  const warm = inNode("careers", careers);
  const peer = withR ? fastest(() => inR("careers")) : undefined;
  const warmPeer = withR ? inR("warm_careers") : undefined;
  const players: RankedPlayer[] = resultOf("rank", careers, "--model", "eb").players;
  const gap = Math.abs(Math.max(...players.map(({ lower }) => lower)) - peer?.bestLower);
  const agreement = { gap, allowed: 0.0005 };
  return [
    race("Many players", 10, whole.seconds, peer?.whole, agreement),
    race("Many players, warm", 5, warm.seconds, warmPeer?.seconds, {
      gap: Math.abs(warm.answer - warmPeer?.bestLower),
      allowed: agreement.allowed,
    }),
  ];
}

/** The peers leave out competitions and the kicks with no keeper, so answers are compared that way. */
function estimatesOnPeersModel(kicks: string): number[] {
  const [header, ...rows] = readFileSync(kicks, "utf8").trim().split("\n");
  const keeperFromEnd = header!.split(",").indexOf("keeper") - header!.split(",").length;
  const file = join(scratch, "with-keepers.csv");
  writeFileSync(
    file,
    [header, ...rows.filter((row) => row.split(",").at(keeperFromEnd))].join("\n"),
  );
  const parameters: Parameter[] = resultOf(
    "fit",
    file,
    "--model",
    "crossed",
    "--column",
    "competition=",
  ).parameters;
  return ["intercept", "shootout", "sd_taker", "sd_keeper"].map(
    (wanted) => parameters.find(({ name }) => name === wanted)!.estimate,
  );
}

export function takersAndKeepers({ kicks, withR }: Field): Target[] {
  const ours = typical(() => spotkick("fit", kicks, "--model", "crossed"));
  const peer = withR ? inR("crossed") : undefined;
  return [
    race(
      "Takers and keepers",
      15,
      ours.seconds,
      peer?.seconds,
      peer && { gap: largestGap(estimatesOnPeersModel(kicks), peer.estimates), allowed: 0.04 },
    ),
  ];
}
