import { type Labels, nameKey, personKey } from "@spotkick/core";
import { group, rollup } from "d3-array";
import type { People } from "../layouts/people.ts";
import { badInput, quoted } from "../wording.ts";

/**
 * Renames a player. Without a team or season it joins two spellings of one name. With a team or
 * season it applies only there, which separates two players of the same name.
 */
export interface Alias {
  name: string;
  as: string;
  team?: string;
  /** The year in which the season began. */
  season?: number;
}

/** The team and season of each row. */
export interface TeamAndSeason {
  team?: Labels;
  season?: ArrayLike<number>;
}

const conditionsOf = ({ team, season }: Alias) =>
  Number(team !== undefined) + Number(season !== undefined);

/** Applies aliases to the files of one reading, and remembers which were used. */
export class Renamer {
  readonly #byName: Map<string, Alias[]>;
  readonly #unused: Set<Alias>;

  constructor(aliases: readonly Alias[] = []) {
    this.#unused = new Set(aliases);
    // The narrowest that fits a row is the one that counts.
    this.#byName = group(
      aliases.toSorted((a, b) => conditionsOf(b) - conditionsOf(a)),
      ({ name }) => personKey(name),
    );
    for (const alias of aliases) {
      const others = this.#byName.get(personKey(alias.name))!;
      const rival = others.find(
        ({ as, team = "", season }) =>
          nameKey(team) === nameKey(alias.team ?? "") &&
          season === alias.season &&
          personKey(as) !== personKey(alias.as),
      );
      if (rival)
        throw badInput(
          `The aliases rename ${quoted(alias.name)} to both ${quoted(alias.as)} and ${quoted(rival.as)}. Keep only one of those rows, or give each row a team or season.`,
        );
    }
  }

  get unused(): Alias[] {
    return [...this.#unused];
  }

  /** Follows a chain, as from "T. Mueller" by "T. Müller" to "Thomas Müller". */
  #follow(name: string, team: string | undefined, season: number | undefined): Alias[] {
    const chain: Alias[] = [];
    for (;;) {
      const next = this.#byName
        .get(personKey(chain.at(-1)?.as ?? name))
        ?.find(
          (alias) =>
            (alias.team === undefined || nameKey(alias.team) === nameKey(team ?? "")) &&
            (alias.season === undefined || alias.season === season),
        );
      if (!next || next === chain.at(-1)) return chain;
      if (chain.includes(next))
        throw badInput(
          `The aliases rename in a circle, from ${quoted(next.name)} to ${quoted(next.as)} and back again. Keep only the row that renames to the right name.`,
        );
      this.#unused.delete(next);
      chain.push(next);
    }
  }

  /** Applies the aliases to a name that has no team or season, as in a squad list. */
  nameOf(name: string): string {
    return this.#follow(name, undefined, undefined).at(-1)?.as ?? name;
  }

  /** `idOf` gives the id that the files have for a new name, which a renamed row takes over. */
  #rename(
    people: People,
    { team, season }: TeamAndSeason,
    idOf: (name: string, own: string) => string | undefined,
  ): People {
    const isAliased = people.mentions.map(({ name }) => this.#byName.has(personKey(name)));
    // Rows move from the old name to a new entry, so the old name must no longer claim their id.
    const mentions = people.mentions.map((old, at) => (isAliased[at] ? { ...old, id: "" } : old));
    const renamed = new Map<string, number>();
    const index = people.index.map((at, row) => {
      if (!isAliased[at]) return at;
      const key = `${at} ${team?.index[row]} ${season?.[row]}`;
      if (!renamed.has(key)) {
        const mention = people.mentions[at]!;
        const chain = this.#follow(mention.name, team?.values[team.index[row]!], season?.[row]);
        const name = chain.at(-1)?.as;
        const splits = chain.some((alias) => conditionsOf(alias) > 0);
        const id = name && (idOf(name, mention.id) ?? (splits ? "" : mention.id));
        renamed.set(key, mentions.push(name ? { name, id: id!, born: "" } : mention) - 1);
      }
      return renamed.get(key)!;
    });
    return { ...people, index, mentions };
  }

  /** Renames the players of several files. */
  renameAll<T extends TeamAndSeason & { people: People }>(files: readonly T[]): readonly T[] {
    if (this.#byName.size === 0) return files;
    const ids = rollup(
      files.flatMap(({ people }) => people.mentions.filter(({ id }) => id)),
      (same) => same.map(({ id }) => id),
      ({ name }) => personKey(name),
    );
    function idOf(name: string, own: string) {
      const all = ids.get(personKey(name));
      return all?.includes(own) ? own : all?.[0];
    }
    return files.map((filePlayers) => ({
      ...filePlayers,
      people: this.#rename(filePlayers.people, filePlayers, idOf),
    }));
  }
}
