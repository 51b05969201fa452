// Turns the names in a question about a kick into those of a fit.

import {
  createPlayerFinder,
  type Dataset,
  didYouMean,
  findLabel,
  listed,
  type MatchupPart,
  personKey,
  SpotkickError,
  type Totals,
} from "@spotkick/core";
import { warn } from "../output/notes.ts";
import type { FlagsOf } from "../program/flag-values.ts";
import type { predict } from "../program/takers.ts";
import type { Obtained } from "./obtain.ts";

export type SituationFlags = Pick<FlagsOf<typeof predict>, MatchupPart | "new">;

export interface Player {
  id: string;
  player: string;
  taken: number;
  scored: number;
  /** He has no kicks in the data, so his estimate is the prior. */
  prior: boolean;
}

export function findPlayer(
  totals: Totals | undefined,
  typed: string,
  newcomers: readonly string[] = [],
): Player {
  if (personKey(typed) === "") throw new SpotkickError("usage", "A player's name cannot be empty.");
  const isNew = !totals || newcomers.some((name) => personKey(name) === personKey(typed));
  const row = isNew
    ? undefined
    : createPlayerFinder(totals, `If he is not in the data, add --new "${typed}".`)(typed);
  if (!totals || row === undefined)
    return { id: `new: ${personKey(typed)}`, player: typed, taken: 0, scored: 0, prior: true };
  return {
    id: totals.id[row]!,
    player: totals.name[row]!,
    taken: totals.taken[row]!,
    scored: totals.scored[row]!,
    prior: false,
  };
}

export function findCompetition({ kicks }: Dataset, typed: string): string {
  const names = kicks?.competition?.values ?? [];
  const { exact, near } = findLabel(names, typed);
  if (exact.length > 0) return names[exact[0]!]!;
  const hint =
    didYouMean(near.map((row) => names[row]!)) || `It has ${listed(names, 8) || "none"}.`;
  throw new SpotkickError("usage", `The data has no competition "${typed}". ${hint}`);
}

/** The parts of the question that the fit can answer, and a sentence for each that it cannot. */
export function situationOf({ fit, data }: Obtained, flags: SituationFlags) {
  const ignored: string[] = [];
  const heeded = (part: MatchupPart) => {
    if (!flags[part]) return false;
    if (fit.sees(part)) return true;
    const inData = part === "shootout" ? data.kicks?.shootout?.includes(1) : data.kicks?.[part];
    const lack = part === "shootout" ? "from a shootout" : `with a ${part} column`;
    ignored.push(
      `--${part} changes nothing in the chances: ${inData ? `model ${fit.model.id} takes no account of it` : `the data has no kicks ${lack}`}.`,
    );
    return false;
  };
  const keeper = heeded("keeper") ? findPlayer(data.keepers, flags.keeper!, flags.new) : undefined;
  const shootout = heeded("shootout");
  const competition = heeded("competition") ? findCompetition(data, flags.competition!) : undefined;
  for (const sentence of ignored) warn(sentence);
  return { keeper, shootout, competition, ignored };
}
