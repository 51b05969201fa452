import { basisOf } from "@spotkick/report/sheet";
import { notesOn } from "@spotkick/report/table";
import {
  FIRST_FIVE,
  type PlanSettings,
  type Pressure,
  planTie,
  type Side,
} from "@spotkick/shootout";
import { scoutForCard } from "./card.ts";
import { type Context, reportWarnings } from "./context.ts";
import type { Fitted } from "./fit.ts";
import { choosePressure, followShootouts } from "./pressure.ts";

export { FITTED } from "@spotkick/report/sheet";
export type { ChosenPressure } from "./pressure.ts";
export { choosePressure, followShootouts };

export interface Tie extends Omit<PlanSettings, "fit" | "pressure"> {
  /** A pressure model, or `fitted` for one fitted to the data's shootouts. The default is `none`. */
  pressure?: string;
  /** The rule that the data's shootouts were played under. */
  playedUnder?: string;
  /** The teams' names. They help to seed the card's calls that are drawn by lot. */
  teams?: Partial<Record<Side, string>>;
  /** True if the user gave no data, so that the fit is to the bundled Bundesliga table. */
  isBundled?: boolean;
}

export interface PlanContext extends Context {
  /** Wraps the work that calls the pressure model, which may be a plugin's and need a time limit. */
  guardPressure?<T>(pressure: Pressure, work: () => T): T;
}

/** Whether the plan needs a fitted model, because some player who may play has no typed rate. */
export function needsFit({ squad, opponent = [] }: Pick<Tie, "squad" | "opponent">): boolean {
  return [...squad, ...opponent].some(({ rate, status }) => rate === undefined && status !== "out");
}

/**
 * Makes the plan for a tie and, if the data has sides, the keeper's card. The result has what
 * `matchSheet` needs.
 */
export async function planMatch(fitted: Fitted | undefined, tie: Tie, context: PlanContext) {
  const { fit } = fitted ?? {};
  const { squad, opponent = [], newcomers, isBundled } = tie;
  const logs = fitted && !isBundled ? () => followShootouts(fitted.data, tie, context) : undefined;
  const { pressure, logit } = choosePressure(tie.pressure ?? "none", logs, context);
  const { guardPressure = (_, work) => work() } = context;
  const plan = guardPressure(pressure, () => planTie({ ...tie, fit, pressure }));
  const likelyFive = plan.takers.them.slice(0, FIRST_FIVE).map(({ player }) => player);
  const teams = [tie.teams?.us ?? "Us", tie.teams?.them ?? "Them"];
  const scouting = await scoutForCard(
    fit,
    { squad, opponent, newcomers, likelyFive, order: plan.order, teams },
    context,
  );
  const onCard = reportWarnings(context, scouting?.warnings ?? []);
  const briefs = fit ? notesOn(fit).flatMap(({ brief }) => brief ?? []) : [];
  return {
    plan,
    scouting,
    pressure,
    logit,
    basis: basisOf(fit, isBundled),
    /** Every warning in full. */
    warnings: [...(fitted?.warnings ?? []), ...onCard],
    /**
     * Short forms of the warnings that a coach should see. Pass them to the sheet as its
     * `warnings`.
     */
    notes: [...briefs, ...onCard],
  };
}
