import { isRecord, valueAt } from "./table.ts";

/** The events of WhoScored's match centre, which names its players and teams apart from them. */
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

/** The shots of FotMob's match details, which repeat them in several lists. */
export function fotMobShots(document: unknown): unknown[] | undefined {
  const page = valueAt(document, ["props", "pageProps"]) ?? document;
  const shots = valueAt(page, ["content", "shotmap", "shots"]);
  const [date, match] = ["matchTimeUTCDate", "matchId"].map((key) =>
    valueAt(page, ["general", key]),
  );
  return Array.isArray(shots) ? shots.map((shot) => ({ date, match, ...shot })) : undefined;
}
