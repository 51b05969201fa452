export {
  BUNDLED_TABLES,
  type BundledId,
  bundledSource,
  bundledTable,
  printedEstimates,
} from "./bundled/tables.ts";
export { type UruguayShootout, uruguayShootouts } from "./bundled/uruguay.ts";
export type { Alias } from "./combine/aliases.ts";
export type { SuggestedAlias } from "./combine/duplicate-names.ts";
export { type DatasetTable, datasetTable } from "./dataset-table.ts";
export { lineUpRows } from "./formats/line-up.ts";
export { UNNAMED } from "./layouts/people.ts";
export { checkCount, checkSize, LIMITS } from "./limits.ts";
export { SHOT_UNITS, type ShotUnits } from "./placement/units.ts";
export { FIELDS_BY_LAYOUT, type Preview, previewTables } from "./preview.ts";
export { type AnyInput, readAnyLayout } from "./read-any.ts";
export { type DatasetInput, readDataset } from "./read-dataset.ts";
export { type LogLikelihoodMatrix, readMatrix } from "./read-matrix.ts";
export { readAliases, readPlayerTable, renameSquad } from "./read-players.ts";
export { readResults } from "./read-results.ts";
export { readSquad } from "./read-squad.ts";
export type { Notes } from "./reader.ts";
export type { ColumnRole, TableReading } from "./reading/explain.ts";
export { type DateOrder, overlay, type Reading, withSettings } from "./reading/reading.ts";
export { isFor } from "./reading/resolve.ts";
export type { SimulatedKicks } from "./simulate/kicks.ts";
export { simulateLeague } from "./simulate/league.ts";
export type { KicksSettings, TotalsSettings } from "./simulate/settings.ts";
export type { SimulatedTotals } from "./simulate/totals.ts";
export type { Job, ReadOptions, Source } from "./source.ts";
