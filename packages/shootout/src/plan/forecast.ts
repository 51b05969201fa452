import {
  type Dataset,
  type Fit,
  isLabels,
  kickColumn,
  rowsById,
  SpotkickError,
  trainingRecords,
} from "@spotkick/core";
import { mean } from "@spotkick/core/math";
import { none } from "../pressure/stated.ts";
import { TYPICAL_RATE } from "../solver/setup.ts";
import type { PlayedShootout } from "../study/logs.ts";
import { addsExperience, adjusted } from "./adjustments.ts";
import { rateSquads } from "./ratings.ts";
import {
  type Identity,
  type Player,
  playerOf,
  type Side,
  TEAM_SIZE,
  withoutRecord,
} from "./squad.ts";
import { ourDraws, ratesOf } from "./tie.ts";
import { fillSides } from "./unnamed.ts";

/**
 * Each side always takes three kicks. Later takers are not used, because whether they kicked
 * depends on how the shootout went.
 */
const KNOWN_TAKERS = 3;
/** Draws are scaled to their exact means, so these few give a win chance to about 0.001. */
const DRAWS = 200;

function divisionsIn(data: Dataset): Float64Array | undefined {
  const column = kickColumn(data, "division");
  if (!column || !isLabels(column)) return column;
  throw new SpotkickError(
    "data",
    `The column division holds "${column.values[0]}". Write the division of the taker's team as a number, with 1 for the top flight.`,
  );
}

/**
 * Returns a function that forecasts a shootout in `data`: the chance that the team kicking first
 * wins. It uses each side's first three takers, its keeper and any `division` column. `fit` must be
 * fitted to earlier kicks.
 */
export function winnerForecaster(fit: Fit, data: Dataset): (shootout: PlayedShootout) => number {
  const { taker, keeper, team } = data.kicks!;
  const identifier = (kind: "takers" | "keepers") => {
    const totals = fit.record.data[kind];
    const seen = totals && rowsById(totals);
    const trainingOf = trainingRecords(fit.record.training, kind === "keepers");
    return (row: number): Identity => {
      const id = data[kind]!.id[row]!;
      const [earlier, trainingRecord] = [seen?.get(id), trainingOf(id)];
      if (earlier === undefined) return { ...withoutRecord("newcomer", id), trainingRecord };
      const [taken, scored] = [totals!.taken[earlier]!, totals!.scored[earlier]!];
      return { source: "model", id, taken, scored, trainingRecord };
    };
  };
  const [asTaker, asKeeper] = [identifier("takers"), identifier("keepers")];
  const seesKeepers = fit.sees("keeper");
  const experience = addsExperience(fit);
  const division = divisionsIn(data);

  const takerFor = (side: Side) => (kick: number) =>
    playerOf(side, { player: "", role: "outfield", status: "on" }, asTaker(taker[kick]!));

  /** Names the keeper of a side, who is its last player, if the model can tell one keeper from another. */
  function withKeeper(side: Player[], faced: number[]): Player[] {
    const row = faced.map((kick) => keeper?.[kick] ?? -1).find((named) => named >= 0);
    if (row === undefined || !seesKeepers) return side;
    return side.with(-1, { ...side.at(-1)!, asKeeper: asKeeper(row) });
  }

  return ({ rows }) => {
    const opens = (kick: number) => team!.index[kick] === team!.index[rows[0]!];
    const first = rows.filter(opens).slice(0, KNOWN_TAKERS);
    const second = rows.filter((kick) => !opens(kick)).slice(0, KNOWN_TAKERS);
    const { us, them } = fillSides(
      { us: first.map(takerFor("us")), them: second.map(takerFor("them")) },
      { us: TEAM_SIZE, them: TEAM_SIZE },
    );
    const teams = { us: withKeeper(us, second), them: withKeeper(them, first) };
    const ratings = rateSquads(teams, fit, { draws: DRAWS, typical: TYPICAL_RATE });
    const [ours, theirs] = [division?.[first[0]!], division?.[second[0]!]];
    const divisions = ours && theirs ? { us: ours, them: theirs } : undefined;
    const ratingOf = adjusted(ratings, { fit, experience, divisions, draws: DRAWS }, teams);
    return mean(ourDraws(ratesOf(teams, { ratingOf }), { pressure: none, first: "us" }));
  };
}
