// Squad lists drafted from the data, for the coach to correct.
import {
  createNameIndex,
  type Dataset,
  type Labels,
  type SquadMember,
  seasonsOf,
  type Totals,
} from "@spotkick/core";
import { group, max } from "d3-array";
import { TEAM_SIZE } from "./squad.ts";

const RECENT_SEASONS = 3;
const BENCH = { outfield: 5, keeper: 1 };

/**
 * Counts each taker's and keeper's kicks for the team. If the kicks have seasons, only the team's
 * last three count.
 */
function kicksFor({ takers, keepers, kicks }: Dataset, team: string) {
  const overall = (totals?: Totals) =>
    Array.from(totals?.taken ?? [], (taken, row) =>
      totals!.teams?.[row]?.includes(team) ? taken : 0,
    );
  if (!kicks?.team) return { takers: overall(takers), keepers: overall(keepers) };
  const seasons = seasonsOf(kicks);
  const rowsOf = (labels?: Labels) =>
    [...kicks.taker.keys()].filter((kick) => labels?.values[labels.index[kick]!] === team);
  const [taken, faced] = [rowsOf(kicks.team), rowsOf(kicks.opponent)];
  const last = max([...taken, ...faced], (kick) => seasons?.[kick]) ?? 0;
  const isOld = (kick: number) => seasons && seasons[kick]! <= last - RECENT_SEASONS;
  function count(rows: number[], totals?: Totals, players?: Int32Array): number[] {
    const recent = group(
      rows.filter((kick) => !isOld(kick)),
      (kick) => players?.[kick],
    );
    return totals?.id.map((_, player) => recent.get(player)?.length ?? 0) ?? [];
  }
  return {
    takers: count(taken, takers, kicks.taker),
    keepers: count(faced, keepers, kicks.keeper),
  };
}

/** A first draft of a team's list, for the coach to correct: its busiest takers and keepers. */
export function likelySquad(data: Dataset, team: string): SquadMember[] {
  const counts = kicksFor(data, team);
  const busiest = (kind: "takers" | "keepers") =>
    counts[kind]
      .flatMap((kicks, row) => (kicks > 0 ? { kicks, row } : []))
      .sort((a, b) => b.kicks - a.kicks)
      .map(({ row }) => ({ id: data[kind]!.id[row]!, player: data[kind]!.name[row]! }));
  const keepers = busiest("keepers");
  const outfield = busiest("takers").filter(
    ({ player }) => !keepers.some((keeper) => keeper.player === player),
  );
  const pick = (players: typeof keepers, role: SquadMember["role"], playing: number) =>
    players.slice(0, playing + BENCH[role]).map(
      (player, index): SquadMember => ({
        ...player,
        role,
        status: index < playing ? "on" : "bench",
      }),
    );
  return [...pick(outfield, "outfield", TEAM_SIZE - 1), ...pick(keepers, "keeper", 1)];
}

/**
 * Returns a test of whether a name is a keeper's: they have faced more kicks than they have taken,
 * or the name resembles only keepers' names.
 */
function keeperTest({ takers, keepers }: Dataset) {
  const [amongTakers, amongKeepers] = [takers.name, keepers?.name ?? []].map(createNameIndex);
  const most = (totals: Totals, rows: number[]) =>
    Math.max(0, ...rows.map((row) => totals.taken[row]!));
  return (player: string): boolean => {
    const [taker, keeper] = [amongTakers!(player), amongKeepers!(player)];
    if (keeper.exact.length > 0) return most(keepers!, keeper.exact) > most(takers, taker.exact);
    return keeper.near.length > 0 && taker.exact.length + taker.near.length === 0;
  };
}

/**
 * Adds roles and statuses to a bare list of names. If no keeper is marked, anyone who is a keeper
 * in the data is marked as one. If everyone is on the pitch, any second keeper and everyone after
 * the eleventh player go to the bench.
 */
export function completeSquad(data: Dataset, list: readonly SquadMember[]): SquadMember[] {
  const isMarked = list.some(({ role }) => role === "keeper");
  const isKeeper = keeperTest(data);
  const squad = list.map(
    (member): SquadMember =>
      !isMarked && isKeeper(member.player) ? { ...member, role: "keeper" } : member,
  );
  if (squad.some(({ status }) => status !== "on")) return squad;
  const keeper = squad.find(({ role }) => role === "keeper");
  const outfield = squad.filter(({ role }) => role !== "keeper");
  const playing = [keeper ?? [], outfield].flat().slice(0, TEAM_SIZE);
  return squad.map((member) =>
    playing.includes(member) ? member : { ...member, status: "bench" },
  );
}
