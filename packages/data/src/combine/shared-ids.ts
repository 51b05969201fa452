// What to do when one id comes with two names, in one file or in two. They may be a name and a
// nickname, or two players. A wrong guess would merge two people or count kicks twice, so we ask.
import { areSpellings, nameWords, personKey, type Question } from "@spotkick/core";
import { greatest, group, rollup } from "d3-array";
import type { Mention, People } from "../layouts/people.ts";
import { ReadError } from "../reading/read-error.ts";
import { counted, listed, quoted } from "../wording.ts";
import type { Combining } from "./dataset.ts";

/** The takers, or the keepers, of one file. */
export interface FilePlayers {
  file: string;
  header: string;
  people: People;
  /** A row's dated kick or its totals, as text. Empty if two players could easily both have it. */
  recordAt(row: number): string;
}

/** An id with two names that are not spellings of each other. */
interface Clash {
  id: string;
  names: [string, string];
}

const MOST_ASKED = 5;

/** Whether a row's name could be a spelling of `other`. A row with only an id fits any name. */
export const fitsName = ({ id, name }: Pick<Mention, "id" | "name">, other: string) =>
  name === other || name === id || other === id || areSpellings(name, other);

const answerFor = (id: string, { sharedIds = {} }: Combining) =>
  Object.hasOwn(sharedIds, id) ? sharedIds[id] : sharedIds.all;

/** The error that asks about each id. `ignoring` offers to do without the column of ids. */
function askAbout(clashes: Clash[], file: string, where: string, ignoring?: Question) {
  const option = "sharedIds";
  const questions: Question[] = clashes.slice(0, MOST_ASKED).map(({ id, names: [a, b] }) => ({
    text: `Are ${quoted(a)} and ${quoted(b)} the same player?`,
    ...{ option, key: id, choices: ["same", "different"] },
  }));
  if (clashes.length > 1) {
    questions.push(
      { text: "If each id is always one player:", option, key: "all", choices: ["same"] },
      {
        text: "If the names are all different players:",
        option,
        key: "all",
        choices: ["different"],
      },
    );
  }
  if (ignoring) questions.push(ignoring);
  const { id, names } = clashes[0]!;
  const more =
    clashes.length > 1 ? ` In all, ${counted(clashes.length, "id")} have two names.` : "";
  const problem = `In ${where}, the id ${quoted(id)} is given to both ${listed(names.map(quoted))}.${more}`;
  return Object.assign(new ReadError([{ problem, questions }]), { file });
}

const rowsById = (mentions: Mention[]) =>
  group(
    mentions.filter(({ id }) => id),
    ({ id }) => id,
  );

/** Asks about ids that have two names in this file. An id that players share is made blank. */
function settleWithin(players: FilePlayers, combining: Combining): FilePlayers {
  const { file, people } = players;
  const { mentions, idColumn } = people;
  const byId = rowsById(mentions.filter(({ id, name }) => id !== name));
  const clashes = [...byId].flatMap(([id, rows]): Clash[] => {
    // Compare with the fullest name, since "J. Smith" fits both Jack and Joe.
    const fullest = greatest(rows, ({ name }) => name.length)!.name;
    const other = rows.find((row) => !fitsName(row, fullest));
    return other ? [{ id, names: [fullest, other.name] }] : [];
  });
  const open = clashes.filter(({ id }) => !answerFor(id, combining));
  if (open.length > 0 && !idColumn?.isConfirmed) {
    const ignore = idColumn && { option: "columns", key: idColumn.field };
    const text = "If the ids are shirt numbers, ignore them:";
    const error = askAbout(open, file, file, ignore && { ...ignore, text, choices: [""] });
    if (ignore && open.length * 2 >= byId.size) error.guesses.push([{ ...ignore, value: "" }]);
    throw error;
  }
  const shared = new Set(
    clashes.map(({ id }) => id).filter((id) => answerFor(id, combining) === "different"),
  );
  const blanked = mentions.map((each) => (shared.has(each.id) ? { ...each, id: "" } : each));
  return { ...players, people: { ...people, mentions: blanked } };
}

/** The ids that have the same record in two files, if most of their shared ids do. */
function repeatedIds(...files: FilePlayers[]): (string | undefined)[] {
  const [ours, theirs] = files.map(({ people: { index, mentions }, recordAt }) =>
    rollup(
      index.keys(),
      (rows) => rows.map(recordAt).filter(Boolean).sort().join(),
      (row) => mentions[index[row]!]?.id,
    ),
  );
  const shared = [...ours!.keys()].filter((each) => ours!.get(each) && theirs!.get(each));
  const equal = shared.filter((each) => ours!.get(each) === theirs!.get(each));
  return equal.length > Math.max(1, shared.length / 2) ? equal : [];
}

/** Each name's id, where only one player has the name. */
const idsByName = (mentions: Iterable<Mention>) =>
  rollup(
    mentions,
    (same) => (same.every(({ id }) => id === same[0]!.id) ? same[0]!.id : undefined),
    ({ name }) => personKey(name),
  );

/** The id of a player whose own id belongs to somebody else in an earlier file. */
const idApart = ({ id, name }: Mention) => `${id} (${personKey(name)})`;

const shareAWord = ({ names: [a, b] }: Clash) =>
  nameWords(a).some((word) => word.length > 1 && nameWords(b).includes(word));

/**
 * Makes ids comparable across files. An id with a new name is asked about if the file numbers its
 * players as the earlier files do, or if the two names share a word. If a file uses other ids, its
 * players are matched by name.
 */
function settleAcross(files: FilePlayers[], combining: Combining): FilePlayers[] {
  const known: Mention[] = [];
  const owners = new Map<string, { names: Set<string>; lastFile: FilePlayers }>();
  const changedIds = new Map<string, string>();
  /** The id that this player got in an earlier file, or in the files behind a saved fit. */
  function earlierId(mention: Mention): string | undefined {
    const apart = idApart(mention);
    return owners.has(apart) ? apart : changedIds.get(apart);
  }
  const headers = new Set<string>();
  return files.map((players) => {
    const { file, header, people } = players;
    const own = people.mentions.filter((mention) => mention.id && !earlierId(mention));
    const byId = rowsById(own);
    const shared = [...byId.keys()].filter((id) => owners.has(id));
    const clashes = shared.flatMap((id): Clash[] => {
      const [rows, { names }] = [byId.get(id)!, owners.get(id)!];
      if (rows.some(({ name }) => names.has(name))) return [];
      const other = [...names].find((name) => !rows.some((row) => fitsName(row, name)));
      return other ? [{ id, names: [other, rows[0]!.name] }] : [];
    });
    const isOneSource =
      shared.length > 0
        ? clashes.length * 2 <= shared.length
        : headers.has(header) || known.length === 0;
    const isAnswered = ({ id }: Clash) => Object.hasOwn(combining.sharedIds ?? {}, id);
    const unclear = clashes.filter(
      (clash) => isOneSource || shareAWord(clash) || isAnswered(clash),
    );
    const unanswered = unclear.filter(({ id }) => !answerFor(id, combining));
    for (const [earlier, some] of group(unanswered, ({ id }) => owners.get(id)!.lastFile)) {
      const repeated = new Set(repeatedIds(earlier, players));
      const open = some.filter(({ id }) => !repeated.has(id));
      if (open.length > 0) throw askAbout(open, file, `${earlier.file} and ${file}`);
    }
    const taken = new Set(clashes.map(({ id }) => id));
    for (const { id } of unclear) if (answerFor(id, combining) !== "different") taken.delete(id);
    if (taken.size > 0)
      combining.log.detail(
        `Some ids in ${file} belong to other players in an earlier file, so those players were kept apart.`,
      );
    const unmatched = own.filter(({ id }) => !isOneSource || taken.has(id));
    const [theirs, ours] = unmatched.length > 0 ? [idsByName(known), idsByName(own)] : [];
    for (const mention of unmatched) {
      const name = personKey(mention.name);
      const id =
        (ours!.get(name) && theirs!.get(name)) ||
        (taken.has(mention.id) && idApart(byId.get(mention.id)![0]!));
      if (id && id !== mention.id) changedIds.set(idApart(mention), id);
    }
    const mentions = people.mentions.map((mention) => ({
      ...mention,
      id: mention.id && (earlierId(mention) ?? mention.id),
    }));
    const settled = { ...players, people: { ...people, mentions } };
    for (const mention of mentions.filter(({ id }) => id)) {
      const names = owners.get(mention.id)?.names ?? new Set();
      if (!names.has(mention.name)) known.push(mention);
      owners.set(mention.id, { names: names.add(mention.name), lastFile: settled });
    }
    headers.add(header);
    return settled;
  });
}

/** Returns the files with ids that each stand for one player. Throws a question where it is unclear. */
export function settleIds(files: readonly FilePlayers[], combining: Combining): FilePlayers[] {
  const settled = files.map((players) => settleWithin(players, combining));
  return settled.length > 1 ? settleAcross(settled, combining) : settled;
}
