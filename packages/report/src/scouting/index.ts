export { cardLineSvg, cardSvgs } from "./card.ts";
export { scoutingPage } from "./page.ts";
export { SCOUTING_STYLES } from "./styles.ts";
export { scoutingAnswer, scoutingMethod } from "./summary.ts";
export { gameTable, keepersTable, takersTable } from "./tables.ts";
export { aimSections, callsSentence, cardTable, tieSection } from "./tie.ts";
export {
  describeGame,
  describeLeague,
  diveSentence,
  goalsSavedSentence,
  shotSentence,
} from "./wording.ts";
