import { nameKey, nameWords, type Players, personKey, SpotkickError } from "@spotkick/core";
import type { Mention, People } from "../layouts/people.ts";
import type { Log } from "../log.ts";
import { pointOf, Refusal } from "../reading/refusal.ts";
import { Dictionary } from "../table/dictionary.ts";
import { listed, quoted } from "../wording.ts";

/** The players of one file, in one role. */
export interface Cast {
  file: string;
  people: People;
}

const wordsOf = (name: string) => nameWords(name).filter((word) => /\D./.test(word));

/** Whether two names under one id share no word. A row without a name bears its id. */
function areUnrelated(a: string, b: string, id: string): boolean {
  return a !== b && a !== id && b !== id && !wordsOf(a).some((word) => wordsOf(b).includes(word));
}

/** Refuses files whose ids come from different sources, where one id would join two players. */
function checkSharedIds(casts: readonly Cast[]): void {
  const first = new Map<string, { file: string; name: string }>();
  for (const { file, people } of casts) {
    const shared = people.mentions.filter(({ id }) => first.has(id));
    const clashes = shared.filter(({ id, name }) => areUnrelated(first.get(id)!.name, name, id));
    if (clashes.length > 1 && clashes.length * 2 > shared.length) {
      const { id, name } = clashes[0]!;
      const other = first.get(id)!;
      const problem = `The id ${quoted(id)} is ${quoted(other.name)} in ${other.file} and ${quoted(name)} in ${file}, so the files number their players differently.`;
      const text = "Do without the ids, and join the players by name?";
      throw new Refusal([
        pointOf(problem, { text, option: "columns", key: "id", choices: [""] }, [""]),
      ]);
    }
    for (const { id, name } of people.mentions)
      if (id && !first.has(id)) first.set(id, { file, name });
  }
}

/** Gives a mention without an id that of his namesake, or else one made from his name. */
function idFinder(casts: readonly Cast[], log: Log) {
  const namesakes = new Map<string, Map<string, Mention>>();
  for (const mention of casts.flatMap(({ people }) => people.mentions)) {
    if (!mention.id && !mention.born) continue;
    const key = personKey(mention.name);
    if (!namesakes.has(key)) namesakes.set(key, new Map());
    namesakes.get(key)!.set(`${mention.id} ${mention.born}`, mention);
  }
  return ({ name, born }: Mention, key: string, file: string): string => {
    if (!namesakes.has(key)) return key;
    const all = [...namesakes.get(key)!.values()];
    const years = new Set(all.map((other) => other.born).filter(Boolean));
    const fitting = all.filter(
      (other) => !born || other.born === born || (!other.born && years.size < 2),
    );
    const ids = [...new Set(fitting.map(({ id }) => id).filter(Boolean))];
    if (ids.length === 1) return ids[0]!;
    if (ids.length > 1) {
      throw new SpotkickError(
        "input",
        `${file} has a row for ${quoted(name)} without an id, and several players have that name (ids ${listed(ids)}). Give the row an id.`,
      );
    }
    if (years.size < 2) return key;
    if (!born)
      log.remark(`${quoted(name)} is a shared name, so rows with no birth year stand apart.`);
    return born ? `${key} (${born})` : key;
  };
}

/** Orders the spellings of a name, so that the one which is kept does not depend on the order of rows. */
function isPlainer(name: string, other: string): boolean {
  if (name === other) return false;
  const [a, b] = [name, other].map((each) => `${Number(each.includes(","))}${nameKey(each)}`);
  return a! < b!;
}

/**
 * Decides who is who. An id decides where there is one; otherwise the name does, unless birth years
 * differ, and its spelling becomes his id. Returns the players, and for each file the player of each row.
 */
export function identify(
  casts: readonly Cast[],
  log: Log,
): { players: Players; rows: Int32Array[] } {
  if (casts.length > 1) checkSharedIds(casts);
  let findId: ReturnType<typeof idFinder> | undefined;
  let clash: string | undefined;
  const ids = new Dictionary();
  const names: string[] = [];
  const byName = new Set<number>();
  const rows = casts.map(({ file, people }) => {
    const playerOf = new Int32Array(people.mentions.length).fill(-1);
    return people.index.map((at) => {
      if (at < 0) return -1;
      if (playerOf[at]! >= 0) return playerOf[at]!;
      const mention = people.mentions[at]!;
      const key = mention.id ? "" : personKey(mention.name);
      if (!mention.id) findId ??= idFinder(casts, log);
      const id = mention.id || findId!(mention, key, file);
      const player = ids.codeOf(id);
      // A row that gave only an id yields to one that names him.
      if (player === names.length || names[player] === mention.id) names[player] = mention.name;
      else if (mention.id && areUnrelated(names[player]!, mention.name, mention.id)) {
        clash ??= `The id ${quoted(mention.id)} is both ${quoted(names[player]!)} and ${quoted(mention.name)}, who count as one. If the ids are not players' ids, read the file without them.`;
      }
      if (!mention.id && id === key) {
        byName.add(player);
        if (isPlainer(mention.name, names[player]!)) names[player] = mention.name;
      }
      playerOf[at] = player;
      return player;
    });
  });
  if (clash) log.remark(clash);
  const id = ids.values.map((own, player) => (byName.has(player) ? nameKey(names[player]!) : own));
  return { players: { id, name: names }, rows };
}

/** Players who were identified before, as a file would give them. An id made from a name is none. */
export function peopleOf({ id, name }: Players, index: Int32Array): People {
  const mentions = name.map((each, row) => ({
    name: each,
    id: id[row] === nameKey(each) ? "" : id[row]!,
    born: "",
  }));
  return { index, mentions };
}
