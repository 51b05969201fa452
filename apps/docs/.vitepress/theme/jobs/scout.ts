import { scoutingPage } from "@spotkick/report/scouting";
import { scoutPlayers } from "@spotkick/scouting";
import { drawBlocks, drawPage } from "./draw.ts";
import { type FitRequest, fitFiles } from "./fit.ts";

/** One player's page, to show and to save. */
export async function scout({ id, ...request }: FitRequest & { id: string }) {
  const { fit, data, training } = await fitFiles({ ...request, keepers: false });
  const who = request.keepers ? { keepers: [id], fit } : { takers: [id] };
  const page = scoutingPage(scoutPlayers(data, { ...who, training }));
  const section = page.sections.find((each) => !!each)!;
  return {
    heading: section.heading,
    html: drawBlocks([page.subtitle, ...section.blocks, page.footer]),
    page: drawPage(page),
  };
}
