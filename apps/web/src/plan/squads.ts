// Changes to the two squads. Each can be undone.
import { counted, personKey, type SquadMember } from "@spotkick/core";
import { type Side, TEAM_SIZE } from "@spotkick/shootout";
import type { KnownPlayer } from "@spotkick/workflow/squads";
import { change, changeWithNotice, notice, work } from "../work/work.ts";

export const SIDES: Record<Side, string> = { us: "Our squad", them: "Their squad" };

const squadOf = (side: Side) => SIDES[side].toLowerCase();

export function setSquad(side: Side, members: SquadMember[], team?: string): void {
  const verb = work[side].members.length > 0 ? "Replaced" : "Filled";
  changeWithNotice(`${verb} ${squadOf(side)} with ${counted(members.length, "player")}`, () =>
    Object.assign(work[side], { members, name: team ?? work[side].name }),
  );
}

export function clearSquad(side: Side): void {
  changeWithNotice(`Removed ${squadOf(side)}`, () =>
    Object.assign(work[side], { members: [], name: "" }),
  );
}

/** Whether the side has this player already, in which case the user is told. */
function isListed(side: Side, { id, player }: KnownPlayer["member"], except?: number): boolean {
  const twin = work[side].members.find(
    (other, row) =>
      row !== except &&
      (id && other.id ? id === other.id : personKey(other.player) === personKey(player)),
  );
  if (twin) notice.value = { text: `${twin.player} is already in ${squadOf(side)}.` };
  return twin !== undefined;
}

export function addMember(side: Side, member: KnownPlayer["member"]): void {
  if (isListed(side, member)) return;
  const { members } = work[side];
  const playing = members.filter(({ status }) => status === "on");
  const hasKeeper = playing.some(({ role }) => role === "keeper");
  const isFull =
    playing.length >= (work.plan.players[side] ?? TEAM_SIZE) ||
    (member.role === "keeper" && hasKeeper);
  change(`Added ${member.player}`, () =>
    members.push({ ...member, status: isFull ? "bench" : "on" }),
  );
}

export function changeMember(side: Side, row: number, changes: Partial<SquadMember>): void {
  const member = work[side].members[row]!;
  change(`Changed ${member.player}`, () => Object.assign(member, changes));
}

export function removeMember(side: Side, row: number): void {
  changeWithNotice(`Removed ${work[side].members[row]!.player}`, () =>
    work[side].members.splice(row, 1),
  );
}

/** Links the names in these rows of a squad to players in the data. */
export function identify(side: Side, meanings: { row: number; known: KnownPlayer }[]): void {
  if (meanings.some(({ row, known }) => isListed(side, known.member, row))) return;
  change(`Matched ${counted(meanings.length, "name")}`, () => {
    for (const { row, known } of meanings)
      Object.assign(work[side].members[row]!, { player: known.member.player, id: known.member.id });
  });
}

export function declareNew(player: string): void {
  change(`Said that ${player} has no record`, () => work.newcomers.push(player));
}
