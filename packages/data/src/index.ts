export { bundledTable, printedEstimates } from "./bundled/tables.ts";
export { readDataset } from "./read-dataset.ts";
export { type LogLikelihoodMatrix, readMatrix } from "./read-matrix.ts";
export type { DateOrder, ReadOptions, Source } from "./source.ts";
