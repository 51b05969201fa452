export type { Context } from "./context.ts";
export {
  type Evidence,
  type EvidenceSettings,
  gatherEvidence,
  knownBefore,
  openSavedFit,
  type Sources,
} from "./evidence.ts";
export { chooseModel, type Fitted, fitEvidence, type ModelChoice } from "./fit.ts";
export { readSeason, type Situation } from "./situation.ts";
