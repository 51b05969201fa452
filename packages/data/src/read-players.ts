// The small files that go with the data: aliases, and tables of players' columns.
import type { SquadMember } from "@spotkick/core";
import { readLabel, readName } from "./cells/text.ts";
import { assignFields } from "./columns/assign.ts";
import { CIRCUMSTANCES, FOOT, nameField, PERSON } from "./columns/fields.ts";
import { type Alias, Renamer } from "./combine/aliases.ts";
import type { PlayerTable } from "./combine/join.ts";
import { readFurtherColumns } from "./layouts/covariates.ts";
import { readSeasons } from "./layouts/dates.ts";
import { personColumns, readPeople } from "./layouts/people.ts";
import { labelsOf, readFeet } from "./placement/placement.ts";
import { readOne } from "./reader.ts";
import { askForPlayer, hasPlayerColumn, splitName } from "./rules/player.ts";
import type { ReadOptions, Source } from "./source.ts";
import type { Layout } from "./table/layout.ts";
import { columnList } from "./table/where.ts";
import { KEEPER, PLAYER, PLAYER_ID } from "./vocabulary/headers.ts";

const { team, season } = CIRCUMSTANCES;

const ALIASES: Layout = {
  name: "aliases",
  fields: { name: { headers: "" }, as: { headers: "" }, team, season },
  keyFields: ["name", "as"],
  assign(frame) {
    assignFields(frame, ALIASES.fields);
    const problem = `A file of aliases needs the columns name and as, and ${frame.origin.file} has ${columnList(frame)}.`;
    if (!frame.fields.name || !frame.fields.as) frame.problems.push({ problem });
    return frame.problems.length === 0;
  },
};

/** Reads the columns `name` and `as`, and optionally `team` and `season`. */
export const readAliases = (source: Source, options: ReadOptions = {}): Promise<Alias[]> =>
  readOne(source, options, ALIASES, (frame) => {
    const seasons = readSeasons(frame);
    return Array.from(frame.tableRows, (_, row) => {
      const [name, as] = [readName(frame.text("name", row)), readName(frame.text("as", row))];
      if (!name || !as)
        throw frame.error(
          row,
          "an alias needs both the name in the data (column name) and the name to use instead (column as).",
        );
      const [team, season] = [readLabel(frame.text("team", row)), seasons?.[row]];
      return { name, as, ...(team && { team }), ...(season && { season }) } as Alias;
    });
  });

/** A squad under the names that the aliases give its players. */
export function renameSquad(squad: readonly SquadMember[], aliases?: readonly Alias[]) {
  const renamer = new Renamer(aliases);
  return squad.map((member): SquadMember => ({ ...member, player: renamer.nameOf(member.player) }));
}

const player = nameField(`${PLAYER}, keeper, ${KEEPER}`);

const PLAYERS: Layout = {
  name: "players' columns",
  fields: { player, id: { headers: PLAYER_ID }, ...PERSON, foot: FOOT, season },
  keyFields: ["player"],
  assign(frame) {
    assignFields(frame, PLAYERS.fields);
    splitName(frame, "player");
    if (hasPlayerColumn(frame, "player", "id")) return true;
    const problem = `${askForPlayer(frame, "player").problem} Give the column of names the header "player".`;
    frame.problems.push({ problem });
    return false;
  },
};

/** Reads a row for each player, or for each player and season, with any columns to add to the data. */
export const readPlayerTable = (source: Source, options: ReadOptions = {}): Promise<PlayerTable> =>
  readOne(source, options, PLAYERS, (frame) => {
    const foot = labelsOf(readFeet(frame));
    return {
      file: frame.origin.file,
      people: readPeople(personColumns(frame, "player", "id")),
      season: readSeasons(frame),
      columns: { ...readFurtherColumns(frame, PLAYERS.fields), ...(foot && { foot }) },
    };
  });
