import { type Matchup, probabilityBetter, SpotkickError } from "@spotkick/core";
import { formatInterval, formatNumber, formatPercent, tabulate } from "@spotkick/report/table";
import { type ModelFlags, obtainFit, warningsOf } from "../fitting/obtain.ts";
import { findPlayer, type Player, type SituationFlags, situationOf } from "../fitting/question.ts";
import { warn } from "../output/notes.ts";
import type { Run } from "../program/spec.ts";

interface Flags extends ModelFlags, SituationFlags {
  taker?: string;
  versus?: string;
  level: number;
}

export const run: Run<Flags> = async (files, flags, session) => {
  const { level } = flags;
  if (flags.taker === undefined)
    throw new SpotkickError("usage", 'Name the taker, as in --taker "Max Kruse".');
  const asksContext = flags.keeper || flags.shootout || flags.competition;
  const { fit } = await obtainFit(files, flags, session, asksContext ? "crossed" : undefined);
  const { model, data } = fit.record;

  const { keeper, shootout, competition, ignored } = situationOf(fit, flags);
  for (const sentence of ignored) warn(sentence);
  const takers = [flags.taker, flags.versus]
    .filter((name) => name !== undefined)
    .map((name) => findPlayer(data.takers, name, flags.new));
  if (takers[0]!.id === takers[1]?.id)
    throw new SpotkickError("usage", "--taker and --versus name the same player.");
  const namesakes = takers[0]!.player === takers[1]?.player;
  const nameOf = ({ player, id }: Player) => (namesakes ? `${player} (id ${id})` : player);
  const matchups = takers.map(
    ({ id }): Matchup => ({ taker: id, keeper: keeper?.id, shootout, competition }),
  );
  const rows = fit
    .summarize(matchups, level)
    .map(({ mean, sd, lower, upper }, index) => ({ ...takers[index]!, mean, sd, lower, upper }));
  const [own, versus = null] = rows;
  const pBetter = versus && probabilityBetter(fit, matchups[0]!, matchups[1]!);

  const circumstances = [
    keeper && ` against ${keeper.player}`,
    shootout && " in a shootout",
    competition && ` in ${competition}`,
  ]
    .filter(Boolean)
    .join("");
  const priors = [...takers, keeper].flatMap((player) =>
    player?.prior
      ? [`${player.player} has no kicks in the data, so his part of this is the prior.`]
      : [],
  );
  return {
    json: {
      model,
      level,
      ...own,
      keeper: keeper ?? null,
      shootout,
      competition: competition ?? null,
      versus,
      pBetter,
      warnings: [...warningsOf(fit), ...ignored, ...priors],
    },
    fit,
    sections: [
      `The chance of scoring the next penalty${circumstances} (model ${model}).`,
      tabulate(rows, [
        { key: "player", label: "Player", text: (row) => nameOf(row) },
        namesakes && { key: "id", only: "csv" },
        { key: "taken", only: "csv" },
        { key: "scored", label: "Scored", text: ({ scored, taken }) => `${scored}/${taken}` },
        { key: "mean", label: "Mean", digits: 3 },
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
        `${nameOf(own!)} is the better taker with probability ${formatPercent(pBetter)}.`,
      ...priors,
    ],
    async plot() {
      const { plotMatchups } = await import("../output/plots.ts");
      const curves = takers.map(({ player, scored, taken }, index) => ({
        label: `${player} (${scored}/${taken})${circumstances}`,
        matchup: matchups[index]!,
      }));
      return plotMatchups(fit, curves);
    },
  };
};
