import { rankingPlot, withWarnings } from "@spotkick/report";
import { notesOn, rankingTable, toCsv } from "@spotkick/report/table";
import { prepareRanking } from "@spotkick/workflow/rank";
import { matcher } from "@spotkick/workflow/squads";
import { drawFigure } from "./draw.ts";
import { type FitRequest, fitFiles } from "./fit.ts";
import { keepingLatest } from "./latest.ts";
import { contextFor } from "./models.ts";

export interface RankRequest extends FitRequest {
  shootout: boolean;
}

/** Without it, Excel reads a CSV file in the computer's own encoding. */
const BYTE_ORDER_MARK = "\ufeff";

const rankAll = keepingLatest(async (request: RankRequest) => {
  const fitted = await fitFiles(request);
  const context = contextFor(request.model);
  const ranking = prepareRanking(fitted, request, context);
  return {
    ...ranking,
    players: ranking.players(),
    labels: {
      ...ranking.view,
      circumstances: ranking.circumstances,
      model: fitted.fit.record.model,
    },
    notes: [...notesOn(fitted.fit, request.keepers ? "keepers" : "takers"), ...context.told],
  };
});

export async function rank({
  search,
  rows,
  ...request
}: RankRequest & { search: string; rows: number }) {
  const { players, heading, notes, view } = await rankAll(request);
  const matches = matcher(search);
  const found = players.filter(({ player, teams }) => matches([player, ...teams].join(" ")));
  return {
    heading,
    notes,
    keepers: view.keepers,
    found: found.length,
    players: found.slice(0, rows),
  };
}

export async function saveRanking({ as, ...request }: RankRequest & { as: "csv" | "svg" }) {
  const { players, labels, warnings } = await rankAll(request);
  return as === "csv"
    ? BYTE_ORDER_MARK + toCsv(rankingTable(players, labels))
    : drawFigure(withWarnings(rankingPlot(players, labels), warnings));
}
