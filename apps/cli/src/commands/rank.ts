import { createNameIndex, type RankedPlayer, rankPlayers, SpotkickError } from "@spotkick/core";
import { formatCount, rankingTable } from "@spotkick/report/table";
import { type ModelFlags, obtainFit, warningsOf } from "../fitting/obtain.ts";
import type { FitPlotKind } from "../program/plot-flags.ts";
import type { Run } from "../program/spec.ts";
import { runStoppably } from "../session/guard.ts";

interface Flags extends ModelFlags {
  level: number;
  team?: string;
  minTaken?: number;
  top?: number;
  plotKind?: FitPlotKind;
}

const PREVIEW_ROWS = 20;

function inTeam(players: RankedPlayer[], typed: string): RankedPlayer[] {
  const teams = [...new Set(players.flatMap((player) => player.teams))];
  if (teams.length === 0)
    throw new SpotkickError("usage", "--team needs a team column, and the data has none.");
  const { exact, near } = createNameIndex(teams)(typed);
  if (exact.length === 0) {
    const names = (near.length > 0 ? near.map((row) => teams[row]) : teams.slice(0, 5)).map(
      (team) => `"${team}"`,
    );
    const hint =
      near.length > 0
        ? `Did you mean ${names.join(" or ")}?`
        : `The data has teams such as ${names.join(", ")}.`;
    throw new SpotkickError("usage", `No team is called "${typed}". ${hint}`);
  }
  return players.filter((player) => exact.some((row) => player.teams.includes(teams[row]!)));
}

export const run: Run<Flags> = async (files, flags, session) => {
  const { level, keepers = false, team, minTaken = 0, top, plotKind = "ranking" } = flags;
  const { fit } = await obtainFit(files, flags, session);
  const everyone = runStoppably(() => rankPlayers(fit, { level, keepers }));
  const eligible = (team === undefined ? everyone : inTeam(everyone, team)).filter(
    ({ taken }) => taken >= minTaken,
  );
  const players = eligible.slice(0, top);

  const { model } = fit.record;
  const field = formatCount(everyone.length, keepers ? "keeper" : "taker");
  const shown = players.length < everyone.length ? `${players.length} of ${field}` : field;
  const measure = keepers ? "conceding a penalty, lowest first" : "scoring";
  return {
    json: { model, keepers, level, ranked: everyone.length, warnings: warningsOf(fit), players },
    fit,
    sections: [
      `${shown}, ranked by the chance of ${measure} (model ${model}).`,
      rankingTable(players, { level, keepers }),
    ],
    preview:
      top === undefined
        ? { rows: PREVIEW_ROWS, hint: "Use --top N for more, or --format csv for all." }
        : undefined,
    async plot() {
      const { plotFit } = await import("../output/plots.ts");
      return plotFit(fit, plotKind, { players: eligible, field: everyone, top, level, keepers });
    },
  };
};
