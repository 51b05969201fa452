export { addByKind, kindsOf } from "./blocks/kinds.ts";
export { blocksOf } from "./blocks/partition.ts";
export { fitFast } from "./ep/fit.ts";
export { whyUnreliableBeforeFit } from "./ep/reliability.ts";
export { gibbsChain } from "./gibbs/sampler.ts";
export {
  type Dependent,
  type Hyperparameter,
  type MixedModel,
  startsOf,
  type Term,
} from "./model.ts";
export type { Approximation, Link } from "./posterior/approximation.ts";
export { type Draw, drawFrom, fixedDraws } from "./posterior/draws.ts";
export { type Grid, gridOf, summarizeGrid } from "./posterior/grid.ts";
export { type Addend, type Logit, NOISE, partsOf, shrinkageOf } from "./posterior/logits.ts";
export { meanChance, summarizeChance, summarizeSum } from "./posterior/mixture.ts";
export {
  CAVITY_METHOD,
  leaveGroupsOut,
  leaveRowsOut,
  MAX_GROUP_SHARE,
} from "./scoring/leave-out.ts";
export { scoreRecord } from "./scoring/record.ts";
