import { isRecord, valueAt } from "./table.ts";

/**
 * The events of a WhoScored match, with the names of players and teams filled in from their ids.
 */
export function namedEvents(document: unknown): unknown[] | undefined {
  const centre = valueAt(document, ["matchCentreData"]) ?? document;
  const [events, players] = [
    valueAt(centre, ["events"]),
    valueAt(centre, ["playerIdNameDictionary"]),
  ];
  if (!Array.isArray(events) || !isRecord(players)) return undefined;
  const teams = new Map(
    ["home", "away"].map((side) => [
      valueAt(centre, [side, "teamId"]),
      valueAt(centre, [side, "name"]),
    ]),
  );
  const date = valueAt(centre, ["startDate"]);
  return events.map((event) => ({
    date,
    team: teams.get(valueAt(event, ["teamId"])),
    playerName: valueAt(players, [String(valueAt(event, ["playerId"]))]),
    ...event,
  }));
}

/** The shots of a FotMob match. Only the shot map is read, since other lists repeat them. */
export function fotMobShots(document: unknown): unknown[] | undefined {
  const page = valueAt(document, ["props", "pageProps"]) ?? document;
  const shots = valueAt(page, ["content", "shotmap", "shots"]);
  const [date, match] = ["matchTimeUTCDate", "matchId"].map((key) =>
    valueAt(page, ["general", key]),
  );
  return Array.isArray(shots) ? shots.map((shot) => ({ date, match, ...shot })) : undefined;
}
