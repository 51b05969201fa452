import { BUNDLED_TABLES } from "@spotkick/data";
import { scoutingPage } from "@spotkick/report/scouting";
import { scoutPlayers } from "@spotkick/scouting";
import { drawBlocks, drawPage } from "./draw.ts";
import { type FitRequest, fitFiles } from "./fit.ts";

/** One player's page, to show and to save. */
export async function scout({ id, ...request }: FitRequest & { id: string }) {
  const { fit, data, training } = await fitFiles({ ...request, keepers: false });
  const who = request.keepers ? { keepers: [id], fit } : { takers: [id] };
  const scouting = scoutPlayers(data, { ...who, training });
  const table = BUNDLED_TABLES.find(({ id }) => request.input.files[0]?.bundled === id);
  const page = scoutingPage(scouting, { basis: table && `The data is from ${table.credit}.` });
  const section = page.sections.find((each) => !!each)!;
  return {
    heading: section.heading,
    html: drawBlocks([
      ...scouting.warnings.map((note) => ({ note })),
      page.subtitle,
      ...section.blocks,
      page.footer,
    ]),
    page: drawPage(page),
  };
}
