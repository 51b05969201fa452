import type { Log } from "../log.ts";
import { type Table, tableOfFields, valueAt } from "./table.ts";

/** Our fields, as StatsBomb's files give them. */
type Fields = Record<string, unknown>;

interface Penalty {
  /** The same for one kick in two files. */
  key: string;
  place: string;
  fields: Fields;
}

/** What is kept of one file: a match's penalties, a season's matches, or players' nicknames. */
export interface StatsBombFile {
  name: string;
  penalties?: Penalty[];
  matches?: [string, Fields][];
  /** By id, the names that people use. Events have only the full legal ones. */
  nicknames?: [unknown, unknown][];
}

const SHOOTOUT_PERIOD = 5;
const UUID = /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

const at = (record: unknown, path: string) => valueAt(record, path.split("."));
const SHOT_TYPE = ["shot", "type", "name"];

/** Whether a text is a whole match of events without a penalty, which need not be parsed. */
export function isMatchWithoutPenalty(text: string): boolean {
  const isEvents = /^\s*\[.*"possession_team"\s*:\s*\{/s.test(text.slice(0, 2000));
  return isEvents && /\}\s*\]\s*$/.test(text.slice(-100)) && !/penalty/i.test(text);
}

function penaltiesIn(name: string, events: readonly unknown[]): Penalty[] {
  const shots = events
    .filter((event) => valueAt(event, SHOT_TYPE) === "Penalty")
    .sort((a, b) => Number(at(a, "index")) - Number(at(b, "index")));
  const saves = events.filter((event) => at(event, "type.name") === "Goal Keeper");
  const teams = new Set(events.map((event) => at(event, "team.name")).filter(Boolean));
  const matchOfFile = /(?:^|[\\/])(\d+)\.\w+$/.exec(name)?.[1] ?? name;
  const kicksSoFar = new Map<string, number>();
  return shots.map((shot) => {
    const [id, related, team] = ["id", "related_events", "team.name"].map((key) => at(shot, key));
    const save = saves.find((event) => Array.isArray(related) && related.includes(at(event, "id")));
    const match = String(at(shot, "match_id") ?? matchOfFile);
    const shootout = Number(at(shot, "period")) === SHOOTOUT_PERIOD;
    if (shootout) kicksSoFar.set(match, (kicksSoFar.get(match) ?? 0) + 1);
    const place = `event ${at(shot, "index") ?? events.indexOf(shot) + 1}`;
    const fields = {
      match,
      team,
      opponent: teams.size === 2 ? [...teams].find((each) => each !== team) : at(save, "team.name"),
      taker: at(shot, "player.name"),
      taker_id: at(shot, "player.id"),
      keeper: at(save, "player.name"),
      keeper_id: at(save, "player.id"),
      shootout,
      kick: shootout ? kicksSoFar.get(match) : null,
      outcome: at(shot, "shot.outcome.name"),
      body_part: at(shot, "shot.body_part.name"),
      end_location: at(shot, "shot.end_location"),
    };
    return { key: UUID.test(String(id)) ? String(id) : `${match} ${id} ${place}`, place, fields };
  });
}

function matchIn(match: unknown): [string, Fields] {
  const fields = {
    date: at(match, "match_date"),
    season: at(match, "season.season_name"),
    competition: at(match, "competition.competition_name"),
  };
  return [String(at(match, "match_id")), fields];
}

/** What a JSON document holds, if it is StatsBomb's list of events, matches or line-ups. */
export function readStatsBomb(name: string, document: unknown): StatsBombFile | undefined {
  if (!Array.isArray(document)) return undefined;
  const has = (...paths: string[]) => paths.every((path) => at(document[0], path) !== null);
  if (has("type.name", "period") || document.some((event) => valueAt(event, SHOT_TYPE))) {
    return { name, penalties: penaltiesIn(name, document) };
  }
  if (has("team_id", "lineup")) {
    const players = document.flatMap((team) => at(team, "lineup"));
    const named = players.filter((player) => at(player, "player_nickname"));
    return {
      name,
      nicknames: named.map((player) => [at(player, "player_id"), at(player, "player_nickname")]),
    };
  }
  if (!has("match_id", "competition.competition_name") || has("outcome")) return undefined;
  return { name, matches: document.map(matchIn) };
}

const TITLES =
  "date season competition match team opponent taker taker_id keeper keeper_id shootout kick outcome body_part end_location";

/** The penalties of all the files, each with its match's date and competition. */
export function statsBombTable(files: readonly StatsBombFile[], log?: Log): Table {
  const matches = new Map(files.flatMap(({ matches = [] }) => matches));
  const all = files.flatMap(({ name, penalties = [] }) =>
    penalties.map((penalty) => ({ ...penalty, name })),
  );
  const kicks = [...new Map(all.map((penalty) => [penalty.key, penalty])).values()];
  log?.leaveOut("already in another file", all.length - kicks.length);
  if (kicks.length === 0) log?.note("None of the StatsBomb events is a penalty.");
  if (kicks.some(({ fields }) => !matches.has(fields.match as string))) {
    log?.note(
      "Some kicks have no date or competition. To add those, include the files of StatsBomb's matches/ folder.",
    );
  }
  if (kicks.length > 0 && !files.some(({ nicknames }) => nicknames)) {
    log?.note(
      "Players appear under their full legal names. For their everyday names, include the files of StatsBomb's lineups/ folder.",
    );
  }
  const nicknames = new Map(files.flatMap((file) => file.nicknames ?? []));
  const titles = TITLES.split(" ");
  const recordAt = (row: number) => {
    const { fields } = kicks[row]!;
    const record = { ...matches.get(fields.match as string), ...fields };
    for (const role of ["taker", "keeper"])
      record[role] = nicknames.get(record[`${role}_id`]) ?? record[role];
    return titles.map((title) => record[title]);
  };
  const locate = (row: number) =>
    `${files.length > 1 ? `${kicks[row]!.name}, ` : ""}${kicks[row]!.place}`;
  return tableOfFields(titles, kicks.length, recordAt, locate);
}
