import type { KickColumn, Kicks, Labels } from "@spotkick/core";
import { provenOrder, readDate, readSeason } from "../cells/dates.ts";
import { readPlace } from "../cells/numbers.ts";
import type { Speller } from "../cells/spellings.ts";
import { readLabel } from "../cells/text.ts";
import type { ReadOptions } from "../source.ts";
import { Dictionary } from "../table/dictionary.ts";
import type { Frame } from "../table/frame.ts";
import type { Layout } from "../table/layout.ts";
import { sideOf } from "../vocabulary/cells.ts";
import { KICKS_HEADERS } from "../vocabulary/headers.ts";
import { readFurtherColumns } from "./covariates.ts";
import { keepKnownOutcomes, ownOutcomes, readOutcomes } from "./outcomes.ts";
import { leaveOutTotalRows, type People, personColumns, readPeople } from "./people.ts";
import { areAllShootouts, keepPenalties, readShootouts, remarkOnFewGoals } from "./shots.ts";

export const KICKS: Layout<keyof typeof KICKS_HEADERS> = {
  name: "kicks",
  headers: KICKS_HEADERS,
  needs: [[["taker"], ["family_name"], ["taker_id"]], [["outcome"]]],
  keepsExtras: true,
};

/** One file's kicks. */
export interface KicksPart {
  file: string;
  takers: People;
  keepers?: People;
  columns: Omit<Kicks, "taker" | "keeper" | "columns"> & { kickId?: Labels };
  /** What becomes `Kicks.columns`. */
  further: Record<string, KickColumn>;
}

/** The date column, with day and month in the order that the user gives or the column proves. */
export function readDates(frame: Frame, { dateOrder }: ReadOptions): Float64Array | undefined {
  const order = provenOrder(frame.fields.date?.values ?? []) ?? dateOrder;
  frame.vet("date", (text) => readDate(text, order ?? "dmy"));
  return frame.numbers("date", (text) => readDate(text, order));
}

/** The taker's and the keeper's team, from the home and away teams where only those are given. */
function readTeams(frame: Frame, spell: Speller): Pick<Kicks, "team" | "opponent"> {
  const [team, opponent] = [frame.labels("team", spell), frame.labels("opponent", spell)];
  const { side, home_team, away_team } = frame.fields;
  if (opponent || !home_team || !away_team || !(side || team)) return { team, opponent };
  const names = new Dictionary();
  const codes = (field: string) =>
    frame.numbers(field, (text) => (spell(text) ? names.codeOf(spell(text)) : -1));
  const [home, away] = [codes("home_team")!, codes("away_team")!];
  const isHome = frame.numbers("side", (text) => ["away", "home"].indexOf(sideOf(text) ?? ""));
  const own =
    codes("team") ?? isHome!.map((at, row) => (at ? (at > 0 ? home[row]! : -1) : away[row]!));
  const other = own.map((code, row) =>
    code === home[row] ? away[row]! : code === away[row] ? home[row]! : -1,
  );
  const labels = (index: Float64Array) =>
    index.some((code) => code >= 0)
      ? { index: Int32Array.from(index), values: names.values }
      : undefined;
  return { team: team ?? labels(own), opponent: labels(other) };
}

/** A place in a shootout. Some files give kicks in play a 0. */
function readKickNumber(text: string): number {
  return readPlace(readLabel(text).replace(/^0$/, ""));
}

function unlessBlank(values?: Float64Array): Float64Array | undefined {
  return values?.every(Number.isNaN) ? undefined : values;
}

export function readKicks(frame: Frame, options: ReadOptions, spell: Speller): KicksPart {
  const { file, log } = frame.origin;
  const own = ownOutcomes(options);
  const person = personColumns(frame, "taker", "taker_id");
  leaveOutTotalRows(frame, person);
  keepPenalties(frame);
  keepKnownOutcomes(frame, own);
  const { index, mentions } = readPeople(person);
  if (index.includes(-1)) frame.leaveOut("with no taker", (row) => index[row]! < 0);

  const { keeper, keeper_id } = frame.fields;
  const keepers = (keeper || keeper_id) && readPeople({ name: keeper, id: keeper_id });
  // These two are everyday words, which a column may bear in another sense.
  frame.vet("season", readSeason, ["alias", "name"]);
  frame.vet("kick", readKickNumber, ["alias", "name"]);
  const columns: KicksPart["columns"] = {
    outcome: readOutcomes(frame, own),
    shootout: readShootouts(frame),
    date: unlessBlank(readDates(frame, options)),
    season: unlessBlank(frame.numbers("season", readSeason)),
    kick: unlessBlank(frame.numbers("kick", readKickNumber)),
    competition: frame.labels("competition", spell),
    match: frame.labels("match", readLabel),
    ...readTeams(frame, spell),
    kickId: frame.labels("kick_id", readLabel),
  };
  const { shootout, match, team } = columns;
  if (!shootout && match && team && areAllShootouts(match, team)) {
    columns.shootout = new Uint8Array(frame.length).fill(1);
    log.remark(`Every match in ${file} has a shootout's kicks, so all are flagged as such.`);
  }
  remarkOnFewGoals(frame, columns.outcome);
  return {
    file,
    takers: {
      index: frame.length < index.length ? index.filter((at) => at >= 0) : index,
      mentions,
    },
    keepers: keepers?.mentions.length ? keepers : undefined,
    columns,
    further: readFurtherColumns(frame),
  };
}
