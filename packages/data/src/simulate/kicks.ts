import {
  createRandom,
  type Dataset,
  datasetFromKicks,
  dayNumber,
  Outcome,
  type Players,
  type Random,
  rowsById,
} from "@spotkick/core";
import { countBelow, drawNormal, logistic, logit } from "@spotkick/core/math";
import { drawWorkload, numbered, numberedPlayers } from "./players.ts";
import { checkRange, type KicksSettings } from "./settings.ts";

export interface SimulatedKicks {
  data: Dataset;
  /**
   * The true values. Effects are on the logit scale, one per taker, keeper or competition of
   * `data`.
   */
  truth: {
    intercept: number;
    shootout: number;
    sdTaker: number;
    sdKeeper: number;
    takerEffects: Float64Array;
    keeperEffects: Float64Array;
    competitionEffects: Float64Array;
    /** Each taker's chance in play against a typical keeper. */
    rates: Float64Array;
    /** Each kick's chance. */
    chances: Float64Array;
  };
}

const FIRST_SEASON = 2010;
const SEASON_DAYS = 290;

function withDefaults(settings: KicksSettings) {
  const { seed = 1, kicks = 5000, competitions = 1, seasons = 10, mean = 0.75 } = settings;
  const { takers = Math.ceil(kicks / 5), keepers = Math.ceil(kicks / 15) } = settings;
  const { teams: wanted = Math.max(keepers / 3, 2 * competitions) } = settings;
  const teams = Math.ceil(wanted / competitions) * competitions;
  const { sdTaker = 0.35, sdKeeper = 0.2, sdCompetition = 0, shootout = -0.3 } = settings;
  const { shootoutShare = 0.2, savedShare = 0.7 } = settings;
  const sizes = { kicks, takers, keepers, teams, competitions, seasons };
  const spreads = { sdTaker, sdKeeper, sdCompetition };
  const shares = { shootoutShare, savedShare };
  checkRange("a whole number of 1 or more", sizes);
  checkRange("0 or more", spreads);
  checkRange("from 0 to 1", shares);
  checkRange("between 0 and 1", { mean });
  checkRange("a number", { shootout });
  return { seed, mean, shootout, ...sizes, ...spreads, ...shares };
}

/** Draws takers in proportion to their workloads. */
function takerDraw(random: Random, takers: number): () => number {
  let total = 0;
  const upTo = new Float64Array(takers).map(() => (total += drawWorkload(random)));
  return () => countBelow(upTo, random() * total);
}

/** Players are dealt to teams in turn, and teams to competitions. Kicks come in order of date. */
function drawFixtures(random: Random, league: ReturnType<typeof withDefaults>) {
  const { kicks, keepers, teams, competitions, seasons } = league;
  const taker = new Int32Array(kicks).map(takerDraw(random, league.takers));
  const team = taker.map((row) => row % teams);
  const competition = team.map((row) => row % competitions);
  // A few tries nearly always find a keeper of another team in the same competition.
  const keeper = team.map((own, kick) => {
    const first = competition[kick]! % keepers;
    const choices = Math.ceil((keepers - first) / competitions);
    const draw = () => first + competitions * Math.floor(random() * choices);
    let row = draw();
    for (let tries = 0; tries < 20 && row % teams === own; tries++) row = draw();
    return row;
  });
  const elapsed = (kick: number) => (kick * seasons) / kicks;
  const starts = Array.from({ length: seasons }, (_, at) => dayNumber(FIRST_SEASON + at, 8, 1));
  const clubs = numbered("Team", teams);
  return {
    taker,
    keeper,
    shootout: new Uint8Array(kicks).map(() => Number(random() < league.shootoutShare)),
    season: new Float64Array(kicks).map((_, kick) => FIRST_SEASON + Math.floor(elapsed(kick))),
    date: new Float64Array(kicks).map(
      (_, kick) =>
        starts[Math.floor(elapsed(kick))]! + Math.floor((elapsed(kick) % 1) * SEASON_DAYS),
    ),
    competition: { index: competition, values: numbered("Competition", competitions) },
    team: { index: team, values: clubs },
    opponent: { index: keeper.map((row) => row % teams), values: clubs },
  };
}

function effectsOf(present: Players, all: Players, effects: Float64Array): Float64Array {
  const rows = rowsById(all);
  return Float64Array.from(present.id, (id) => effects[rows.get(id)!]!);
}

export function simulateKicks(settings: KicksSettings): SimulatedKicks {
  const league = withDefaults(settings);
  const { shootout, sdTaker, sdKeeper } = league;
  const random = createRandom(league.seed, "league", "kicks");
  const normals = (count: number, sd: number) =>
    new Float64Array(count).map(() => sd * drawNormal(random));
  const [ofTaker, ofKeeper] = [normals(league.takers, sdTaker), normals(league.keepers, sdKeeper)];
  const competitionEffects = normals(league.competitions, league.sdCompetition);
  const intercept = logit(league.mean);

  const kicks = drawFixtures(random, league);
  const chances = new Float64Array(league.kicks).map((_, kick) => {
    const players = ofTaker[kicks.taker[kick]!]! + ofKeeper[kicks.keeper[kick]!]!;
    const setting = competitionEffects[kicks.competition.index[kick]!]!;
    return logistic(intercept + players + setting + shootout * kicks.shootout[kick]!);
  });
  const outcome = new Uint8Array(league.kicks).map((_, kick) => {
    if (random() < chances[kick]!) return Outcome.goal;
    return random() < league.savedShare ? Outcome.saved : Outcome.missed;
  });

  const takers = numberedPlayers("Taker", league.takers);
  const keepers = numberedPlayers("Keeper", league.keepers);
  const data = datasetFromKicks({ ...kicks, outcome }, takers, keepers);
  const takerEffects = effectsOf(data.takers, takers, ofTaker);
  const effects = {
    takerEffects,
    keeperEffects: effectsOf(data.keepers!, keepers, ofKeeper),
    competitionEffects,
  };
  const rates = takerEffects.map((effect) => logistic(intercept + effect));
  return { data, truth: { intercept, shootout, sdTaker, sdKeeper, ...effects, rates, chances } };
}
