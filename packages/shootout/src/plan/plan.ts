import { type Fit, SpotkickError, type SquadMember } from "@spotkick/core";
import type { Pressure } from "../pressure/pressure.ts";
import { resolveConditions } from "../solver/engine.ts";
import { TYPICAL_RATE } from "../solver/setup.ts";
import { drawsFor, gainOver } from "./alternatives.ts";
import { type Assessment, assess } from "./assess.ts";
import { lineUp } from "./line-up.ts";
import { rateSquads } from "./ratings.ts";
import { type Roster, rosterOf } from "./roster.ts";
import { bySide, identifySquads, type Side } from "./squad.ts";
import { type Assumptions, bestOrders, type First, type Teams } from "./tie.ts";
import { fillSides, onPitch, unlisted } from "./unnamed.ts";

export interface PlanSettings {
  squad: readonly SquadMember[];
  opponent: readonly SquadMember[];
  /** Any model's fit. It may be left out if every player has his own rate. */
  fit?: Fit;
  /** The default is `none`. */
  pressure?: Pressure | string;
  /** The default is `toss`. */
  first?: First;
  /** `listed` takes the opponent's rows as their order. The default, `best`, keeps only their slots. */
  opponentOrder?: "best" | "listed";
  /** Names that are not in the data, however like one they are. */
  newcomers?: readonly string[];
  /** A newcomer's mean rate. The default is what the model gives him. */
  newcomerRate?: number;
  /** How many each side has on the pitch. The default is as many as the longer list names. */
  players?: Record<Side, number>;
  /** What a typical taker scores, on the scale of the squads' own rates. The default is 0.75. */
  typical?: number;
}

export interface Plan extends Assessment {
  /** Everyone who may yet play, for `followMatch`. */
  roster: Roster;
}

const DRAWS = 2000;

function chooseOrders(squads: Teams, theirsListed: boolean, assumptions: Assumptions): Teams {
  const teams = bySide((side) => onPitch(squads[side]));
  const searched = bestOrders(teams, theirsListed, assumptions);
  const coach = { us: lineUp(teams.us, searched.them.length).order, them: searched.them };
  // The search is on mean rates. On the draws, a list that is all but as good may just edge it.
  const edge = gainOver(drawsFor(searched, assumptions), drawsFor(coach, assumptions));
  return edge.mean > 0 ? coach : searched;
}

/** Training is measured against those on the pitch, so weaker club-mates in the file cannot lift the team. */
function levelledOn({ us, them }: Teams, fit: Fit | undefined): Fit | undefined {
  if (!fit?.record.training) return fit;
  const squad = [...us, ...them]
    .filter(({ status }) => status === "on")
    .flatMap(({ asTaker, asKeeper }) => [asTaker.id ?? [], asKeeper.id ?? []].flat());
  return fit.withTraining({ ...fit.record.training, squad });
}

/** Plans a shootout under Law 10: the order, the substitutions, the toss and what training is worth. */
export function planTie(settings: PlanSettings): Plan {
  const { fit, first = "toss", opponentOrder = "best", typical = TYPICAL_RATE } = settings;
  if (![typical, settings.newcomerRate ?? typical].every((rate) => rate > 0 && rate < 1)) {
    throw new SpotkickError(
      "usage",
      "The typical and the newcomer's rate must be between 0 and 1.",
    );
  }
  const { pressure } = resolveConditions(settings);
  const lists = { us: settings.squad, them: settings.opponent };
  const squads = fillSides(identifySquads(lists, fit, settings.newcomers ?? []), settings.players);
  const strangers = bySide(unlisted);
  const everyone = bySide((side) => [...squads[side], ...strangers[side]]);
  const { ratingOf, isGiven, newcomerRate } = rateSquads(everyone, levelledOn(squads, fit), {
    ...settings,
    typical,
    draws: DRAWS,
  });
  const assumptions = { ratingOf, isGiven, pressure, first };
  const orders = chooseOrders(squads, opponentOrder === "listed", assumptions);
  const terms = { opponentOrder, seesShootouts: fit?.sees("shootout") ?? false, newcomerRate };
  return {
    ...assess(squads, orders, assumptions, terms),
    roster: rosterOf({ squads, strangers, orders }, assumptions, terms),
  };
}
