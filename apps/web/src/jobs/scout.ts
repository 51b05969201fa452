import { BUNDLED_TABLES, renameSquad } from "@spotkick/data";
import { SCOUTING_STYLES, scoutingPage } from "@spotkick/report/scouting";
import { notesOn } from "@spotkick/report/table";
import { type ScoutRequest as Question, scoutEvidence } from "@spotkick/workflow/scout";
import { drawBlocks, drawPage } from "./draw.ts";
import { type FitRequest, fitFiles } from "./fit.ts";
import { memoize } from "./memoize.ts";
import { contextFor } from "./models.ts";
import { readFiles } from "./read.ts";

interface ScoutRequest extends Omit<FitRequest, "keepers"> {
  question: Question;
  title?: string;
}

const scoutOnce = memoize(async ({ question, title, ...request }: ScoutRequest) => {
  const { evidence, aliases } = await readFiles(request.input);
  const squad = question.squad && renameSquad(question.squad, aliases);
  // Pass the other screens' fit as if it were a saved fit, so that the model is not fitted again.
  const { fit } = await fitFiles(request);
  const context = contextFor(request.model);
  const { scouting } = await scoutEvidence(
    { ...evidence, saved: fit },
    { ...question, squad },
    {},
    context,
  );
  const table = BUNDLED_TABLES.find(({ id }) => request.input.files[0]?.bundled === id);
  const page = scoutingPage(scouting, {
    title,
    basis: table && `The data is from ${table.credit}.`,
  });
  return { page, notes: [...notesOn(fit), ...context.notes] };
}, 1);

export async function scout(request: ScoutRequest) {
  const { page, notes } = await scoutOnce(request);
  const sections = page.sections.filter((section) => !!section);
  return {
    notes,
    styles: SCOUTING_STYLES,
    sections: sections.map(({ heading, blocks }) => ({ heading, html: drawBlocks(blocks) })),
    footer: [page.subtitle, page.footer].filter(Boolean).join(" "),
  };
}

export const saveScouting = async (request: ScoutRequest) =>
  drawPage((await scoutOnce(request)).page);
