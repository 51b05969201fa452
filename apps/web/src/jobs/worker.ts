// All reading, fitting and drawing happens here, so that the page itself never waits.

import { failureOf } from "./failure.ts";
import { reply, serve } from "./messages.ts";

/** A job's libraries are set up only when it is first run. */
const JOBS = {
  recognise: async () => (await import("./squad-files.ts")).recognise,
  read: async () => (await import("./read.ts")).describeFiles,
  saveWork: async () => (await import("./work-file.ts")).packWork,
  openWork: async () => (await import("./work-file.ts")).unpackWork,
  readSquad: async () => (await import("./squad-files.ts")).readList,
  draftSquad: async () => (await import("./squads.ts")).draftSquad,
  checkSquad: async () => (await import("./squads.ts")).checkSquad,
  findPlayers: async () => (await import("./squads.ts")).findPlayers,
  rank: async () => (await import("./rank.ts")).rank,
  saveRanking: async () => (await import("./rank.ts")).saveRanking,
  scout: async () => (await import("./scout.ts")).scout,
  saveScouting: async () => (await import("./scout.ts")).saveScouting,
  plan: async () => (await import("./plan.ts")).plan,
  savePlan: async () => (await import("./plan.ts")).savePlan,
  fit: async () => (await import("./compare.ts")).fit,
  inspect: async () => (await import("./compare.ts")).inspect,
  saveScores: async () => (await import("./compare.ts")).saveScores,
  compare: async () => (await import("./compare.ts")).compare,
  shootout: async () => (await import("./shootout.ts")).explore,
  reachScore: async () => (await import("./shootout.ts")).reachScore,
  rules: async () => (await import("./shootout.ts")).compare,
  task: async () => (await import("./models.ts")).runTask,
};

export type JobName = keyof typeof JOBS;
type Job<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
export type InputOf<Name extends JobName> = Parameters<Job<Name>>[0];
export type OutputOf<Name extends JobName> = Awaited<ReturnType<Job<Name>>>;

serve(async ({ name, input }: { name: JobName; input: never }) => {
  try {
    reply({ output: await (await JOBS[name]())(input) });
  } catch (error) {
    reply({ failure: failureOf(error) });
  }
});
