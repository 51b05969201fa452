import { SpotkickError } from "@spotkick/core";
import { Rank } from "../evidence/titles.ts";
import type { Table } from "../formats/table.ts";
import type { Frame, Origin } from "../table/frame.ts";
import { findHeader, type Header } from "../table/header.ts";
import { Claim, type Layout, SAME_FIELDS } from "../table/layout.ts";
import { scan } from "../table/scan.ts";
import { keepWanted } from "../table/where.ts";
import { type OpenPoint, pointOf } from "./refusal.ts";

/** A table under the layout that has the firmest claim to it. */
export interface Settled {
  frame: Frame;
  layout: Layout;
  claim: number;
}

/** Gives the user's columns their fields. */
function obeyColumns(frame: Frame, { fields }: Layout): void {
  const chosen = frame.origin.options.columns ?? {};
  for (const field of Object.keys(fields)) {
    const name = [field, ...(SAME_FIELDS[field] ?? [])].find((each) => Object.hasOwn(chosen, each));
    if (name === undefined) continue;
    const column = chosen[name] ? frame.find(chosen[name]) : undefined;
    if (chosen[name] === "") frame.waived.add(field);
    if (!column) continue;
    frame.claim(field, column, Rank.user);
    frame.chosen.add(name);
  }
}

/** One cell like those below it may be chance, as a header "Goal" over goals is. */
function missingHeader(file: string, { dataCells = 0 }: Header): OpenPoint {
  return pointOf(
    `${file} seems to have no header: its first line looks like the rest.`,
    {
      text: "Is the first line data? If not, name a column by its header.",
      option: "noHeader",
      choices: [],
    },
    dataCells > 1 ? [true] : [],
  );
}

const offersChoices = ({ open }: Frame) =>
  open.length > 0 &&
  open.every(({ questions }) => questions?.some(({ choices }) => choices.length > 0));

/** Finds a table's header and rows, and tries every layout on its columns. */
export function settleTable(
  splits: readonly Table[],
  layouts: readonly Layout[],
  origin: Omit<Origin, "table">,
): Settled {
  const header = findHeader(splits, layouts, origin.options);
  if (header.titles.length === 0) {
    throw new SpotkickError(
      "input",
      `${origin.file} holds no table. It needs a header and at least one row.`,
    );
  }
  const body = scan({ ...origin, table: header.table }, header);
  const whole = body.fork();
  keepWanted(body);
  let best: Settled | undefined;
  for (const layout of layouts) {
    const frame = body.fork();
    frame.unchosen = whole;
    frame.isEmptied = body.length === 0 && whole.length > 0;
    obeyColumns(frame, layout);
    const claim = layout.settle(frame);
    // Where no layout has a claim, the one with a question that the user can answer is the most use.
    const isMoreUse =
      claim === Claim.none &&
      best?.claim === claim &&
      offersChoices(frame) &&
      !offersChoices(best.frame);
    if (best && claim <= best.claim && !isMoreUse) continue;
    best = { frame, layout, claim };
  }
  if (header.dataCells === undefined) return best!;
  best!.frame.open.unshift(missingHeader(origin.file, header));
  return { ...best!, claim: Math.min(best!.claim, Claim.guessed) };
}
