import {
  type ColumnValue,
  contestantsOf,
  type Fit,
  type Matchup,
  probabilityBetter,
  SpotkickError,
  trainingRecords,
  withTrainingPlayers,
} from "@spotkick/core";
import { spellerOf } from "@spotkick/eval";
import {
  describeCircumstances,
  describeValues,
  type Forecast,
  type Prediction,
} from "@spotkick/report/table";
import { type Context, reportWarnings, runGuarded } from "./context.ts";
import { findPlayer } from "./find-player.ts";
import type { Fitted } from "./fit.ts";
import { resolveSituation, type Situation } from "./situation.ts";
import {
  affectsChance,
  describeNoEffect,
  readColumnAlong,
  readValues,
  withGiven,
} from "./values.ts";

/** Names and values are as the user typed them. */
export interface PredictQuestion extends Situation {
  /**
   * If this is left out, the question is about the keeper. If both are, it is about a typical
   * taker.
   */
  taker?: string;
  /** A second taker, or keeper, to compare with. */
  versus?: string;
  /** Names to treat as players with no record, even if they resemble a name in the data. */
  newcomers?: readonly string[];
  /** Values for other columns of the kick, such as `{ foot: "left" }`. */
  values?: Readonly<Record<string, string>>;
  /** A column, such as age. The chance is then given at each of its values. */
  over?: string;
  level?: number;
}

export const isAboutKeepers = ({ taker, keeper }: PredictQuestion) =>
  taker === undefined && keeper !== undefined;

function playersAsked(fit: Fit, question: PredictQuestion, role: "taker" | "keeper") {
  const { training } = fit.record;
  const keepers = role === "keeper";
  const known = withTrainingPlayers(contestantsOf(fit, keepers), training?.data[`${role}s`]);
  const trainingOf = trainingRecords(training, keepers);
  const players = [question[role], question.versus]
    .filter((name) => name !== undefined)
    .map((name) => findPlayer(known, name, question.newcomers))
    .map((player) => ({ ...player, trainingRecord: training && trainingOf(player.id) }));
  if (players.length > 1 && players[0]!.id === players[1]!.id)
    throw new SpotkickError(
      "usage",
      "Both names refer to the same player. Name two different players to compare.",
    );
  return players;
}

/** The chance of a goal for one or two players. */
export function predictKick(fitted: Fitted, question: PredictQuestion, context: Context) {
  const { fit, data } = fitted;
  const { level = 0.95 } = question;
  const keepers = isAboutKeepers(question);
  const role = keepers ? "keeper" : "taker";
  const asked = keepers ? { ...question, keeper: undefined } : question;
  const { shootout, competition, ignored, ...resolved } = resolveSituation(fitted, asked, context);
  const keeper = resolved.keeper
    ? findPlayer(data.keepers, resolved.keeper, question.newcomers)
    : null;
  const players = playersAsked(fit, question, role);

  const given = readValues(fit, question.values ?? {});
  const kick = withGiven({ keeper: keeper?.id, shootout, competition }, given);
  const part = fit.record.data.takersAreKeepers ? "taker" : role;
  const matchups =
    players.length > 0 ? players.map(({ id }): Matchup => ({ ...kick, [part]: id })) : [kick];
  const unused = Object.keys(given)
    .filter((name) => !affectsChance(fit, matchups, name))
    .map(
      (name) => `Giving ${name} changes nothing, because ${describeNoEffect(fit, matchups, name)}`,
    );
  const along =
    question.over === undefined ? undefined : readColumnAlong(fit, matchups, question.over);
  const at = (matchup: Matchup, value: ColumnValue) =>
    withGiven(matchup, { [along!.column]: value });
  const fixed = [...Object.keys(given), question.keeper && "keeper", competition && "competition"];
  if (along && fixed.includes(along.column))
    throw new SpotkickError(
      "usage",
      `You fixed ${along.column} at one value and also asked for a prediction at each of its values. Do only one of these.`,
    );

  const spell = spellerOf(data, along?.column ?? "");
  const curveOf = (matchup: Matchup) =>
    along &&
    fit
      .summarize(
        along.values.map((value) => at(matchup, value)),
        level,
      )
      .map(({ mean, lower, upper }, row) => ({
        value: spell(along.values[row]!),
        mean,
        lower,
        upper,
      }));
  const forecasts = runGuarded(context, () =>
    fit.summarize(matchups, level).map(({ mean, sd, lower, upper }, index): Forecast => {
      const matchup = matchups[index]!;
      const { held, averaged } = fit.conditions(along ? at(matchup, along.values[0]!) : matchup);
      return { ...players[index], mean, sd, lower, upper, held, averaged, over: curveOf(matchup) };
    }),
  );
  const pHigher = matchups.length > 1 ? probabilityBetter(fit, matchups[0]!, matchups[1]!) : null;
  const newcomers = [...players, keeper].flatMap((player) =>
    player?.prior
      ? `${player.player} has no kicks in the data, and is rated like any newcomer.`
      : [],
  );
  const described = along ? at(kick, along.values[0]!) : kick;
  const prediction: Prediction = {
    level,
    role,
    forecasts,
    matchups,
    keeper,
    shootout,
    competition: competition ?? null,
    with: given,
    overColumn: along?.column,
    circumstances: [
      Object.keys(given).length > 0 && `with ${describeValues(given)}`,
      describeCircumstances(
        fit,
        {
          ...described,
          keepers: keepers || players.length === 0,
          namesKeepers: keepers || keeper !== null,
        },
        data,
        along?.column,
      ),
    ]
      .filter(Boolean)
      .join(", "),
    pBetter: keepers && pHigher !== null ? 1 - pHigher : pHigher,
    newcomers,
    warnings: [...fitted.warnings, ...ignored, ...reportWarnings(context, unused), ...newcomers],
  };
  return { prediction };
}
