import { readSeason } from "@spotkick/workflow";

/** Reads a season given to a flag, such as 2019/20, as the year in which it began. */
export const firstSeason = (text: string | undefined, flag = "--from") =>
  text === undefined ? undefined : readSeason(text, flag);
