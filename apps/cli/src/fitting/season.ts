import { SpotkickError } from "@spotkick/core";

/** The year in which a flag's season began. */
export function firstSeason(text: string | undefined, flag = "--from"): number | undefined {
  if (text === undefined) return undefined;
  const year = /^(\d{4})([/-]\d\d(\d\d)?)?$/.exec(text)?.[1];
  if (year) return Number(year);
  throw new SpotkickError(
    "usage",
    `${flag} takes a season, such as 1997 or 1997/98, not "${text}".`,
  );
}
