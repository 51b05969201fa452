import { renameSquad } from "@spotkick/data";
import { rankingPlot, withWarnings } from "@spotkick/report";
import { notesOn, rankingTable, toCsv } from "@spotkick/report/table";
import { fitWrongWay, prepareRanking, type RankQuestion } from "@spotkick/workflow/rank";
import { matcher } from "@spotkick/workflow/squads";
import { drawFigure } from "./draw.ts";
import { choiceOf, type FitRequest, fitFiles } from "./fit.ts";
import { memoize } from "./memoize.ts";
import { contextFor } from "./models.ts";
import { readFiles } from "./read.ts";

interface RankRequest
  extends FitRequest,
    Pick<RankQuestion, "shootout" | "skill" | "squad" | "newcomers"> {}

/** Excel reads a CSV file as UTF-8 only if it starts with this mark. */
const BYTE_ORDER_MARK = "\ufeff";

const rankAll = memoize(async (request: RankRequest) => {
  const { evidence, aliases } = await readFiles(request.input);
  const context = contextFor(request.model);
  const fitted = await (request.skill === "wrong-way"
    ? fitWrongWay(evidence, choiceOf(request), context)
    : fitFiles(request));
  const squad = request.squad && renameSquad(request.squad, aliases);
  const ranking = prepareRanking(fitted, { ...request, squad }, context);
  return {
    ...ranking,
    players: ranking.players(),
    labels: {
      ...ranking.view,
      circumstances: ranking.circumstances,
      model: fitted.fit.record.model,
    },
    notes: [...notesOn(fitted.fit, request.keepers ? "keepers" : "takers"), ...context.notes],
  };
});

export async function rank({
  search,
  rows,
  ...request
}: RankRequest & { search: string; rows: number }) {
  const { players, heading, notes, view, noKicks, verdict } = await rankAll(request);
  const matches = matcher(search);
  const found = players.filter(({ player, teams }) => matches([player, ...teams].join(" ")));
  return {
    heading,
    notes,
    view,
    noKicks,
    verdict: verdict(players),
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
