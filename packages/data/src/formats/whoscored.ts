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
