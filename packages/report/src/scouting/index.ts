export { cardLineSvg, cardSvgs } from "./card.ts";
export { scoutingPage } from "./page.ts";
export { SCOUTING_STYLES } from "./styles.ts";
export { cardTable, gameTable, keepersTable, takersTable } from "./tables.ts";
export { aimSections, tieSection } from "./tie.ts";
export {
  describeGame,
  describeLeague,
  diveSentence,
  goalsSavedSentence,
  shotSentence,
} from "./wording.ts";
