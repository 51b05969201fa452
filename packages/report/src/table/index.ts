export {
  describeCircumstances,
  describeOpenColumns,
  describeRanking,
  describeValues,
} from "./circumstances.ts";
export { escapeHtml, escapeMarkdown, printable } from "./escape.ts";
export { csvBlocks, toCsv, toHtml, toMarkdown, toText } from "./formats.ts";
export { describeCheck, describeEffects, effectsTable, groupedCheckTable } from "./inspection.ts";
export {
  leaderboardDetails,
  leaderboardSections,
  leaderboardTable,
  pointwiseTable,
} from "./leaderboard.ts";
export { parameterTable } from "./parameters.ts";
export {
  describePrediction,
  type Forecast,
  forecastNames,
  type PredictedPlayer,
  type Prediction,
  predictionSections,
} from "./prediction.ts";
export { rankingTable, regularTakerNote, type Skill, shortlistVerdict } from "./ranking.ts";
export {
  type Cell,
  type Column,
  cellOf,
  displayed,
  formatCount,
  formatInterval,
  formatNumber,
  formatPercent,
  intervalColumns,
  type Table,
  tabulate,
} from "./table.ts";
export { describeTraining, trainingColumns } from "./training.ts";
export { describeIncompleteFeeds, type Note, notesOn, warningsOf } from "./warnings.ts";
