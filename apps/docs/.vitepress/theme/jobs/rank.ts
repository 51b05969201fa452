import { type RankedPlayer, rankPlayers } from "@spotkick/core";
import { rankingPlot, withWarnings } from "@spotkick/report";
import {
  describeCircumstances,
  describeRanking,
  displayed,
  rankingTable,
  toCsv,
} from "@spotkick/report/table";
import { drawBothWidths, drawFigure } from "./draw.ts";
import { type FitRequest, fitFiles } from "./fit.ts";
import { keepingLatest } from "./latest.ts";
import { matcher } from "./search.ts";

export interface RankRequest extends FitRequest {
  shootout: boolean;
}

/** Without it, Excel reads a CSV file in the computer's own encoding. */
const BYTE_ORDER_MARK = "\ufeff";

const rankAll = keepingLatest(async (request: RankRequest) => {
  const { fit, data, warnings } = await fitFiles(request);
  const view = { keepers: request.keepers, shootout: request.shootout && fit.sees("shootout") };
  const players = rankPlayers(fit, view);
  const labels = {
    ...view,
    model: fit.record.model,
    circumstances: describeCircumstances(fit, view, data),
  };
  const heading = `Ranked by ${describeRanking(fit, labels.circumstances, view.keepers)} (model ${labels.model}).`;
  return { players, labels, heading, warnings };
});

export async function rank({
  search,
  rows,
  ...request
}: RankRequest & { search: string; rows: number }) {
  const { players, labels, heading, warnings } = await rankAll(request);
  const matches = matcher(search);
  const found = players.filter(({ player, teams }: RankedPlayer) =>
    matches([player, ...teams].join(" ")),
  );
  const shown = found.slice(0, rows);
  return {
    heading,
    warnings,
    found: found.length,
    players: shown.map(({ id, player }) => ({ id, player })),
    table: displayed(rankingTable(shown, labels)),
    plot: found.length > 0 && drawBothWidths(rankingPlot(found, { ...labels, field: players })),
  };
}

export async function saveRanking({ as, ...request }: RankRequest & { as: "csv" | "svg" }) {
  const { players, labels, warnings } = await rankAll(request);
  return as === "csv"
    ? BYTE_ORDER_MARK + toCsv(rankingTable(players, labels))
    : drawFigure(withWarnings(rankingPlot(players, labels), warnings));
}
