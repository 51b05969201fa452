// A result has the same keys whether or not the data says where kicks went.
import type { KeeperProfile, Subject, TakerProfile } from "./profiles.ts";
import type { Records } from "./records.ts";
import { named, SIDES } from "./sides.ts";

type Kept = "player" | "id" | "number" | "foot" | "kicks";

export type WithoutSides<Profile> = {
  [Key in keyof Profile]: Key extends Kept ? Profile[Key] : null;
};

const nulls = <Key extends string>(...keys: Key[]) => named(keys, () => null);
const SHARED = nulls(...SIDES, "counts", "trainingCounts", "best", "pBest", "pBetter", "choices");

export function takerWithoutSides(subject: Subject, records: Records): WithoutSides<TakerProfile> {
  const { player, id = null, number = null } = subject;
  const foot = records.takenBy(subject.id).foot ?? subject.foot ?? null;
  const unknown = nulls("bothFeet", "heights", "dive", "saves", "predictable", "readAs");
  return { player, id, number, foot, kicks: 0, ...SHARED, ...unknown };
}

export function keeperWithoutSides({ player, id }: Subject): WithoutSides<KeeperProfile> {
  return { player, id: id ?? null, kicks: 0, ...SHARED, ...nulls("shoot", "gains", "against") };
}
