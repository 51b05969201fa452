// Turns the names in a question about a kick into those of a fit.
import {
  createNameIndex,
  createPlayerFinder,
  type Fit,
  nameKey,
  SpotkickError,
  type Totals,
} from "@spotkick/core";

export interface SituationFlags {
  keeper?: string;
  shootout?: boolean;
  competition?: string;
  new?: string[];
}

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
  if (nameKey(typed) === "") throw new SpotkickError("usage", "A player's name cannot be empty.");
  const isNew = !totals || newcomers.some((name) => nameKey(name) === nameKey(typed));
  const row = isNew
    ? undefined
    : createPlayerFinder(totals, `If he is not in the data, add --new "${typed}".`)(typed);
  if (!totals || row === undefined)
    return { id: `new: ${nameKey(typed)}`, player: typed, taken: 0, scored: 0, prior: true };
  return {
    id: totals.id[row]!,
    player: totals.name[row]!,
    taken: totals.taken[row]!,
    scored: totals.scored[row]!,
    prior: false,
  };
}

function findCompetition(fit: Fit, typed: string): string {
  const names = fit.record.data.kicks?.competition?.values ?? [];
  const { exact, near } = createNameIndex(names)(typed);
  if (exact.length > 0) return names[exact[0]!]!;
  const hint =
    near.length > 0
      ? `Did you mean ${near.map((row) => `"${names[row]}"`).join(" or ")}?`
      : "Leave --competition out for the competitions in general.";
  throw new SpotkickError("usage", `The data has no competition "${typed}". ${hint}`);
}

/** The parts of the question that the fit can answer, and a sentence for each that it cannot. */
export function situationOf(fit: Fit, flags: SituationFlags) {
  const { model, data } = fit.record;
  const ignored: string[] = [];
  const heeded = (part: "keeper" | "shootout" | "competition") => {
    if (!flags[part]) return false;
    const inData = Boolean(data.kicks?.[part]);
    if (inData && fit.model.sees?.includes(part)) return true;
    ignored.push(
      `--${part} changes nothing: ${inData ? `model ${model} takes no account of it` : `the data has no kicks with a ${part} column`}.`,
    );
    return false;
  };
  const keeper = heeded("keeper") ? findPlayer(data.keepers, flags.keeper!, flags.new) : undefined;
  const shootout = heeded("shootout");
  const competition = heeded("competition") ? findCompetition(fit, flags.competition!) : undefined;
  return { keeper, shootout, competition, ignored };
}
