import {
  type Dataset,
  dataHash,
  type Fit,
  personKey,
  type SquadMember,
  seedWords,
} from "@spotkick/core";
import type { Call } from "./advice.ts";
import { drawLot, type Lots } from "./lots.ts";
import type { PlacedKick } from "./placed-kicks.ts";
import {
  createProfiler,
  type KeeperProfile,
  type ScoutSettings,
  type TakerProfile,
} from "./profiles.ts";
import { createRecords } from "./records.ts";
import { opposite, type Side, three } from "./sides.ts";
import { createFinder } from "./subjects.ts";
import { type WrongWay, wrongWayRecords } from "./wrong-way.ts";

export interface TieSettings extends ScoutSettings {
  squad: readonly SquadMember[];
  opponent: readonly SquadMember[];
  /** The opponents who are expected to take the first five kicks, by name. They lead the card. */
  likelyFive?: readonly string[];
  /** Our order, by name. */
  order?: readonly string[];
  /** The teams' names. With the squads and the data, they seed the calls that are drawn by lot. */
  teams?: readonly string[];
  /**
   * A fit to `wrongWayKicks`. With it, the card marks opponents who are good at sending keepers the
   * wrong way.
   */
  wrongWay?: Fit;
}

/** What to do on one taker's kicks. Like every side in this package, these are as the taker sees them. */
export interface Calls {
  call: Side;
  /** For a second kick by the same taker. */
  secondCall: Side;
  /** Whether the calls were drawn by lot, because the evidence favours no side. */
  drawn: boolean;
}

/** A player of either squad who may kick. */
export interface SquadLine extends TakerProfile, Calls {
  status: "on" | "bench";
  /** The player's index in the squad list, from 0, not counting players who are out. */
  row: number;
  /** The key that seeds this player's lots. */
  lot: string;
}

/** One line of the keeper's card: an opponent, and where our keeper should dive. */
export interface CardLine extends SquadLine {
  likelyFive: boolean;
  /** True if the coach gave this call in the squad list. */
  byCoach: boolean;
  note: string | null;
  /** Match kicks, the latest first. */
  lastFive: Pick<PlacedKick, "side" | "outcome">[];
  wrongWay: WrongWay | null;
}

/** One of our takers, with where they should shoot against the opponent's keeper. */
export interface Aim extends SquadLine {
  /** The taker's place in our order, from 1. Null for a player who does not kick. */
  place: number | null;
  shoot: Call;
  /** The chance that shooting there is the best, and the goals per hundred that it adds. */
  pShoot: number;
  gains: number;
}

export interface TieScouting {
  /** Their likely five, then the others as listed, and their keepers last. */
  card: CardLine[];
  /** The profile of a taker who is not on the card. `unlistedLine` turns it into a line. */
  anyoneElse: TakerProfile;
  aims: Aim[];
  /** Null if the opponent's list names no keeper. */
  theirKeeper: KeeperProfile | null;
  lots: Lots;
  warnings: string[];
}

const LAST_KICKS = 5;

/**
 * The calls for a taker's kick number `kick` and for their next. Both are `favoured`, or are drawn
 * by lot if that is `either`.
 */
export function callsFor(
  lots: Lots,
  choice: "dive" | "shot",
  { lot: name, foot }: Pick<SquadLine, "lot" | "foot">,
  favoured: Call,
  kick = 1,
): Calls {
  const drawn = favoured === "either";
  const at = (nth: number) => (drawn ? drawLot(lots, choice, { name, foot }, nth) : favoured);
  return { call: at(kick), secondCall: at(kick + 1), drawn };
}

/** The line for an opponent who is not in their list. `turn` counts such players from 1. */
export function unlistedLine(tie: TieScouting, turn: number, player = ""): CardLine {
  const line = {
    ...tie.anyoneElse,
    player,
    row: tie.card.length + turn - 1,
    lot: `unlisted: ${turn}`,
  };
  return {
    ...line,
    ...callsFor(tie.lots, "dive", line, line.dive),
    ...{
      status: "on",
      likelyFive: false,
      byCoach: false,
      note: null,
      lastFive: [],
      wrongWay: null,
    },
  };
}

/** Warns of shirt numbers that appear twice, because the keeper looks a taker up by number. */
function sharedNumbers(card: readonly CardLine[]): string[] {
  return card.flatMap((line) => {
    const first = card.find(({ number }) => number !== null && number === line.number);
    return first && first !== line
      ? `${first.player} and ${line.player} both have number ${line.number} on the card. Correct the shirt numbers in the opponent's list.`
      : [];
  });
}

/**
 * The key that seeds the lots. It does not depend on who is on the bench, or on the order of the
 * lists.
 */
function tieKey(data: Dataset, { squad, opponent, teams = [], seed = 1 }: TieSettings): string {
  const names = [squad, opponent].map((list) => list.map(({ player }) => personKey(player)).sort());
  return seedWords([seed, dataHash(data), JSON.stringify([teams, names])]).join(" ");
}

/**
 * Scouts a tie: where our keeper should dive against each opponent, and where each of our takers
 * should shoot.
 */
export function scoutTie(data: Dataset, settings: TieSettings): TieScouting {
  const { likelyFive = [], order = [] } = settings;
  const records = createRecords(data, settings);
  const profiler = createProfiler(data, records, settings);
  const find = createFinder(data, settings);
  const { pooled } = profiler.league.duels;
  const odds = { dive: three((k) => pooled.keeper[k]!), shot: three((k) => pooled.taker[k]!) };
  const lots = { tie: tieKey(data, settings), odds };

  function linesOf(squad: readonly SquadMember[]) {
    const members = squad.filter(({ status }) => status !== "out");
    return find.takers(members).map((subject, row) => {
      const member = members[row]!;
      const lot = subject.id ?? member.id ?? personKey(member.player);
      const status = member.status as SquadLine["status"];
      return { member, line: { ...profiler.taker(subject), status, row, lot } };
    });
  }

  const theirs = linesOf(settings.opponent);
  const ids = theirs.map(({ line }) => line.id ?? undefined);
  const wrongWay = settings.wrongWay && wrongWayRecords(settings.wrongWay, ids);
  const card = theirs.map(({ member: { keeperGoes, note }, line }, row): CardLine => {
    const matchKicks = records.ofTaker(ids[row]).filter(({ training }) => !training);
    return {
      ...line,
      ...callsFor(lots, "dive", line, keeperGoes ? opposite(keeperGoes) : line.dive),
      likelyFive: likelyFive.includes(line.player),
      byCoach: keeperGoes !== undefined,
      note: note ?? null,
      lastFive: matchKicks.slice(0, LAST_KICKS).map(({ side, outcome }) => ({ side, outcome })),
      wrongWay: wrongWay?.get(line.id!) ?? null,
    };
  });
  const placeOf = ({ likelyFive: isLikely, player, row }: CardLine) =>
    isLikely
      ? likelyFive.indexOf(player)
      : likelyFive.length + Number(theirs[row]!.member.role === "keeper");

  const inGoal = settings.opponent.filter(
    ({ role, status }) => role === "keeper" && status === "on",
  );
  const [named] = find.keepers(inGoal);
  const keeper = profiler.keeper(named ?? { player: "" });
  const aims = linesOf(settings.squad).map(({ line }): Aim => {
    const advice = keeper.against[line.foot ?? "right"];
    // If this taker's own habit is the advised side, their keeper would expect it, so the advice is
    // dropped.
    const isRead = line.readAs?.side === advice.shoot;
    const shoot = isRead ? "either" : advice.shoot;
    const gains = isRead ? 0 : advice.gains.mean;
    const place = order.indexOf(line.player) + 1 || null;
    return {
      ...line,
      ...callsFor(lots, "shot", line, shoot),
      place,
      shoot,
      pShoot: advice.pBest,
      gains,
    };
  });

  return {
    card: card.toSorted((a, b) => placeOf(a) - placeOf(b)),
    anyoneElse: profiler.taker({ player: "Unlisted" }),
    aims,
    theirKeeper: named ? keeper : null,
    lots,
    warnings: [...profiler.warnings, ...sharedNumbers(card)],
  };
}
