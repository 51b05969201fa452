import {
  type Dataset,
  didYouMean,
  findLabel,
  listed,
  type MatchupPart,
  SpotkickError,
} from "@spotkick/core";
import { type Context, reportWarnings } from "./context.ts";
import type { Fitted } from "./fit.ts";

/** The circumstances of the kick that the user asks about, as typed. */
export interface Situation {
  keeper?: string;
  shootout?: boolean;
  competition?: string;
}

const ASKING: Record<MatchupPart, string> = {
  keeper: "Naming a keeper",
  shootout: "Asking about a shootout",
  competition: "Naming a competition",
};

/** The year in which a typed season began. `field` is what an error calls the place where it was typed. */
export function readSeason(text: string, field: string): number {
  const year = /^(\d{4})([/-]\d\d(\d\d)?)?$/.exec(text)?.[1];
  if (year) return Number(year);
  throw new SpotkickError(
    "usage",
    `${field} takes a season, such as 1997 or 1997/98, not "${text}".`,
  );
}

/** A competition's name as the data spells it. */
export function findCompetition({ kicks }: Dataset, typed: string): string {
  const names = kicks?.competition?.values ?? [];
  const { exact, near } = findLabel(names, typed);
  if (exact.length > 0) return names[exact[0]!]!;
  const hint =
    didYouMean(near.map((row) => names[row]!)) ||
    (names.length > 0 ? `Choose from ${listed(names, 8)}.` : "It names no competitions at all.");
  throw new SpotkickError("usage", `The data has no competition "${typed}". ${hint}`);
}

/**
 * Keeps the parts of a situation that the model can take into account, and warns about each of the
 * others.
 */
export function resolveSituation({ fit, data }: Fitted, asked: Situation, context: Context) {
  const ignored: string[] = [];
  const isUsed = (part: MatchupPart) => {
    if (!asked[part]) return false;
    if (fit.sees(part)) return true;
    const inData = part === "shootout" ? data.kicks?.shootout?.includes(1) : data.kicks?.[part];
    const lack = part === "shootout" ? "from a shootout" : `with a ${part} column`;
    ignored.push(
      `${ASKING[part]} changes nothing in the chances: ${inData ? "this model takes no account of it" : `the data has no kicks ${lack}`}.`,
    );
    return false;
  };
  return {
    keeper: isUsed("keeper") ? asked.keeper : undefined,
    shootout: isUsed("shootout"),
    competition: isUsed("competition") ? findCompetition(data, asked.competition!) : undefined,
    ignored: reportWarnings(context, ignored),
  };
}
