import { type Dataset, type Fit, rowsById, trainingRecords } from "@spotkick/core";
import { mean } from "@spotkick/core/math";
import { none } from "../pressure/stated.ts";
import { TYPICAL_RATE } from "../solver/setup.ts";
import type { PlayedShootout } from "../study/logs.ts";
import { drawsFor } from "./alternatives.ts";
import { rateSquads } from "./ratings.ts";
import { type Identity, type Player, playerOf, TEAM_SIZE, unseen } from "./squad.ts";
import { fillSides } from "./unnamed.ts";

/** Everyone takes three kicks. Whether a later taker kicked depends on how the shootout went. */
const KNOWN_TAKERS = 3;
/** Draws are scaled to their exact means, so these few give a win chance to about 0.001. */
const DRAWS = 200;

/**
 * Returns a function that gives the plan's chance that the team kicking first wins a shootout in
 * `data`, from each side's first three takers and its keeper. `fit` is to earlier kicks.
 */
export function winnerForecaster(fit: Fit, data: Dataset): (shootout: PlayedShootout) => number {
  const { taker, keeper, team } = data.kicks!;
  const identifier = (kind: "takers" | "keepers") => {
    const seen = rowsById(fit.record.data[kind] ?? { id: [], name: [] });
    const trainingOf = trainingRecords(fit.record.training, kind === "keepers");
    return (row: number): Identity => {
      const id = data[kind]!.id[row]!;
      return { ...unseen(seen.has(id) ? "model" : "newcomer", id), trainingRecord: trainingOf(id) };
    };
  };
  const [asTaker, asKeeper] = [identifier("takers"), identifier("keepers")];
  const seesKeepers = fit.sees("keeper");

  const takerOf = (kick: number) =>
    playerOf({ player: "", role: "outfield", status: "on" }, asTaker(taker[kick]!));

  /** Names the keeper of a side, who is its last player, if the model can tell him from another. */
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
      { us: first.map(takerOf), them: second.map(takerOf) },
      { us: TEAM_SIZE, them: TEAM_SIZE },
    );
    const teams = { us: withKeeper(us, second), them: withKeeper(them, first) };
    const ratings = rateSquads(teams, fit, { draws: DRAWS, typical: TYPICAL_RATE });
    return mean(drawsFor(teams, { ...ratings, pressure: none, first: "us" }));
  };
}
