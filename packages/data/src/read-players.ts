// The small files that go with the data: aliases, and tables of players' columns.
import type { SquadMember } from "@spotkick/core";
import { readLabel, readName } from "./cells/text.ts";
import { assignFields, type Fields } from "./columns/assign.ts";
import { CIRCUMSTANCES, FOOT, nameField, PERSON } from "./columns/fields.ts";
import { type Alias, Renamer } from "./combine/aliases.ts";
import type { PlayerTable } from "./combine/join.ts";
import { readFurtherColumns } from "./layouts/covariates.ts";
import { readSeasons } from "./layouts/dates.ts";
import { personColumns, readPeople } from "./layouts/people.ts";
import { labelsOf, readFeet } from "./placement/placement.ts";
import { readWith } from "./reader.ts";
import { askForPlayer, namesSomebody, splitName } from "./rules/player.ts";
import type { ReadOptions, Source } from "./source.ts";
import type { Frame } from "./table/frame.ts";
import type { Layout } from "./table/layout.ts";
import { columnList } from "./table/where.ts";
import { KEEPER, PLAYER, PLAYER_ID, TEAM } from "./vocabulary/headers.ts";
import { counted } from "./wording.ts";

/** Reads a file of one table. */
function readOne<Result>(
  source: Source,
  options: ReadOptions,
  layout: Layout,
  read: (frame: Frame) => Result,
) {
  let [result, rows] = [undefined as Result, 0];
  const reader = () => ({
    noun: "rows",
    layouts: [layout],
    add(frame: Frame) {
      [result, rows] = [read(frame), frame.length];
    },
    finish: () => ({ result: { result }, summary: `${counted(rows, "row")} of ${layout.name}` }),
  });
  return readWith([reader], [source], options);
}

const ALIAS_FIELDS = {
  name: { headers: "" },
  as: { headers: "" },
  team: { headers: TEAM },
  season: CIRCUMSTANCES.season,
} satisfies Fields;

const ALIASES: Layout = {
  name: "aliases",
  fields: ALIAS_FIELDS,
  telling: ["name", "as"],
  settle(frame) {
    assignFields(frame, ALIAS_FIELDS);
    if (frame.fields.name && frame.fields.as) return true;
    const problem = `A file of aliases needs the columns name and as, and ${frame.origin.file} has ${columnList(frame)}.`;
    frame.open.push({ problem });
    return false;
  },
};

/** Reads the columns `name` and `as`, and optionally `team` and `season`. */
export async function readAliases(source: Source, options: ReadOptions = {}): Promise<Alias[]> {
  const { result } = await readOne(source, options, ALIASES, (frame) => {
    const seasons = readSeasons(frame);
    return Array.from(frame.tableRows, (_, row): Alias => {
      const [name, as] = [readName(frame.text("name", row)), readName(frame.text("as", row))];
      if (!name || !as)
        throw frame.error(row, "an alias needs both a name and what it stands for.");
      const [team, season] = [readLabel(frame.text("team", row)), seasons?.[row]];
      return { name, as, ...(team && { team }), ...(season && { season }) } as Alias;
    });
  });
  return result;
}

/** A squad under the names that the aliases give its players. */
export function renameSquad(
  squad: readonly SquadMember[],
  aliases?: readonly Alias[],
): SquadMember[] {
  const renamer = new Renamer(aliases);
  return squad.map((member) => ({ ...member, player: renamer.nameOf(member.player) }));
}

const PLAYER_FIELDS = {
  player: nameField(`${PLAYER}, keeper, ${KEEPER}`),
  id: { headers: PLAYER_ID },
  ...PERSON,
  foot: FOOT,
  season: CIRCUMSTANCES.season,
} satisfies Fields;

const PLAYERS: Layout = {
  name: "players' columns",
  fields: PLAYER_FIELDS,
  telling: ["player"],
  settle(frame) {
    assignFields(frame, PLAYER_FIELDS);
    splitName(frame, "player");
    if (namesSomebody(frame, "player", "id")) return true;
    frame.open.push({
      problem: `${askForPlayer(frame, "player").problem} Head that column "player".`,
    });
    return false;
  },
};

/** Reads a row for each player, or for each player and season, with any columns to add to the data. */
export async function readPlayerTable(
  source: Source,
  options: ReadOptions = {},
): Promise<PlayerTable> {
  const { result } = await readOne(source, options, PLAYERS, (frame) => {
    const foot = labelsOf(readFeet(frame));
    return {
      file: frame.origin.file,
      people: readPeople(personColumns(frame, "player", "id")),
      season: readSeasons(frame),
      columns: { ...readFurtherColumns(frame, PLAYER_FIELDS), ...(foot && { foot }) },
    };
  });
  return result;
}
