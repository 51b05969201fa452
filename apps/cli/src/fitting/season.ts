import { readSeason } from "@spotkick/workflow";

/** The year in which a flag's season began. */
export const firstSeason = (text: string | undefined, flag = "--from") =>
  text === undefined ? undefined : readSeason(text, flag);
