import {
  contestantsOf,
  type Matchup,
  probabilityBetter,
  SpotkickError,
  trainingRecords,
  withTrainingPlayers,
} from "@spotkick/core";
import {
  describeCircumstances,
  formatInterval,
  formatNumber,
  formatPercent,
  notesOn,
  tabulate,
  trainingColumns,
} from "@spotkick/report/table";
import { heedSituation } from "@spotkick/workflow";
import { obtainFit } from "../fitting/obtain.ts";
import { findPlayer, type Player } from "../fitting/question.ts";
import { checkValuesMatter, valuesGiven } from "../fitting/values.ts";
import { showNotes } from "../output/notes.ts";
import type { FlagsOf } from "../program/flag-values.ts";
import type { Run } from "../program/spec.ts";
import type { predict as command } from "../program/takers.ts";

type Flags = FlagsOf<typeof command>;

export const run: Run<Flags> = async (files, flags, session) => {
  const { level } = flags;
  // With no taker, the question is about the keeper.
  const keepers = flags.taker === undefined;
  const role = keepers ? "keeper" : "taker";
  if (flags[role] === undefined) {
    throw new SpotkickError("usage", 'Name a taker or a keeper, as in --taker "Max Kruse".');
  }
  const obtained = await obtainFit(files, { ...flags, keepers }, session);
  const { fit, warnings } = obtained;
  const { model } = fit.record;

  const asked = keepers ? { ...flags, keeper: undefined } : flags;
  showNotes(notesOn(fit, flags.versus === undefined ? undefined : `${role}s`));
  const { shootout, competition, ignored, ...heeded } = heedSituation(obtained, asked, session);
  const keeper = heeded.keeper
    ? findPlayer(obtained.data.keepers, heeded.keeper, flags.new)
    : undefined;
  const { training } = fit.record;
  const known = withTrainingPlayers(contestantsOf(fit, keepers), training?.data[`${role}s`]);
  const trainingOf = trainingRecords(training, keepers);
  const players = [flags[role], flags.versus]
    .filter((name) => name !== undefined)
    .map((name) => findPlayer(known, name, flags.new))
    .map((player) => ({ ...player, trainingRecord: training && trainingOf(player.id) }));
  if (players[0]!.id === players[1]?.id)
    throw new SpotkickError("usage", `--${role} and --versus name the same player.`);
  const namesakes = players[0]!.player === players[1]?.player;
  const nameOf = ({ player, id }: Player) => (namesakes ? `${player} (id ${id})` : player);
  const given = valuesGiven(fit, flags.with);
  const part = fit.record.data.takersAreKeepers ? "taker" : role;
  const matchups = players.map(
    ({ id }): Matchup => ({
      keeper: keeper?.id,
      [part]: id,
      shootout,
      competition,
      ...given.values,
    }),
  );
  checkValuesMatter(fit, matchups, given.typed);
  const rows = fit
    .summarize(matchups, level)
    .map(({ mean, sd, lower, upper }, index) => ({ ...players[index]!, mean, sd, lower, upper }));
  const [own, versus = null] = rows;
  const pHigher = versus && probabilityBetter(fit, matchups[0]!, matchups[1]!);
  const pBetter = keepers && pHigher !== null ? 1 - pHigher : pHigher;

  const circumstances = describeCircumstances(fit, { shootout, competition }, obtained.data);
  const against = (keeper ? ` against ${keeper.player}` : "") + given.words;
  const priors = [...players, keeper].flatMap((player) =>
    player?.prior
      ? [`${player.player} has no kicks in the data, so his part of this is the prior.`]
      : [],
  );
  return {
    json: {
      model,
      level,
      role,
      ...own,
      keeper: keeper ?? null,
      shootout,
      competition: competition ?? null,
      circumstances,
      with: given.typed,
      versus,
      pBetter,
      warnings: [...warnings, ...ignored, ...priors],
    },
    fit,
    sections: [
      `The chance of ${keepers ? "conceding" : "scoring"} the next penalty${against}, ${circumstances} (model ${model}).`,
      tabulate(rows, [
        { key: "player", label: keepers ? "Keeper" : "Player", text: (row) => nameOf(row) },
        namesakes && { key: "id", only: "csv" },
        { key: "taken", only: "csv" },
        {
          key: "scored",
          label: keepers ? "Conceded" : "Scored",
          text: ({ scored, taken }) => `${scored}/${taken}`,
        },
        ...trainingColumns(rows),
        { key: "mean", label: keepers ? "Concedes" : "Mean", digits: 3 },
        {
          key: "lower",
          label: `${formatNumber(100 * level)}% interval`,
          text: ({ lower, upper }) => formatInterval(lower, upper),
        },
        { key: "upper", only: "csv" },
        { key: "prior", only: "csv" },
        pBetter !== null && {
          key: "pBetter",
          only: "csv",
          value: (row) => (row === own ? pBetter : 1 - pBetter),
        },
      ]),
      pBetter !== null &&
        `${nameOf(own!)} is the better ${role} with probability ${formatPercent(pBetter)}.`,
      ...priors,
    ],
    async plot() {
      const { plotMatchups } = await import("../output/plots.ts");
      const curves = players.map(({ player, scored, taken }, index) => ({
        label: `${player} (${scored}/${taken})${against}`,
        matchup: matchups[index]!,
      }));
      return plotMatchups(fit, curves, keepers);
    },
  };
};
