import {
  type DataSource,
  isLabels,
  type KickColumn,
  type Kicks,
  type Labels,
  rowsWhere,
} from "@spotkick/core";
import { readTrainingMark } from "../cells/marks.ts";
import type { Speller } from "../cells/spellings.ts";
import { readLabel } from "../cells/text.ts";
import { KICK_FIELDS } from "../columns/fields.ts";
import { readPlacement } from "../placement/placement.ts";
import { ReadError } from "../reading/read-error.ts";
import { mostlyBlankOn } from "../rules/informative-blanks.ts";
import { checkPlausible } from "../rules/plausible.ts";
import { hasPlayerColumn } from "../rules/player.ts";
import { textAt } from "../table/column.ts";
import type { Frame } from "../table/frame.ts";
import { readFurtherColumns } from "./covariates.ts";
import { readDates, readSeasons } from "./dates.ts";
import { readKickOrder } from "./kick-order.ts";
import { keepKnownOutcomes, readOutcomes } from "./outcomes.ts";
import {
  idColumnOf,
  leaveOutTotalRows,
  type People,
  personColumns,
  readPeople,
  UNNAMED,
} from "./people.ts";
import { areAllShootouts, readShootouts } from "./shootouts.ts";
import { readTeams } from "./teams.ts";

/** One file's kicks. */
export interface KicksPart {
  file: string;
  header: string;
  /** For the kicks of a saved fit: the files that it was made from. */
  sources?: readonly DataSource[];
  takers: People;
  keepers?: People;
  columns: Omit<Kicks, "taker" | "keeper" | "columns"> & { kickId?: Labels };
  /** What becomes `Kicks.columns`. */
  further: Record<string, KickColumn>;
}

/** Refuses a log that names a taker only beside their first kick, since it would lose all their others. */
function checkGrouped(frame: Frame, { index, mentions }: People): void {
  const { kick, team } = frame.fields;
  const blanks = rowsWhere(index.length, (row) => index[row]! < 0);
  const isNamedOnce = index.length - blanks.length === mentions.length;
  const isMany = blanks.length >= Math.max(2, index.length / 3);
  if (kick || index[0]! < 0 || !isNamedOnce || !isMany) return;
  // A club may leave out the names of the other side.
  if (blanks.some((row) => !["", textAt(team, row - 1)].includes(textAt(team, row)))) return;
  throw frame.error(
    blanks[0]!,
    "the kick has no taker. The file seems to name each taker only beside their first kick. Repeat the name in every row, or remove the rows without a name.",
  );
}

/**
 * Each kick's taker. A kick without one is left out, or gets a placeholder if takers are optional.
 */
function readTakers(frame: Frame): People {
  const { keepers, takers } = frame.origin.options;
  const isNamed = hasPlayerColumn(frame, "taker", "taker_id");
  const { index, mentions }: People = isNamed
    ? readPeople(personColumns(frame, "taker", "taker_id"))
    : { index: new Int32Array(frame.length).fill(-1), mentions: [] };
  if (!index.includes(-1)) return { index, mentions };
  const mayBeUnnamed = takers === "optional" || (takers === "ifAny" && mentions.length === 0);
  if (isNamed && !keepers && !mayBeUnnamed) {
    checkGrouped(frame, { index, mentions });
    const kind = mostlyBlankOn(index, readOutcomes(frame));
    if (kind) {
      const problem = `${frame.origin.file} names no taker for most of its ${kind}, so the takers' records would be wrong. Fill in those names.`;
      throw new ReadError([{ problem }]);
    }
    frame.leaveOut("with no taker", (row) => index[row]! < 0);
    return { index: index.filter((at) => at >= 0), mentions };
  }
  const unnamed = (row: number) => ({ name: `${UNNAMED}${row + 1}`, id: "", born: "" });
  return {
    index: index.map((at, row) => (at < 0 ? mentions.push(unnamed(row)) - 1 : at)),
    mentions,
  };
}

/** Each kick's keeper. Undefined if whether a keeper is named depends on the outcome. */
function readKeepers(frame: Frame, outcome: Uint8Array): People | undefined {
  const { keeper, keeper_id } = frame.fields;
  const keepers = (keeper || keeper_id) && readPeople({ name: keeper, id: keeper_id });
  if (!keepers?.mentions.length) return undefined;
  const kind = mostlyBlankOn(keepers.index, outcome);
  if (!kind) return keepers;
  const problem = `${frame.origin.file} names no keeper for most of its ${kind}, so the keepers' records would be wrong.`;
  if (frame.origin.options.keepers)
    throw new ReadError([{ problem: `${problem} Fill in those names.` }]);
  frame.log.note(`${problem} The keeper column was ignored. Fill in the names to use it.`);
  return undefined;
}

function unlessBlank<T extends KickColumn>(column?: T): T | undefined {
  return !column || (!isLabels(column) && column.every(Number.isNaN)) ? undefined : column;
}

export function readKicks(
  frame: Frame,
  spell: Speller,
  spellers: (column: string) => Speller,
): KicksPart {
  const { file } = frame.origin;
  if (hasPlayerColumn(frame, "taker", "taker_id")) {
    leaveOutTotalRows(frame, personColumns(frame, "taker", "taker_id"));
  }
  keepKnownOutcomes(frame);
  const takers = readTakers(frame);
  const outcome = readOutcomes(frame);
  const training = frame.numbers("training", readTrainingMark);
  checkPlausible(frame, outcome, frame.origin.isTraining || !!training?.includes(1));
  const keepers = readKeepers(frame, outcome);

  const columns = {
    outcome,
    shootout: readShootouts(frame),
    date: unlessBlank(readDates(frame)),
    season: unlessBlank(readSeasons(frame)),
    competition: frame.labels("competition", spell),
    match: frame.labels("match", readLabel),
    ...readTeams(frame, spell),
    kickId: frame.labels("kick_id", readLabel),
  } as KicksPart["columns"];
  if (!columns.shootout && areAllShootouts(frame, columns)) {
    columns.shootout = new Uint8Array(frame.length).fill(1);
    frame.log.note(
      `Every match in ${file} has enough kicks to be a shootout, so all the kicks count as shootout kicks.`,
    );
  }
  columns.kick = unlessBlank(readKickOrder(frame, columns));
  // A feed with a clock and no column for the match is of one match.
  if (columns.kick && !frame.fields.kick && !columns.date) {
    columns.match ??= { index: new Int32Array(frame.length), values: [file] };
  }
  const further = Object.entries({
    ...readFurtherColumns(frame, KICK_FIELDS, spellers),
    video: frame.labels("video", readLabel),
    training: frame.origin.options.keepsTraining ? training : undefined,
    ...readPlacement(frame, takers.index, outcome),
  }).filter(([, column]) => unlessBlank(column));
  return {
    file,
    header: frame.header,
    takers: { ...takers, idColumn: idColumnOf(frame, "taker_id") },
    keepers: keepers && { ...keepers, idColumn: idColumnOf(frame, "keeper_id") },
    columns,
    further: Object.fromEntries(further) as KicksPart["further"],
  };
}
