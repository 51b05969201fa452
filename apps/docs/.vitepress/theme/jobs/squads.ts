import {
  createLookUp,
  createNameIndex,
  isSpotkickError,
  nameKey,
  type SquadMember,
  type Totals,
  withTrainingPlayers,
} from "@spotkick/core";
import { renameSquad } from "@spotkick/data";
import { likelySquad } from "@spotkick/shootout";
import { type Input, readFiles } from "./read.ts";
import { matcher } from "./search.ts";

const MOST_FOUND = 8;

/** A player as the data has him. An id that was only made from his name is not worth keeping. */
function entry(totals: Totals, row: number, role: SquadMember["role"]) {
  const [player, id] = [totals.name[row]!, totals.id[row]!];
  const counts = `${totals.scored[row]}/${totals.taken[row]}`;
  return {
    member: { player, role, id: id === nameKey(player) ? undefined : id },
    record: role === "keeper" ? `conceded ${counts}` : counts,
    team: totals.teams?.[row]?.at(-1),
  };
}

export async function findPlayers({ input, search }: { input: Input; search: string }) {
  const { data } = await readFiles(input);
  const matches = matcher(search);
  const among = (totals: Totals | undefined, role: SquadMember["role"]) =>
    (totals?.name ?? []).flatMap((name, row) =>
      matches(name) ? { totals: totals!, row, role } : [],
    );
  return [...among(data.keepers, "keeper"), ...among(data.takers, "outfield")]
    .sort((a, b) => b.totals.taken[b.row]! - a.totals.taken[a.row]!)
    .slice(0, MOST_FOUND)
    .map(({ totals, row, role }) => entry(totals, row, role));
}

export async function draftSquad({ input, team }: { input: Input; team: string }) {
  return likelySquad((await readFiles(input)).data, team);
}

/** Each member's record or, where his name is in doubt, those whom it may mean. */
export async function checkSquad(request: {
  input: Input;
  squad: SquadMember[];
  newcomers: string[];
}) {
  const { data, training, aliases } = await readFiles(request.input);
  const takers = training ? withTrainingPlayers(data.takers, training.data.takers) : data.takers;
  const finder = (
    totals: Totals | undefined,
    others: Totals | undefined,
    role: SquadMember["role"],
  ) => {
    if (!totals) return () => undefined;
    const rowOf = createLookUp(totals, others, request.newcomers);
    const named = createNameIndex(totals.name);
    return (member: SquadMember) => {
      try {
        const row = rowOf(member);
        return row === undefined ? undefined : { record: entry(totals, row, role).record };
      } catch (error) {
        if (!isSpotkickError(error)) throw error;
        const { exact, near } = named(member.player);
        return { choices: [...exact, ...near].map((row) => entry(totals, row, role)) };
      }
    };
  };
  const [asTaker, asKeeper] = [
    finder(takers, data.keepers, "outfield"),
    finder(data.keepers, takers, "keeper"),
  ];
  return renameSquad(request.squad, aliases).map((member, row) => {
    const taking = member.rate === undefined ? asTaker(member) : { record: "your rate" };
    const keeping =
      member.role === "keeper" && member.concedes === undefined ? asKeeper(member) : undefined;
    return {
      player: request.squad[row]!.player,
      record: [taking?.record, keeping?.record].filter(Boolean).join(", ") || "no record",
      choices: member.status === "out" ? undefined : (keeping?.choices ?? taking?.choices),
    };
  });
}
