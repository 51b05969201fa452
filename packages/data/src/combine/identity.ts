import { areSpellings, nameKey, type Players, personKey } from "@spotkick/core";
import { group, rollup } from "d3-array";
import type { Mention, People } from "../layouts/people.ts";
import type { Log } from "../log.ts";
import { baseName } from "../source.ts";
import { Dictionary } from "../table/column.ts";
import { badInput, listed, quoted } from "../wording.ts";

/** Players, with `byName` true for each whose id was made from their name. */
export interface Identified extends Players {
  byName: boolean[];
}

/** The takers, or the keepers, of one file. */
export interface FilePlayers {
  file: string;
  header: string;
  people: People;
}

/** Whether a row's name could be a spelling of `other`. A row with only an id fits any name. */
export const fitsName = ({ id, name }: Pick<Mention, "id" | "name">, other: string) =>
  name === other || name === id || other === id || areSpellings(name, other);

/** Whether a file's rows for one id fit the names that earlier files gave that id. */
const fitsNames = (rows: readonly Mention[], names: Set<string>) =>
  rows.some(({ name }) => names.has(name)) ||
  [...names].every((name) => rows.some((row) => fitsName(row, name)));

/** Each name's id, where only one player has the name. */
const idsByName = (mentions: Iterable<Mention>) =>
  rollup(
    mentions,
    (same) => (same.every(({ id }) => id === same[0]!.id) ? same[0]!.id : undefined),
    ({ name }) => personKey(name),
  );

/**
 * Makes ids comparable across files. An id that an earlier file gave to another name is changed. If
 * a file uses other ids altogether, its players are matched to the earlier ones by name.
 */
function reconcileIds(files: readonly FilePlayers[], log: Log): FilePlayers[] {
  const known: Mention[] = [];
  const namesOf = new Map<string, Set<string>>();
  const changedIds = new Map<string, string>();
  const keyOf = ({ id, name }: Mention) => `${id.replace(/ \(.*\)$/, "")} ${personKey(name)}`;
  const headers = new Set<string>();
  return files.map((filePlayers, at) => {
    const { file, header, people } = filePlayers;
    const own = people.mentions.filter(({ id }) => id);
    const byId = group(own, ({ id }) => id);
    const isFree = (id: string, as = id) =>
      !namesOf.has(as) || fitsNames(byId.get(id)!, namesOf.get(as)!);
    const shared = [...byId.keys()].filter((id) => namesOf.has(id));
    const clashes = new Set(shared.filter((id) => !isFree(id)));
    const isOneSource =
      shared.length > 0
        ? clashes.size * 2 < shared.length
        : headers.has(header) || known.length === 0;
    /** Marks an id with its file's name, or with the file's place if it has no name of its own. */
    function setApart(id: string): string {
      const marked = `${id} (${baseName(file)})`;
      return isFree(id, marked) && /\.\w+$/.test(file) ? marked : `${id} (source ${at + 1})`;
    }
    const [theirs, ours] =
      isOneSource || own.length === 0 ? [] : [idsByName(known), idsByName(own)];
    const mentions = people.mentions.map((mention) => {
      const { id, name } = mention;
      const byName = id && ours?.get(personKey(name)) && theirs?.get(personKey(name));
      // A player who was set apart in an earlier file keeps the id that they got there.
      const changed =
        byName || (clashes.has(id) && (changedIds.get(keyOf(mention)) ?? setApart(id)));
      return changed ? { ...mention, id: changed } : mention;
    });
    const fresh = [...clashes].filter((id) => !changedIds.has(keyOf(byId.get(id)![0]!)));
    if (fresh.length > 0) {
      const pairs = fresh.map(
        (id) =>
          `id ${id} to ${quoted(byId.get(id)![0]!.name)} and not ${quoted([...namesOf.get(id)!].at(-1)!)}`,
      );
      // Where the other ids agree, the new name may be a nickname, which only the user can know.
      log[isOneSource ? "note" : "detail"](
        `Unlike an earlier file, ${file} gives ${listed(pairs)}. Such names count as different players. If two are one player, add an alias.`,
      );
    }
    for (const mention of mentions.filter(({ id }) => id)) {
      const names = namesOf.get(mention.id) ?? new Set();
      if (!names.has(mention.name)) known.push(mention);
      if (mention.id.endsWith(")")) changedIds.set(keyOf(mention), mention.id);
      namesOf.set(mention.id, names.add(mention.name));
    }
    headers.add(header);
    return { file, header, people: { ...people, mentions } };
  });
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
  log: Log,
): { players: Identified; rows: Int32Array[] } {
  const files = given.length > 1 ? reconcileIds(given, log) : given;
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
      if (!mention.id) findId ??= idFinder(files, log);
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
