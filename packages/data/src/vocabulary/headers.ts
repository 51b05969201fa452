// The headers that each field goes by, best first. Case, accents, spaces and punctuation do not
// count, so "player id" also covers "Player_ID" and "player.id". A field's own name always matches.

export const PLAYER = `taker, penalty taker, player, player name, taker name, shooter, kicker, full name,
  spieler, spielername, schütze, schuetze, elfmeterschütze, spielerin, player(s), players, name`;
const PLAYER_ID = "taker id, player id, player code, spieler id, player-additional, -9999";
export const KEEPER =
  "keeper, goalkeeper, keeper name, goalkeeper name, gk, goalie, torwart, torhüter";
const KEEPER_ID = "keeper id, goalkeeper id, gk id";
const TEAM =
  "team name, squad, club, club name, team title, taker team, ptclub, verein, mannschaft";
const SEASON = "saison, spielzeit, season name, season start, year, jahr";
const COMPETITION = `competition name, comp, league, tournament, tournament name, wettbewerb, liga`;
const DATE = "match date, game date, datum, spieldatum, date time, kickoff";
const HOME = "home team name, home, h team, heim, heimmannschaft";
const AWAY = "away team name, away, a team, gast, auswärts, gastmannschaft";
const OPPONENT = "opponent name, opposition, opp, rival, against, keeper team, gkclub, gegner";

const NAME_PARTS = {
  given_name: "first name, forename, vorname",
  family_name: "last name, surname, nachname",
};
const PERSON = {
  ...NAME_PARTS,
  born: "birth year, year of birth, date of birth, birth date, dob, geboren, jahrgang, geburtsdatum",
};
const SPELL = { team: TEAM, season: SEASON, competition: COMPETITION };

const TAKEN = `pkatt, pens att, penalties taken, penalty attempts, penalties attempted, pens taken,
  pk attempts, pk taken, penalty kicks attempted, total penalties, elfmeter gesamt, attempts,
  attempted, geschossen, versuche, ausgeführt, penalties, penalty kicks, pens, elfmeter, elfm, strafstöße,
  11m, kicks, total, gesamt, insgesamt, anzahl`;
const SCORED = `pk, shopk, pens made, penalties scored, penalty goals, penalties converted, pens scored,
  pk scored, pk goals, penalty kicks made, successful penalties, elfmetertore, verwandelte elfmeter,
  verwandelt, davon verwandelt, converted, successful, made, getroffen, treffer, goals, tore`;
const SAVED = "pksv, pens saved, penalties saved, saved penalties, gehalten, gehaltene elfmeter";
const MISSED = "pkm, pens missed, penalties missed, missed penalties, off target, misses, daneben";

export const TOTALS_HEADERS = {
  player: PLAYER,
  id: PLAYER_ID,
  ...PERSON,
  /** Cells such as "12/15". It is looked for under the headers of `taken` and `scored` too. */
  record: `scored/taken, converted/taken, pk/pkatt, penalties scored/taken, penalty record,
    verwandelt/geschossen, elfmeter verwandelt/geschossen, elfmetertore/elfmeter, bilanz,
    elfmeterbilanz, elfmeterquote`,
  taken: TAKEN,
  scored: SCORED,
  saved: `${SAVED}, saves`,
  missed: MISSED,
  /** Saved and missed together. */
  failed:
    "not scored, unsuccessful, verschossen, vergeben, nicht verwandelt, verschossene elfmeter",
  ...SPELL,
};

export const KEEPERS_HEADERS = {
  player: `${KEEPER}, ${PLAYER}`,
  id: `${KEEPER_ID}, ${PLAYER_ID}`,
  ...PERSON,
  faced: `penalties faced, pens faced, pk faced, gk pens att, taken, ${TAKEN}`,
  conceded: `pka, pens allowed, gk pens allowed, penalties conceded, non-saved penalties, not saved,
    nicht gehalten, kassiert, allowed, gegentore, scored`,
  saved: `gk pens saved, ${SAVED}, saves`,
  missed: `gk pens missed, ${MISSED}`,
  ...SPELL,
};

/** Headers that only a keepers' table has. */
export const KEEPERS_SIGNS = `faced, penalties faced, pens faced, pk faced, gk pens att, conceded, pka,
  pens allowed, non-saved penalties, not saved, nicht gehalten, kassiert`;

export const KICKS_HEADERS = {
  taker: PLAYER,
  taker_id: PLAYER_ID,
  ...PERSON,
  outcome: `shot outcome, shot outcome name, outcome name, penalty outcome, penalty result, ausgang,
    converted, scored, is goal, goal, success, verwandelt, tor, result, ergebnis, resultat`,
  keeper: KEEPER,
  keeper_id: KEEPER_ID,
  date: DATE,
  ...SPELL,
  match: "match id, game id, fixture id, spiel id, game, fixture, match name, spiel",
  opponent: OPPONENT,
  shootout: "is shootout, penalty shootout, in shootout, elfmeterschießen",
  kick: "kick number, kick no, kick order, penalty number",
  kick_id: "penalty kick id, penalty id, shot id, event id, id",
  /** In a table of all shots: which are penalties. */
  situation: "shot type name, is penalty, shot type, penalty, type, phase, context, spielsituation",
  period: "match period",
  /** With `home_team` and `away_team`: which of them took the kick. */
  side: "h a, home away",
  home_team: HOME,
  away_team: AWAY,
};

export const SQUAD_HEADERS = {
  player: PLAYER,
  id: PLAYER_ID,
  ...NAME_PARTS,
  role: "position, pos, rolle",
  status: "availability",
  rate: "conversion, conversion rate, quote",
  concedes: "concede rate",
  slot: "fixed slot",
};

export const RESULTS_HEADERS = {
  home_team: HOME,
  away_team: AWAY,
  winner: "shootout winner, won by, sieger, gewinner",
  team: TEAM,
  outcome: "result, won, ergebnis, ausgang",
  opponent: OPPONENT,
  date: DATE,
  category: "kategorie, age group",
};

/** What `--column` can name. */
export const FIELDS = Object.keys({
  ...TOTALS_HEADERS,
  ...KICKS_HEADERS,
  ...KEEPERS_HEADERS,
  ...SQUAD_HEADERS,
  ...RESULTS_HEADERS,
});

/** FBref's upper header row, which pandas and worldfootballR join to the lower: "Standard_PK". */
export const HEADER_GROUPS = "standard, performance, penalty kicks, penalty";

/** Numeric columns that only number the rows, and so are no covariates. */
export const ROW_NUMBERS = "rk, rank, ranker, #, no, nr, pl, platz, rang, index, row";
