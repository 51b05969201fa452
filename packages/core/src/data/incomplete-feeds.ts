// Finds the competitions, and seasons of them, whose failed kicks may not all have been logged.
import { seasonsOf } from "./calendar.ts";
import { type Kicks, Outcome } from "./dataset.ts";
import {
  type Evidence,
  logBayesFactor,
  priorLogOdds,
  probabilityIncomplete,
  REAL,
} from "./feed-mixture.ts";

/**
 * A competition, or one season of it, with suspiciously few failed kicks. Its shootouts are judged
 * separately, since they are often logged in full.
 */
export interface IncompleteFeed extends Evidence {
  /** Undefined if the kicks name no competition. */
  competition?: string;
  shootout: boolean;
  /** True if this is the competition's whole record, and false if it is one season. */
  whole: boolean;
  /** Its seasons, in order, where the data has any. */
  seasons: number[];
  /** The probability that failed kicks are missing. */
  probability: number;
}

interface Part extends Evidence {
  rows: number[];
}

/** A part that is less likely than this to be incomplete counts as complete. */
const NEGLIGIBLE = 0.02;
/**
 * The assumed correlation of one taker's kicks. At twice the real figure, it keeps a great taker
 * from looking like an incomplete feed.
 */
const CORRELATION = 0.04;

function partsOf(
  { outcome, taker }: Kicks,
  rows: Iterable<number>,
  keyOf: (kick: number) => number,
): Part[] {
  // Grouped by hand, because d3's `group` takes three times as long on a large archive.
  const groups = new Map<number, number[]>();
  for (const kick of rows)
    if (!groups.get(keyOf(kick))?.push(kick)) groups.set(keyOf(kick), [kick]);
  return [...groups.values()].map((rows) => {
    const scored = rows.reduce((goals, kick) => goals + Number(outcome[kick] === Outcome.goal), 0);
    const byTaker = new Map<number, number>();
    if (scored > REAL.rate * rows.length) {
      for (const kick of rows) byTaker.set(taker[kick]!, (byTaker.get(taker[kick]!) ?? 0) + 1);
    }
    let worth = 0;
    for (const kicks of byTaker.values()) worth += kicks / (1 + (kicks - 1) * CORRELATION);
    return {
      rows,
      taken: rows.length,
      scored,
      weight: worth / rows.length,
      priorLogOdds: 0,
      usualRate: REAL.rate,
    };
  });
}

function judge(parts: readonly Part[], usualRate: number): void {
  for (const part of parts) part.usualRate = usualRate;
  priorLogOdds(parts.map(logBayesFactor)).forEach((logOdds, at) => {
    parts[at]!.priorLogOdds = logOdds;
  });
}

/** Judges a competition whole, or by season if some season is clearly complete or clearly worse. */
function unitsOf(whole: Part, seasons: Part[]): Part[] {
  const isPlainlyComplete = ({ taken, scored }: Part) =>
    taken - scored >= 3 && scored < 0.85 * taken;
  const isWorse = (season: Part) =>
    probabilityIncomplete(season) > probabilityIncomplete(whole) + 0.1;
  return seasons.length > 1 &&
    seasons.some((season) => isPlainlyComplete(season) || isWorse(season))
    ? seasons
    : [whole];
}

/**
 * The parts of the data that may lack failed kicks, largest first. `feedOf` gives each kick's index
 * in `feeds`, or -1.
 */
export function incompleteFeeds(kicks: Kicks): { feeds: IncompleteFeed[]; feedOf: Int32Array } {
  const { competition, shootout } = kicks;
  const season = seasonsOf(kicks);
  const wholes = partsOf(
    kicks,
    kicks.taker.keys(),
    (kick) => 2 * (competition?.index[kick] ?? 0) + (shootout?.[kick] ?? 0),
  );
  const seasons = wholes.map(({ rows }) => partsOf(kicks, rows, (kick) => season?.[kick] ?? 0));

  // The first pass finds what the rest of the data scores, and the second judges against that.
  let units: Part[] = [];
  let usualRate = REAL.rate;
  for (let pass = 0; pass < 2; pass++) {
    judge(wholes, usualRate);
    judge(seasons.flat(), usualRate);
    units = wholes.flatMap((whole, at) => unitsOf(whole, seasons[at]!));
    const trusted = (count: "taken" | "scored") =>
      units.reduce((total, unit) => total + (1 - probabilityIncomplete(unit)) * unit[count], 0);
    // Add ten kicks at the usual rate, in case few trusted kicks remain.
    if (pass === 0) usualRate = (trusted("scored") + 10 * REAL.rate) / (trusted("taken") + 10);
  }

  // Data that is suspect throughout has nothing to be compared with.
  const hasBaseline = units.length > 1 && units.some((unit) => probabilityIncomplete(unit) < 0.5);
  const suspects = units
    .filter((unit) => hasBaseline && probabilityIncomplete(unit) > NEGLIGIBLE)
    .sort((a, b) => b.taken - a.taken);
  const feedOf = new Int32Array(kicks.taker.length).fill(-1);
  const feeds = suspects.map((suspect, position) => {
    const { rows, ...evidence } = suspect;
    for (const kick of rows) feedOf[kick] = position;
    const years = new Set(rows.map((kick) => season?.[kick] ?? Number.NaN));
    return {
      ...evidence,
      competition: competition?.values[competition.index[rows[0]!]!],
      shootout: shootout?.[rows[0]!] === 1,
      whole: wholes.includes(suspect),
      seasons: [...years].filter((year) => !Number.isNaN(year)).sort((a, b) => a - b),
      probability: probabilityIncomplete(evidence),
    };
  });
  return { feeds, feedOf };
}

/** The feeds that are more likely incomplete than not. Users are warned about these. */
export function likelyIncompleteFeeds(kicks: Kicks | undefined): IncompleteFeed[] {
  return kicks ? incompleteFeeds(kicks).feeds.filter(({ probability }) => probability > 0.5) : [];
}
