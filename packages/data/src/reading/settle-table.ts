import { SpotkickError } from "@spotkick/core";
import { Rank } from "../evidence/titles.ts";
import type { Table } from "../formats/table.ts";
import { providersOf } from "../placement/providers.ts";
import type { ReadOptions } from "../source.ts";
import type { Frame, Origin } from "../table/frame.ts";
import { findHeader, type Header } from "../table/header.ts";
import { Claim, type Layout, SAME_FIELDS } from "../table/layout.ts";
import { scan } from "../table/scan.ts";
import { columnList, keepWanted } from "../table/where.ts";
import { quoted } from "../wording.ts";
import { isGiven } from "./reading.ts";
import { type OpenPoint, pointOf } from "./refusal.ts";

/** A table under the layout that has the firmest claim to it. */
export interface Settled {
  frame: Frame;
  layout: Layout;
  claim: number;
  /** For each part of the user's reading, why this table cannot obey it, if it cannot. */
  complaints: Map<string, string | undefined>;
}

/** Gives the user's columns their fields. Returns the names of the choices that were obeyed. */
function obeyColumns(frame: Frame, { fields }: Layout): string[] {
  const chosen = frame.origin.options.columns ?? {};
  return Object.keys(fields).flatMap((field) => {
    const name = [field, ...(SAME_FIELDS[field] ?? [])].find((each) => Object.hasOwn(chosen, each));
    if (name === undefined) return [];
    const column = chosen[name] ? frame.find(chosen[name]) : undefined;
    if (column) frame.claim(field, column, Rank.user);
    else if (chosen[name] === "") frame.waived.add(field);
    return column ? name : [];
  });
}

function complaintsOf(frame: Frame, layout: Layout, obeyed: readonly string[]) {
  const { file, table, options, isAlone } = frame.origin;
  const named = Object.entries(options.columns ?? {}).filter(([, title]) => title);
  const complaints = named.map(([field, title]): [string, string | undefined] => {
    const complaint = frame.find(title)
      ? `${file} is a table of ${layout.name}, which has no ${field} for ${quoted(title)} to be.`
      : `${file} has no column ${quoted(title)} to use as ${field}. Its columns are ${columnList(frame)}.`;
    return [field, obeyed.includes(field) ? undefined : complaint];
  });
  const { date, shot_side, dive, shot_y, shot_z, shot_end } = frame.fields;
  const hasSides = () => shot_side || dive || shot_y || shot_end || providersOf(frame).length > 0;
  const needs: [keyof ReadOptions, () => unknown, string][] = [
    [
      "outcomes",
      () => layout.fields.outcome,
      `is a table of ${layout.name}, so it has no outcome words to explain`,
    ],
    ["dateOrder", () => date, "has no column of dates, so their order cannot be given"],
    [
      "noHeader",
      () => !table.hasFields,
      "names its columns, so it cannot be read as having no header",
    ],
    [
      "sides",
      () => shot_side || dive,
      "has no column of shots or dives, so it has no sides to explain",
    ],
    ["mirror", hasSides, "has no column of shots or dives, so it has no sides to swap"],
    ["noMirror", hasSides, "has no column of shots or dives, so it has no sides to vouch for"],
    [
      "shotUnits",
      () => shot_y || shot_z,
      "has no column shot_y or shot_z, so their units cannot be given",
    ],
    [
      "combine",
      () => !isAlone || options.sheet === "all",
      "is the only file, so there is nothing to combine it with",
    ],
  ];
  for (const [option, isMet, why] of needs) {
    if (isGiven(options[option]))
      complaints.push([option, isMet() ? undefined : `${file} ${why}.`]);
  }
  return complaints;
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
  const unmatched = keepWanted(body);
  let best: Settled | undefined;
  for (const layout of layouts) {
    const frame = body.fork();
    const obeyed = obeyColumns(frame, layout);
    const claim = layout.settle(frame);
    // Where no layout has a claim, the one with a question that the user can answer is the most use.
    const isMoreUse =
      claim === Claim.none &&
      best?.claim === claim &&
      offersChoices(frame) &&
      !offersChoices(best.frame);
    if (best && claim <= best.claim && !isMoreUse) continue;
    const complaints = new Map([...unmatched, ...complaintsOf(frame, layout, obeyed)]);
    best = { frame, layout, claim, complaints };
  }
  if (header.dataCells === undefined) return best!;
  best!.frame.open.unshift(missingHeader(origin.file, header));
  return { ...best!, claim: Math.min(best!.claim, Claim.guessed) };
}
