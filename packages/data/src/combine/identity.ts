import { nameKey, type Players, personKey } from "@spotkick/core";
import { group } from "d3-array";
import type { Mention, People } from "../layouts/people.ts";
import type { Log } from "../log.ts";
import { Dictionary } from "../table/column.ts";
import { badInput, listed, quoted } from "../wording.ts";
import type { Combining } from "./dataset.ts";
import { type FilePlayers, settleIds } from "./shared-ids.ts";

/** Players, with `byName` true for each whose id was made from their name. */
export interface Identified extends Players {
  byName: boolean[];
}

/**
 * Returns a function that finds an id for a row without one: the id that other rows give that name,
 * or else an id made from the name.
 */
function idFinder(files: readonly FilePlayers[], log: Log) {
  const namesakes = group(
    files.flatMap(({ people }) => people.mentions.filter(({ id, born }) => id || born)),
    ({ name }) => personKey(name),
  );
  return ({ name, born }: Mention, key: string, file: string): string => {
    const all = namesakes.get(key);
    if (!all) return key;
    const years = new Set(all.map((other) => other.born).filter(Boolean));
    const fitting = all.filter(
      (other) => !born || other.born === born || (!other.born && years.size < 2),
    );
    const ids = [...new Set(fitting.map(({ id }) => id).filter(Boolean))];
    if (ids.length === 1) return ids[0]!;
    if (ids.length > 1) {
      throw badInput(
        `${file} has a row for ${quoted(name)} without an id, and several players have that name (ids ${listed(ids)}). Give the row an id.`,
      );
    }
    if (years.size < 2) return key;
    if (!born)
      log.note(
        `Several players are called ${quoted(name)}, so the rows of that name with no birth year count as one more player. Fill in the birth year to assign them.`,
      );
    return born ? `${key} (${born})` : key;
  };
}

/** Whether to prefer this spelling of a name. The choice does not depend on the order of rows. */
function isPlainer(name: string, other: string): boolean {
  if (name === other) return false;
  const [a, b] = [name, other].map((each) => `${Number(each.includes(","))}${nameKey(each)}`);
  return a! < b!;
}

/**
 * Decides who is who. An id decides where there is one; otherwise the name does, unless birth years
 * differ, and its spelling becomes the id. Returns the players, and for each file the player of each row.
 */
export function identify(
  given: readonly FilePlayers[],
  combining: Combining,
): { players: Identified; rows: Int32Array[] } {
  const files = settleIds(given, combining);
  let findId: ReturnType<typeof idFinder> | undefined;
  const ids = new Dictionary();
  const names: string[] = [];
  const byName: boolean[] = [];
  const rows = files.map(({ file, people }) => {
    const playerOf = new Int32Array(people.mentions.length).fill(-1);
    return people.index.map((at) => {
      if (at < 0) return -1;
      if (playerOf[at]! >= 0) return playerOf[at]!;
      const mention = people.mentions[at]!;
      const key = mention.id ? "" : personKey(mention.name);
      if (!mention.id) findId ??= idFinder(files, combining.log);
      const id = mention.id || findId!(mention, key, file);
      const player = ids.codeOf(id);
      // A row that gave only an id yields to one that has the name.
      if (player === names.length || names[player] === mention.id) names[player] = mention.name;
      byName[player] ||= !mention.id && id === key;
      if (byName[player] && isPlainer(mention.name, names[player]!)) names[player] = mention.name;
      playerOf[at] = player;
      return player;
    });
  });
  const id = ids.values.map((own, player) =>
    byName[player] && /[,.\u2010-\u2015-]/.test(names[player]!) ? nameKey(names[player]!) : own,
  );
  return { players: { id, name: names, byName }, rows };
}

/**
 * Turns a data set's players back into a file's rows. Ids that were made from names become blank.
 */
export function peopleOf({ id, name }: Players, index: Int32Array): People {
  const mentions = name.map((each, row) => ({
    name: each,
    id: id[row] === nameKey(each) ? "" : id[row]!,
    born: "",
  }));
  return { index, mentions };
}
